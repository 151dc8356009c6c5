"""Full and read-only disks."""

from pathlib import Path

import pytest
from pyfakefs import helpers

from retrogames.storage import files
from tests.storage.playing import (
    CURRENT,
    HOME,
    SCORES,
    SLOT,
    contents,
    dice,
    finish,
    load,
    play,
    shelf,
)


class FullDisk:
    cause = "no space left on device"

    def __init__(self, fs):
        self.fs = fs
        self.recover()  # A fake disk without a size says that none of it is used.

    def fail(self):
        self.fs.set_disk_usage(self.fs.get_disk_usage(HOME).used + 10, HOME)

    def recover(self):
        self.fs.set_disk_usage(1 << 30, HOME)


class ReadOnlyDisk(FullDisk):
    cause = "permission denied"

    def fail(self):
        self._permit(0o555)

    def recover(self):
        self._permit(0o755)

    def _permit(self, mode):
        for path in (HOME, *HOME.rglob("*")):
            path.chmod(mode)


@pytest.fixture(params=[FullDisk, ReadOnlyDisk])
def disk(request, fs):
    fs.create_dir(HOME.parent).st_mode |= 0o777
    helpers.set_uid(1000)  # Permissions do not bind root.
    HOME.mkdir()
    return request.param(fs)


def test_one_message_for_each_loss_then_play_goes_on_and_the_files_stay(fake_pilot, disk, boxes):
    pilot = dice(fake_pilot)
    before = contents(HOME)
    disk.fail()
    play(pilot, 1)
    assert "OK" in pilot.screen
    pilot.press("enter")
    finish(pilot)
    pilot.press("enter", "f2", "r")
    assert pilot.match.history == ["roll"] and "NOT SAVED" in pilot.screen
    pilot.close()
    assert [text.partition(" You can play on")[0] for text in boxes] == [
        f"The game could not be saved: {disk.cause}.",
        f"The score could not be saved: {disk.cause}.",
    ]
    assert {path: data for path, data in contents(HOME).items() if data} == before
    assert fake_pilot("dice").match.played == 3


def test_a_first_game_needs_no_disk(fake_pilot, disk, boxes):
    disk.fail()
    pilot = fake_pilot("dice", seed=1)
    pilot.press("enter", "r", "r", "u")
    assert (pilot.match.played, len(boxes), contents(HOME)) == (1, 1, {})


def test_save_game_says_so_each_time_that_it_fails(fake_pilot, disk, boxes):
    pilot = dice(fake_pilot)
    pilot.press("ctrl+s")
    play(pilot, 1)
    disk.fail()
    pilot.press("ctrl+s", "enter", "ctrl+s", "enter")
    assert boxes == [f"The game could not be saved: {disk.cause}."] * 2
    assert load(SLOT)["played"] == 3


@pytest.mark.parametrize("key", ["u", "e"], ids=["at the next move", "on leaving"])
def test_a_disk_that_recovers_has_lost_nothing(fake_pilot, disk, key):
    pilot = dice(fake_pilot)
    disk.fail()
    pilot.press("f2", "enter")
    finish(pilot)
    score = pilot.match.score
    pilot.press("f2", "r")
    disk.recover()
    pilot.press(key)
    assert load(CURRENT)["moves"] == ["roll"]
    assert sorted(game["over"] for game in shelf()) == [False, True]
    assert [result["score"] for result in load(SCORES)["results"]] == [12, score]


def test_damage_on_a_failing_disk_loses_neither_copy(fake_pilot, disk):
    dice(fake_pilot).close()
    CURRENT.write_text("cut")
    disk.fail()
    fake_pilot("dice").close()
    pilot = fake_pilot("dice")
    assert pilot.match.played == 3
    pilot.press("enter")
    disk.recover()
    play(pilot, 1)
    assert load(CURRENT)["played"] == 4
    assert Path(f"{CURRENT}.damaged-1").read_text() == "cut"


def test_the_autosave_waits_until_the_game_it_replaces_is_shelved(fake_pilot, fs, boxes):
    pilot = dice(fake_pilot)
    fs.create_file(CURRENT.with_name("earlier"))
    pilot.press("f2", "enter", "r")
    assert (load(CURRENT)["played"], len(boxes)) == (3, 1)


def test_scores_that_cannot_be_written_do_not_hold_up_the_autosave(fake_pilot, fs, boxes):
    fs.create_file(SCORES.parent)
    dice(fake_pilot, 1000)
    assert boxes[0].startswith("The score could not be saved")
    assert load(CURRENT)["over"]


def test_nothing_is_written_that_is_too_large_to_read(fake_pilot, monkeypatch, boxes):
    pilot = dice(fake_pilot)
    monkeypatch.setattr(files, "MOST_MEGABYTES", 0)
    play(pilot, 1)
    assert "file too large" in boxes[0]
    assert load(CURRENT)["played"] == 3
