"""Each way in which a game could be lost, and then all of them at random."""

import errno
import os
import random
import stat
from pathlib import Path

import pytest

from retrogames.storage import files, lock
from retrogames.storage.saves import FINISHED_GAMES_KEPT
from tests.storage.playing import (
    Tally,
    Ticks,
    contents,
    dice,
    load,
    open_file,
    results,
    save_as,
    shelf,
    tally,
)


class Drive:
    """The data folder is a link to it."""

    def __init__(self, folder):
        self.real, self.home = folder / "drive", folder / "data"
        self.real.mkdir()
        self.home.symlink_to(self.real)

    def take_away(self):
        self.real.rename(self.real.with_name("away"))

    def bring_back(self):
        self.real.with_name("away").rename(self.real)


@pytest.fixture
def drive(tmp_path):
    if os.name == "nt":
        pytest.skip("links need a privilege")
    return Drive(tmp_path)


class Disk:
    """While it is `failing`, no file can be replaced; while `read_only`, nor can a lock be made."""

    def __init__(self, monkeypatch):
        self.failing = self.read_only = False
        write, hold = files.write, lock.Lock.hold

        def failing_write(path, *rest):
            if (self.failing or self.read_only) and "rescue" not in path.name:
                raise OSError(errno.ENOSPC, "")
            write(path, *rest)

        def failing_hold(held):
            if self.read_only:
                raise OSError(errno.EROFS, "")
            hold(held)

        monkeypatch.setattr(files, "write", failing_write)
        monkeypatch.setattr(lock.Lock, "hold", failing_hold)


@pytest.fixture
def disk(monkeypatch):
    return Disk(monkeypatch)


def test_a_game_that_was_never_loaded_goes_to_earlier_games(pilot, drive):
    with tally(pilot, home=drive.home) as first:
        first.type("123")
    drive.take_away()
    second = tally(pilot, home=drive.home)
    second.press("enter")
    drive.bring_back()
    second.press("9")
    assert load(drive.home / "saves/tally/current.json")["moves"] == ["9"]
    assert [game["moves"] for game in shelf("tally", drive.home)] == [["1", "2", "3"]]


def test_nothing_is_written_without_the_lock(pilot, disk, tmp_path):
    disk.read_only = True
    first, second = tally(pilot), tally(pilot)
    disk.read_only = False
    first.press("enter", *"1" * 12)
    second.press("enter", *"2" * 4)
    assert load(tmp_path / "saves/tally/current.json")["played"] == 12
    assert "NOT SAVED" in second.screen and "NOT SAVED" not in first.screen
    first.close()
    second.advance(3)
    assert load(tmp_path / "saves/tally/current.json")["played"] == 4
    assert [game["played"] for game in shelf("tally", tmp_path)] == [12]


def test_not_saved_shows_for_as_long_as_it_is_so(pilot, disk, boxes):
    desktop = pilot(games=[Tally()])
    disk.failing = True
    desktop.press("alt+o", "s", "enter")
    assert "NOT SAVED" in desktop.screen
    desktop.press("enter", "enter", "1")
    assert [text.split(" could")[0] for text in boxes] == ["The settings", "The game"]
    desktop.advance(60)
    assert "NOT SAVED" in desktop.screen and len(boxes) == 2
    disk.failing = False
    desktop.advance(3)
    assert "NOT SAVED" not in desktop.screen and desktop.app.deadline is None


@pytest.mark.parametrize("key", ["q", "ctrl+w", "ctrl+q"])
def test_leaving_unsaved_says_so_and_offers_save_as(pilot, disk, boxes, tmp_path, key):
    player = tally(pilot)
    disk.failing = True
    player.press("1", "enter", key)
    assert "could not be saved" in boxes[-1] and "are saved" not in player.screen
    player.press("esc")
    assert player.running
    player.press(key, "enter")
    player.paste(str(tmp_path / "rescue"))
    player.press("enter")
    assert not player.running and player.app.shut_down() == []
    assert load(tmp_path / "rescue.json")["moves"] == ["1"]


def test_leaving_anyway_is_an_error(pilot, disk):
    player = tally(pilot)
    disk.failing = True
    player.press("1", "enter", "q", "l")
    assert player.app.shut_down() == [
        "Tally: The game could not be saved: no space left on device."
    ]


def test_no_notice_claims_a_write_that_failed(pilot, disk):
    player = tally(pilot)
    player.press("1")
    disk.failing = True
    player.press("f2", "enter")
    assert "Earlier Games" not in player.screen


def test_setups_button_cannot_save_during_a_demo(fake_pilot):
    pilot = fake_pilot("dice")
    pilot.press("r", "ctrl+s", "f2", "d", "f3")
    pilot.click("Save Game")
    pilot.press("esc", "ctrl+r")
    assert pilot.match.history == ["roll"]


def test_the_order_of_earlier_games_does_not_depend_on_the_clock(pilot, tmp_path):
    player = tally(pilot)
    for _ in range(FINISHED_GAMES_KEPT):
        player.press("w", "f2")
    for path in tmp_path.rglob("*-finished-*"):
        os.utime(path, (path.stat().st_mtime + 3600,) * 2)
    player.press("7", "w", "f2")
    assert len(shelf("tally", tmp_path)) == FINISHED_GAMES_KEPT
    player.press("alt+g", "e", "enter")
    assert player.match.history == ["7", "w"]


def test_an_earlier_game_can_be_deleted(fake_pilot):
    pilot = tally(fake_pilot)
    pilot.press("1", "f2", "2", "f2", "alt+g", "e", "d", "n")
    assert len(shelf("tally")) == 2
    pilot.press("d", "y")
    assert [game["moves"] for game in shelf("tally")] == [["1"]]


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="no pipes or modes here")
def test_save_as_refuses_what_it_should_not_replace_and_keeps_a_mode(pilot, tmp_path, boxes):
    locked, private, pipe = (tmp_path / name for name in ("locked.json", "private.json", "pipe"))
    for path, mode in ((locked, 0o444), (private, 0o600)):
        path.write_text("old")
        path.chmod(mode)
    os.mkfifo(pipe)
    player = dice(pilot)
    for path, keys in ((locked, "y enter"), (pipe, "y enter"), (private, "y")):
        save_as(player, path)
        player.press(*keys.split())
    assert [text for text in boxes if "could not" in text] == [
        "The game could not be saved: locked.json is read-only.",
        "The game could not be saved: pipe is not an ordinary file.",
    ]
    assert locked.read_text() == "old" and pipe.is_fifo()
    assert (load(private)["played"], stat.S_IMODE(private.stat().st_mode)) == (3, 0o600)


def test_a_name_with_a_dot_gets_its_suffix(fake_pilot):
    pilot = dice(fake_pilot)
    save_as(pilot, "/round 1.5")
    pilot.press("f2")
    open_file(pilot, "/round 1.5.json")
    assert pilot.match.played == 3


def test_open_shows_a_file_that_was_set_aside(pilot, tmp_path):
    dice(pilot).close()
    (tmp_path / "saves/dice/current.json").write_text("cut")
    player = pilot("dice")
    player.press("y", "ctrl+o")
    assert "current.json.damaged-1" in player.screen


def test_another_game_with_the_same_id_has_its_own_files(pilot, tmp_path):
    with tally(pilot) as first:
        first.press("1", "ctrl+s")
    before = contents(tmp_path)
    with tally(pilot, type("Other", (Ticks,), {"id": "tally"})()) as other:
        other.press("a", "ctrl+s", "f2")
    assert before.items() <= contents(tmp_path).items()
    assert tally(pilot).match.history == ["1"]


def test_real_time_writes_little_and_a_kill_costs_no_tick(pilot, monkeypatch, tmp_path):
    written, write = [], files.write
    monkeypatch.setattr(
        files, "write", lambda *given: written.append(len(given[1])) or write(*given)
    )
    player = tally(pilot, Ticks())
    player.press("a")
    for _ in range(4000):
        player.app.advance(0.05)
    assert player.match.played == 4001
    assert sum(written) < 200 * 4001  # Whole saves come so seldom that each tick's share is level.
    assert len(player.match._states) < 600
    player.app.games["ticks"].midend.files.saves.lock.release()  # As a kill would.
    resumed = tally(pilot, Ticks())
    assert (resumed.match.state.ticks, resumed.match.marks) == (4001, set())
    resumed.press("alt+p", "l", "home", "pagedown")
    assert "10 ticks" in resumed.screen


def everything_saved(home):
    """Each playing on the disk, with the longest line of moves that it has."""
    found = {}
    for path in (home / "saves/tally").rglob("*.json"):
        if (save := load(path))["kind"] == "save" and save["begun"]:
            found[save["id"]] = max(found.get(save["id"], []), save["moves"], key=len)
    return found


@pytest.mark.parametrize("seed", range(6))
def test_whatever_fails_and_recovers_no_saved_game_is_ever_gone(pilot, drive, disk, seed):
    chance, copies, ever, away = random.Random(seed), [], {}, False
    for _ in range(150):
        event = chance.random()
        if event < 0.06:
            disk.failing = not disk.failing and chance.random() < 0.6
        elif event < 0.12:
            disk.read_only = not disk.read_only and chance.random() < 0.6
        elif event < 0.18:
            drive.bring_back() if away else drive.take_away()
            away = not away
        elif event < 0.28 or not copies:
            copies.append(tally(pilot, home=drive.home))
        elif event < 0.36:
            copies.pop(chance.randrange(len(copies))).close()
        else:
            player = chance.choice(copies)
            while player.running and player.app.active.overlays:
                player.press("esc")
            player.press(*chance.choice(["1", "2", "3", "f2", "ctrl+s", "alt+g e enter"]).split())
            player.advance(chance.choice([0, 3]))
        copies = [each for each in copies if each.running]
        if not away:
            now = everything_saved(drive.home)
            for playing, moves in ever.items():
                assert len(now.get(playing, ())) >= len(moves)
            ever = now
    assert len(ever) > 1


def test_save_as_also_rescues_a_game_that_was_replaced_meanwhile(pilot, disk, tmp_path):
    player = tally(pilot)
    disk.failing = True
    player.press("1", "enter", "2", "f2", "enter", "q", "enter")
    player.paste(str(tmp_path / "rescue"))
    player.press("enter")
    assert load(tmp_path / "rescue-earlier-1.json")["moves"] == ["1", "2"]
    assert [text.split(" could")[0] for text in player.app.shut_down()] == ["Tally: The score"]


def test_a_passing_read_error_moves_nothing(pilot, tmp_path, monkeypatch):
    with tally(pilot) as first:
        first.press("5", "w", "f2", "1")
    before = contents(tmp_path)

    def fail(path):
        raise OSError(errno.EIO, "")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "read_bytes", fail)
        second = tally(pilot)
        for key in "2w":
            while second.app.active.overlays:
                second.press("enter")
            second.press(key)
    assert contents(tmp_path) == before
    second.advance(3)
    assert [each["score"] for each in results(tmp_path)] == [5, 2]
    assert ["1"] in [game["moves"] for game in shelf("tally", tmp_path)]


def test_a_backup_whose_file_has_gone_is_not_overwritten(pilot, tmp_path):
    with tally(pilot) as first:
        first.type("123")
    (tmp_path / "saves/tally/current.json").unlink()
    tally(pilot).press("9")
    assert load(tmp_path / "saves/tally/current.json.bak.damaged-1")["played"] == 3


def test_a_score_that_cannot_be_written_does_not_make_each_tick_a_whole_save(pilot, tmp_path):
    (tmp_path / "scores").write_text("in the way")
    player = tally(pilot, Ticks())
    player.press("a", "f2", "enter", "a")
    player.advance(10)
    assert "NOT SAVED" in player.screen
    assert load(tmp_path / "saves/ticks/current.json")["played"] < player.match.played
