"""The remembered setup, and what the desktop's start may cost."""

import subprocess
import sys

from retrogames.storage import log
from tests.storage.playing import HOME, SETTINGS, dice, edit, load


def test_the_setup_and_its_names_are_remembered(fake_pilot):
    with fake_pilot("deadend") as first:
        first.press("enter")
        first.click("Player")
        first.press("end", *["backspace"] * 6)
        first.paste("Zoë")
        first.click("Start")
    (HOME / "saves/deadend/current.json").unlink()
    second = fake_pilot("deadend")
    second.press("enter", "enter")
    assert second.match.players == ("Zoë", "Computer")


def test_a_choice_that_a_game_no_longer_offers_gives_way_to_the_default(fake_pilot, boxes):
    fake_pilot().press("alt+o", "s")
    edit(SETTINGS, games={"deadend": {"size": 99, "level": 7, "weather": "fog"}})
    pilot = fake_pilot("deadend")
    pilot.press("enter", "enter")
    assert (pilot.match.state.board.size, pilot.match.state.level, boxes) == (3, 7, [])


def test_settings_that_this_version_does_not_know_are_kept(fake_pilot):
    fake_pilot().press("alt+o", "s")
    edit(SETTINGS, desktop={"wallpaper": "tartan"}, note="mine")
    fake_pilot().press("alt+o", "a")
    assert load(SETTINGS)["desktop"] == {"wallpaper": "tartan", "animation": False}
    assert load(SETTINGS)["note"] == "mine"


def test_looking_at_the_desktop_writes_nothing(fake_pilot):
    fake_pilot().close()
    assert not HOME.exists()


def test_reading_settings_and_progress_imports_no_heavy_library(pilot, tmp_path):
    dice(pilot).app.preferences.change({"sound": False})
    script = """
import sys, pathlib
from retrogames.storage import folders, labels, log, settings
home = folders.Folders(pathlib.Path(sys.argv[1]))
settings.Settings(home, (), print)
progress = labels.GameFolder(home, "dice", "Dice", "").progress()
print(progress[:6], "msgspec" in sys.modules or "filelock" in sys.modules)
"""
    said = subprocess.check_output([sys.executable, "-c", script, tmp_path], text=True)
    assert said == "move 3 False\n"


def test_the_log_holds_no_control_codes_and_cannot_grow_for_ever(fs, monkeypatch):
    monkeypatch.setattr(log, "LARGEST", 10)
    written = log.Log(HOME / "retrogames.log")
    for text in ("\x1b[2Jone\n", "two\n", "three\n"):
        written.write(text)
    assert (HOME / "retrogames.old").read_text() == "?[2Jone\ntwo\n"
    assert written.path.read_text() == "three\n"
