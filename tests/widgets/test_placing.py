from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as some

from retrogames import Colour
from retrogames.widgets.controls import Button, CheckBox
from retrogames.widgets.dialog import Dialog
from retrogames.widgets.placing import SizeRequest, overlap, side_by_side
from tests.tools.race import Race


def active_title_rows(pilot):
    """Rows with a long run of the title colour and some words: a dialog's edge has none."""
    frame = pilot.app.draw()
    return [
        line.strip(" ─▼▲▏▕▐▌")
        for line, styles in zip(frame.lines(), frame.styles, strict=True)
        if sum(style == (Colour.WHITE, Colour.NAVY, 1) for style in styles) > 28
    ]


@pytest.mark.parametrize("screen", [(160, 48), (200, 55)])
@pytest.mark.parametrize("keys", ["enter", "enter f1"])
def test_on_a_large_screen_a_new_window_opens_beside_the_last(pilot, screen, keys):
    pilot = pilot(screen=screen)
    pilot.press(*keys.split())
    one, other = (window.rect for window in pilot.app.windows[-2:])
    assert not overlap(one, other)
    assert one[2] + other[2] > 0.7 * screen[0]


def test_choosing_or_moving_a_window_moves_no_other(pilot):
    pilot = pilot(screen=(160, 48))
    pilot.press("enter")
    manager, dice = pilot.app.windows
    before = manager.rect, dice.rect
    pilot.press("ctrl+n")
    assert (manager.rect, dice.rect) == before
    pilot.press("alt+space", "m", "up", "enter")
    x, y, width, height = before[0]
    assert (manager.rect, dice.rect) == ((x, y - 1, width, height), before[1])


def test_no_scrap_of_a_window_peeks_out_until_the_front_one_is_moved(pilot):
    pilot = pilot()
    pilot.press("enter")
    assert "File" not in pilot.screen and "Program Manager" not in pilot.screen
    pilot.press("alt+space", "m", "right", "enter")
    assert "File" in pilot.screen


def test_a_moved_window_that_grows_stays_on_the_screen(pilot):
    pilot = pilot(screen=(100, 30))
    pilot.press("alt+space", "m", *["down"] * 20, "enter")
    pilot.app.active.size = 60, 28
    assert pilot.app.active.rect[1::2] == (2, 28)


sizes = some.lists(
    some.tuples(some.integers(20, 118), some.integers(5, 40)), min_size=1, max_size=3
)
wishes = some.builds(SizeRequest, sizes.map(tuple), some.booleans(), some.just((20, 5)))


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(some.lists(wishes, min_size=1, max_size=4))
def test_windows_stay_on_the_screen_and_all_stand_apart_when_they_can(wishes):
    rects = side_by_side(tuple(wishes), 120, 40)
    assert all(0 <= x <= 120 - w and 0 <= y <= 40 - h for x, y, w, h in rects)
    assert all(rect[2:] in wish.sizes for rect, wish in zip(rects, wishes, strict=True))
    if sum(max(wish.sizes)[0] + 3 for wish in wishes) <= 120:
        assert not any(overlap(*pair) for pair in combinations(rects, 2))


@pytest.mark.parametrize("keys", ["", "alt+o c", "enter", "enter a"])
def test_one_title_bar_looks_active(pilot, keys):
    pilot = pilot(screen=(160, 48))
    pilot.press(*keys.split())
    assert len(active_title_rows(pilot)) == 1


@pytest.mark.parametrize("rows", [2, 10, 13, 16])
def test_a_dialog_of_any_height_leaves_its_instruction_on_view(pilot, rows):
    pilot = pilot("dice")
    dialog = Dialog(pilot.app.active, "Test", 70)
    dialog.add(CheckBox(True), 2, rows, 3).help = "This is what the chosen control is for."
    dialog.add_buttons([Button("OK", str)])
    dialog.show()
    assert "This is what the chosen control is for." in pilot.screen and "OK" in pilot.screen


@pytest.mark.parametrize(
    ("keys", "under_cursor"),
    [
        ("right", "Dead End"),
        ("alt+o down", "Sound"),
        ("alt+o c", "Windows Default"),
        ("alt+o c tab tab", "X]"),
        ("alt+o c tab tab tab tab A n n left left", "nn"),
        ("ctrl+t", "►Program Manager"),
        ("enter", None),
    ],
)
def test_the_terminals_cursor_rests_on_what_is_chosen(pilot, keys, under_cursor):
    pilot = pilot(screen=(160, 48))
    pilot.press(*keys.split())
    cursor = pilot.app.draw().cursor
    if under_cursor is None:  # The Program Manager's icon is on view, but not in front.
        assert cursor is None
    else:
        assert pilot.lines[cursor[1]][cursor[0] :].startswith(under_cursor)


def test_letters_work_by_their_place_but_a_field_takes_what_is_typed(pilot):
    pilot = pilot()
    pilot.press("alt+o", "с", "tab", "tab", "tab", "tab", "к", "р", "tab")
    assert "кр" in pilot.screen
    pilot.press("р")
    assert pilot.app.active.title.endswith("Help")


def test_a_game_behind_is_never_drawn_smaller_than_it_can_be(pilot):
    class Fussy(Race):
        size = (76, 18)

        def draw(self, state, canvas, view):
            assert canvas.width >= 76

    table = pilot(Fussy())
    table.press("alt+space", "x", "f1")
    table.resize(60, 20)
    assert "Whoever reaches" in table.screen
