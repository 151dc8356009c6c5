import pytest

from retrogames import Flag, Number, Players
from retrogames.widgets.boxes import Picker
from retrogames.widgets.commands import Command
from retrogames.widgets.controls import Button
from retrogames.widgets.dialog import Dialog
from retrogames.widgets.file_dialog import FileDialog
from retrogames.widgets.form import Form


@pytest.fixture
def desk(pilot):
    return pilot()


def test_a_disabled_button_is_grey_and_only_beeps(desk):
    ran, allowed = [], []
    command = Command("&Go", lambda: ran.append(1), enabled=lambda: bool(allowed))
    dialog = Dialog(desk.app.active, "Test", 30)
    dialog.add_buttons([Button.of(command, "&Launch"), Button("Stay", str), Button("Idle", str)])
    dialog.show()
    assert desk.colours_at("Launch")[0] == desk.app.active.look.disabled
    desk.click("Launch")
    desk.press("l")
    assert (ran, desk.beeps) == ([], 2)
    allowed.append(True)
    desk.click("Launch")
    assert ran == [1] and desk.colours_at("Launch") == desk.colours_at("Idle")


def test_ignored_options_are_grey_and_out_of_reach_as_the_choices_change(desk):
    options = Players(1, 2), Flag("alone"), Number("level", 3, 1, 9), Flag("last")
    form = Form(
        desk.app.active, "Test", options, {}, str, lambda o: ("level", 1) if o["alone"] else ()
    )
    form.show()
    grey = desk.app.active.look.disabled
    assert desk.colours_at("Level")[0] != grey
    desk.press("tab", "tab", "space")
    assert desk.colours_at("Level")[0] == desk.colours_at("Player 2")[0] == grey
    desk.click("◄")
    desk.press("tab", "space", "tab", "tab", "space")
    assert form.chosen == {"alone": False, "last": True}
    assert desk.colours_at("Level")[0] != grey


def test_open_starts_in_a_folder_and_shows_files_that_were_set_aside(desk, tmp_path):
    for name in ("current.json.damaged-1", "slot.json", "notes.txt"):
        (tmp_path / name).touch()
    FileDialog(desk.app.active, "Open", str, suffix=".json", folder=tmp_path).show()
    assert "damaged-1" in desk.screen and "slot.json" in desk.screen
    assert "notes.txt" not in desk.screen


@pytest.mark.parametrize(("rows", "picked"), [(0, []), (2, [1])])
def test_a_picker_reopened_past_its_end_picks_the_last_row_if_any(desk, rows, picked):
    got = []
    picker = Picker(desk.app.active, "Test", rows, str, {"&Delete": got.append}, width=70)
    picker.list.choose(2)
    picker.show()
    desk.press("enter")
    assert got == picked
