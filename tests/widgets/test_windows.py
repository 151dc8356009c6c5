import gc
import weakref
from functools import partial

import pytest

from retrogames.display.events import Mouse
from retrogames.widgets.commands import Command
from retrogames.widgets.paint import accelerator


def titles(pilot):
    return [window.title for window in pilot.app.windows]


def box(pilot, sign):
    x, y, _, _ = pilot.app.active.rect
    return pilot.lines[y].index(sign, x), y


@pytest.fixture
def desk(pilot):
    """The Program Manager beside Dice, on a large screen."""
    pilot = pilot(screen=(160, 50))
    pilot.press("enter")
    pilot.advance(1)
    return pilot


def test_a_window_moves_by_its_title_and_a_click_brings_another_forward(desk):
    x, y, width, height = desk.app.active.rect
    desk.drag((x + 10, y), (x - 20, y - 4))
    assert desk.app.active.rect == (x - 30, y - 4, width, height)
    desk.click("File")
    assert titles(desk) == ["Dice", "Program Manager"]


def test_a_window_cannot_be_lost_off_the_screen(desk):
    x, y, _, _ = desk.app.active.rect
    desk.drag((x + 10, y), (900, 900))
    desk.resize(80, 24)
    x, y, _, _ = desk.app.active.rect
    assert x < 80 and y < 24


def test_resizing_by_a_corner_stops_at_the_least_size(desk):
    desk.press("ctrl+p")
    x, y, width, height = desk.app.active.rect
    desk.drag((x + width, y + height), (x + width + 9, y + height + 4))
    assert desk.app.active.rect == (x, y, width + 9, height + 4)
    desk.drag((x - 1, y - 1), (159, 49))
    assert desk.app.active.rect[2:] == desk.app.active.least


def test_move_and_size_with_no_mouse_no_alt_and_no_function_keys(desk):
    desk.press("ctrl+p")
    x, y, width, height = desk.app.active.rect
    desk.press("ctrl+k", "left", "m", "right", "down", "enter")
    desk.press("ctrl+k", "left", "s", "right", "down", "enter")
    desk.press("ctrl+k", "left", "m", "up", "esc")
    assert desk.app.active.rect == (x + 2, y + 1, width + 2, height + 1)


def test_maximise_minimise_and_restore(desk):
    dice, before = desk.app.active, desk.screen
    desk.click(box(desk, "▲"))
    assert dice.rect == (0, 0, 160, 50)
    desk.click(box(desk, "▲▼"))
    assert desk.screen == before
    desk.click(box(desk, "▼"))
    assert "Roll" not in desk.screen and "Dice" in desk.lines[-1]
    desk.double_click((8, 46))
    assert desk.screen == before


def test_a_double_click_on_the_control_box_closes(desk):
    desk.double_click(box(desk, "─"))
    assert titles(desk) == ["Program Manager"]


def test_help_opens_beside_dice_which_can_still_be_played(pilot):
    pilot = pilot("dice", seed=6, screen=(180, 50))
    pilot.press("f1")
    pilot.click((pilot.app.windows[0].rect[0] + 8, pilot.app.windows[0].rect[1] + 16))
    assert pilot.match.history == ["roll"] and "How to Play" in pilot.screen


def test_tile_leaves_no_overlap_and_cascade_shows_every_title(desk):
    desk.press("f1", "ctrl+n", "alt+w", "t")
    cells = [
        (x + dx, y + dy)
        for x, y, width, height in (window.rect for window in desk.app.windows)
        for dx in range(width)
        for dy in range(height)
    ]
    assert len(cells) == len(set(cells)) and len(desk.app.windows) == 3
    desk.press("alt+w", "c")
    assert all(title in desk.lines[1 + 2 * n] for n, title in enumerate(titles(desk)))


def test_the_task_list_switches_and_ends(desk):
    desk.press("ctrl+t", "enter")
    assert titles(desk) == ["Dice", "Program Manager"]
    desk.press("ctrl+t", "e")
    assert titles(desk) == ["Program Manager"]


def test_a_dos_game_waits_as_an_icon(pilot):
    pilot = pilot("deadend", seed=1, mode="demo")
    pilot.advance(5)
    before = pilot.screen
    pilot.press("ctrl+p")
    pilot.advance(60)
    assert "Program Manager" in pilot.screen and "Dead End" in pilot.lines[-1]
    pilot.press("right", "enter")
    assert pilot.screen == before


def test_a_menu_can_be_pressed_slid_down_and_released(desk):
    left, top, _, _ = desk.app.active.rect
    x, y = desk.lines[top + 1].index("Help", left), top + 1
    for gesture, row in (("press", y), ("drag", y + 4), ("release", y + 4)):
        desk.send(Mouse(gesture, x, row))
    assert "Warrensoft" in desk.screen


def test_a_button_goes_down_and_does_nothing_if_the_pointer_leaves(desk):
    up, place = desk.screen, desk.find("Roll")
    desk.send(Mouse("press", *place))
    assert desk.screen != up
    desk.send(Mouse("drag", 0, 0))
    desk.send(Mouse("release", 0, 0))
    assert desk.screen == up and desk.match.history == []


def test_a_dialog_blocks_its_window_and_a_paste_presses_nothing(desk):
    roll = desk.find("Roll")
    desk.paste("rrr")
    desk.press("ctrl+g")
    desk.click((roll[0] - 4, roll[1] + 1))
    desk.paste("12\n")
    assert desk.match.history == []
    desk.press("enter")
    assert desk.match.seed == 12


@pytest.mark.parametrize("keys", ["", "esc", "enter a", "f1 pagedown down", "right enter enter"])
def test_the_earlier_size_brings_back_the_very_same_screen(pilot, keys):
    pilot = pilot()
    pilot.press(*keys.split())
    before = pilot.app.draw()
    for size in ((1, 1), (500, 150), (50, 14), (30, 8)):
        pilot.resize(*size)
    assert "Too small" in pilot.screen
    pilot.press("down", "enter")
    pilot.resize(80, 24)
    after = pilot.app.draw()
    assert (after.chars, after.styles) == (before.chars, before.styles)


@pytest.mark.parametrize("game", [None, "dice", "deadend"])
def test_no_two_items_of_a_menu_share_a_letter(pilot, game):
    for items in pilot(game).app.active.all_menus.values():
        letters = [accelerator(item.label) for item in items if item]
        assert len(set(letters)) == len(letters)


def test_a_letter_that_two_items_share_goes_round_them(pilot):
    pilot, ran = pilot(), []
    pilot.app.active.all_menus["&File"] = [
        Command(label, partial(ran.append, label)) for label in ("&Open", "&Save", "&Send")
    ]
    pilot.press("alt+f", "s", "s", "enter", "alt+f", "s", "s", "s", "enter")
    assert ran == ["&Send", "&Save"]


@pytest.mark.parametrize("game", [None, "dice", "deadend"])
def test_an_old_frame_is_freed_without_waiting_for_the_collector(pilot, game):
    pilot = pilot(game)
    gc.disable()
    try:
        old = weakref.ref(pilot.app.draw())
        pilot.press("right")
        assert old() is None
    finally:
        gc.enable()
