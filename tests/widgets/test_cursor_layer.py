"""After a cursor key only the frame's layers are drawn, and the result is the whole frame's."""

import pytest

from retrogames import Key
from retrogames.display.events import Mouse
from retrogames.registry.plugins import discover
from retrogames.testing import check
from retrogames.testing.window_checks import press_and_compare
from tests.screens.test_program_manager import hundred_games
from tests.storage.playing import finish
from tests.tools.race import Race


class Pointing(Race):
    keys = (Key("right", "Move the cursor."),)
    draws = 0

    def first_cursor(self, state):
        return 0

    def press(self, state, key, view):
        view.cursor += 1

    def draw(self, state, canvas, view):
        self.draws += 1
        canvas.text(0, 0, "abcdef")
        canvas.cursor_layer("right", lambda: canvas.text(view.cursor, 0, "#"))


def redrawn(table, *events):
    for event in events:
        table.app.handle(event)
    return "\n".join(table.app.redraw().lines())


def press_each(table, keys):
    for key in keys.split():
        assert any(key in layer.keys for layer in table.app.draw().layers)
        press_and_compare(table, key)


def test_a_cursor_key_rubs_the_cursor_out_and_does_not_call_draw(pilot):
    table = pilot(game := Pointing())
    draws = game.draws
    assert "a#cdef" in redrawn(table, "right")
    assert "abc#ef" in redrawn(table, "right", "right")
    assert game.draws == draws


@pytest.mark.parametrize("other", ["x", Mouse("press", 0, 0, "left")])
def test_any_other_event_draws_it_all(pilot, other):
    table = pilot(game := Pointing())
    for event in ("right", other, "right"):
        table.app.handle(event)
    draws = game.draws
    assert "ab#def" in redrawn(table)
    assert game.draws == draws + 1


@pytest.mark.parametrize("where", ["press", "draw"])
def test_a_fault_after_a_cursor_key_shows_its_error_box(pilot, where):
    class Failing(Pointing):
        def press(self, state, key, view):
            view.cursor = 1 // 0 if where == "press" else "no column"

    assert "Application Error" in redrawn(pilot(Failing(), strict=False), "right")


def test_check_finds_what_a_cursor_layer_leaves_out():
    class Forgetful(Pointing):
        def draw(self, state, canvas, view):
            canvas.text(0, 1, f"At {view.cursor}")
            super().draw(state, canvas, view)

    assert check(Pointing(), 1) == []
    (problem,) = check(Forgetful(), 1)
    assert "'right' changes something that is drawn outside its `cursor_layer`" in problem.what


@pytest.mark.parametrize("screen", [(80, 24), (160, 48)])
@pytest.mark.parametrize(
    ("game", "first", "keys"),
    [
        (None, "", "right down tab left end"),
        (None, "f10", "down down end up"),
        (None, "ctrl+o", "tab down down tab tab"),
        (None, "ctrl+q", "right left"),
        (None, "f1", "down pagedown tab up end"),
        ("dice", "c", "right " * 14),
        ("deadend", "enter enter", "tab left up shift+tab"),
        ("deadend", "f3", "tab " * 20),
        ("minesweeper", "enter h", "right down home"),
        ("freecell", "enter", "right " * 8 + "up up down"),
    ],
)
def test_each_screen_redraws_only_its_cursor(pilot, screen, game, first, keys):
    options = {"players": "Ann,Bo"} if game == "deadend" else {}
    table = pilot(game, screen=screen, seed=game and 1, games=discover().games.values(), **options)
    for key in ["ctrl+l", *first.split()]:
        table.press(key)
        table.advance(3)
    press_each(table, keys)


@pytest.mark.parametrize("screen", [(80, 24), (160, 48)])
def test_so_does_the_result_box(pilot, screen):
    table = pilot("deadend", screen=screen, seed=1, players="Ann,Bo")
    finish(table)
    table.advance(9)
    press_each(table, "tab right left shift+tab shift+tab")
    assert "► Close ◄" in table.screen


def test_so_do_the_screens_that_scroll(pilot):
    table = pilot(games=hundred_games())
    press_each(table, "right down down down pagedown up end home")
    table.close()
    for seed in range(12):
        with pilot("dice", seed=seed) as dice:
            finish(dice)
    table = pilot()
    table.double_click("High Scores")
    top = table.screen
    assert "No finished games" not in top
    press_each(table, "down down up end")
    assert table.screen != top
