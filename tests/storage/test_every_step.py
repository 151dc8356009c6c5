"""A failure, and then a kill, at each system call of each kind of write."""

import errno
import os
import shutil
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

import pytest

from retrogames.match.match import Match
from retrogames.storage import backed_up_file, files, saves
from retrogames.storage.folders import Folders
from retrogames.storage.saves import Saves
from retrogames.storage.scores import Result, Scores
from retrogames.storage.settings import Settings
from tests.storage.playing import HOME, Tally, contents, dice, folder

STEPS = ("open", "chmod", "fsync", "close", "replace", "rename", "link", "unlink")


def sync(descriptor):
    files.os.fsync(descriptor)


FOLDERS = Folders(HOME, sync)
HOST = SimpleNamespace(today=lambda: "1994-01-01", spawn=lambda job: None, sync=sync)
GAME = Tally()
OPEN = []


class Killed(BaseException):
    pass


class Faulty:
    """Stands in for `os`. Call number `at` fails; after a kill, no call has any effect."""

    def __init__(self, at, kills):
        self.at, self.kills, self.calls = at, kills, []

    def __getattr__(self, name):
        real = getattr(os, name)

        def step(*given):
            self.calls.append(name)
            if self.kills and len(self.calls) > self.at:
                raise Killed
            if len(self.calls) == self.at + 1:
                raise OSError(errno.EIO, "Input/output error")
            return real(*given)

        return step if name in STEPS else real


@pytest.fixture(params=[False, True], ids=["failure", "kill"])
def at_every_step(request, fs, monkeypatch):
    """Yields what can be read after `write` was stopped at each step, and at last not at all."""

    def outcomes(prepare, write, read):
        found = []
        while True:
            at = len(found)
            shutil.rmtree(HOME, ignore_errors=True)
            prepare()
            faulty = Faulty(at, request.param)
            with monkeypatch.context() as patch, suppress(OSError, Killed):
                for module in (files, backed_up_file, saves):
                    patch.setattr(module, "os", faulty)
                write()
            found.append(read())
            if len(faulty.calls) <= at:
                return found

    yield outcomes
    OPEN.clear()


def opened_saves():
    """Each stands for a new process, so the last one's lock has gone."""
    while OPEN:
        OPEN.pop().lock.release()
    OPEN.append(Saves(folder(FOLDERS, "tally"), GAME, HOST, lambda text: None))
    return OPEN[0]


def played(moves):
    match = Match(GAME, {})
    for move in moves:
        match.play(move)
    return match


def store(moves, how=Saves.autosave):
    opened = opened_saves()
    opened.current.load()
    how(opened, played(moves))
    opened.close()


def stored(which="current"):
    match, trouble = getattr(opened_saves(), which).load()
    return trouble or "".join(match.history)


@pytest.mark.parametrize(("how", "which"), [(Saves.autosave, "current"), (Saves.save_slot, "slot")])
def test_a_save_is_the_old_one_or_the_new(at_every_step, how, which):
    found = at_every_step(lambda: store("1", how), lambda: store("12", how), lambda: stored(which))
    assert (set(found), found[-1]) == ({"1", "12"}, "12")


def test_a_power_cut_that_empties_the_autosave_leaves_a_good_backup(at_every_step):
    def after_the_cut():
        opened = opened_saves()
        opened.current.path.write_bytes(b"")
        return "".join(opened.current.load()[0].history)

    found = at_every_step(lambda: store("1"), lambda: store("12"), after_the_cut)
    assert (set(found), found[-1]) == ({"1", "12"}, "12")


def test_a_replaced_game_is_always_somewhere(at_every_step):
    def replace():
        opened = opened_saves()
        opened.replace(opened.current.load()[0])
        opened.autosave(played("9"))

    def everywhere():
        opened = opened_saves()
        return stored(), *("".join(opened.open(path).history) for path in opened.earlier())

    found = at_every_step(lambda: store("1"), replace, everywhere)
    assert set(found) == {("1",), ("1", "1"), ("9", "1")}


def test_recovery_loses_neither_the_damaged_file_nor_the_backup(at_every_step):
    def damage():
        store("1")
        (HOME / "saves/tally/current.json").write_bytes(b"cut")

    def recovered():
        match, _ = opened_saves().current.load()
        return match and "".join(match.history), b"cut" in contents(HOME).values()

    assert set(at_every_step(damage, stored, recovered)) == {("1", True)}


def test_scores_are_the_old_ones_or_the_new(at_every_step):
    scores = Scores(folder(FOLDERS, "tally"), sync, pytest.fail)

    def record(id):
        return lambda: scores.enter(Result(id, "Ann", "1994-01-01", 1, True, 1))

    found = at_every_step(record("a"), record("b"), lambda: len(scores.results()))
    assert (set(found), found[-1]) == ({1, 2}, 2)


def test_settings_are_the_old_ones_or_the_new(at_every_step):
    def opened():
        return Settings(FOLDERS, GAME.options, lambda text: None)

    def choose(mode):
        return lambda: opened().change("desktop", {"mode": mode})

    found = at_every_step(choose("plain"), choose("fancy"), lambda: opened().desktop["mode"])
    assert (set(found), found[-1]) == ({"plain", "fancy"}, "fancy")


def test_a_durable_write_syncs_the_file_before_its_name_and_the_folder_after(fs, monkeypatch):
    monkeypatch.setattr(files, "os", watched := Faulty(99, False))
    files.write(Path("/file"), b"{}", sync)
    assert [call for call in watched.calls if call in ("fsync", "replace")] == [
        "fsync",
        "replace",
        "fsync",
    ]


def test_an_fsync_that_fails_behind_shows_as_not_saved(fake_pilot, monkeypatch, boxes):
    pilot = dice(fake_pilot)

    def fail(descriptor):
        raise OSError(errno.EIO, "Input/output error")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        pilot.press("r")
        assert "NOT SAVED" in pilot.screen and "input/output error" in boxes[0]
    pilot.advance(3)
    assert "NOT SAVED" not in pilot.screen
