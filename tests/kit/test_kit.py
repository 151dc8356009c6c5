from dataclasses import dataclass

import pytest

from retrogames import Canvas, Colour, Game, Key, Sprite, Status
from retrogames.kit import Grid, LineEditor, draw_wrapped, plot
from retrogames.testing import Pilot


@dataclass(frozen=True)
class Nothing:
    pass


class Board(Game[Nothing]):
    """Each gesture is a move that names itself."""

    id = title = manual = "board"
    keys = (Key(Grid.KEYS, "Move."),)

    def start(self, options, chance):
        return Nothing()

    def moves(self, state):
        return ["pass"]

    def accepts_move(self, state, move):
        return True

    def play(self, state, move, chance):
        return state

    def status(self, state):
        return Status()

    def first_cursor(self, state):
        return Grid(3, 2)

    def press(self, state, key, view):
        view.cursor.press(key)

    def draw(self, state, canvas, view):
        grid = view.cursor
        parts = grid.lay_out(
            canvas.part(2, 2, 20, 4),  # Two columns are left over.
            lambda cell: f"left {cell}",
            right=lambda cell: f"right {cell}",
            middle=lambda cell: f"middle {cell}",
            drop=lambda start, end: f"drop {start} {end}",
        )
        for (x, y), part in parts.items():
            part.text(0, 0, f"c{x}{y}")
        canvas.text(0, 8, f"at {grid.cell} held {grid.pressed}")


@pytest.fixture
def board():
    with Pilot(Board(), seed=1) as pilot:
        yield pilot


@pytest.mark.parametrize("button", ["left", "right", "middle"])
def test_each_button_shows_while_held_and_acts_on_release(board, button):
    board.mouse_down("c21", button)
    assert f"held ((2, 1), '{button}')" in board.screen and not board.match.history
    board.mouse_up("c21", button)
    assert board.match.history == [f"{button} (2, 1)"]
    assert "at (2, 1) held None" in board.screen


def test_a_drag_keeps_the_cursor_on_its_start_until_the_drop(board):
    board.mouse_down("c10")
    board.mouse_move("c01")
    assert "at (1, 0) held ((0, 1), 'left')" in board.screen
    board.mouse_up("c01")
    assert board.match.history == ["drop (1, 0) (0, 1)"]


def test_only_a_press_and_a_release_on_the_grid_count(board):
    x, y = board.find("c20")
    beside = x + 5, y
    board.drag("c00", beside)
    board.mouse_down(beside)
    board.mouse_move("c00")
    assert "held None" in board.screen
    board.mouse_up("c00")
    assert board.match.history == []


def test_keys_move_the_cursor_to_the_edges_and_the_terminals_cursor_follows(board):
    for keys, cell in [("left up", "00"), ("right down down", "11"), ("end pageup right", "20")]:
        board.press(*keys.split())
        x, y = board.find(f"c{cell}")
        assert board.app.draw().cursor == (x - 1, y)


def test_an_empty_grid_is_refused():
    with pytest.raises(ValueError, match="not 0x3"):
        Grid(0, 3)


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ("c space d", "abc d"),
        ("left x home y end z", "yaxbz"),
        ("home backspace delete", "b"),
        ("delete backspace", "a"),
        ("left ctrl+u x", "x"),
        ("home 1 2 3 4", "123ab"),
        ("enter f5", "ab"),
    ],
)
def test_editing(keys, text):
    line = LineEditor("ab", longest=5)
    for key in keys.split():
        assert line.press(key) == (key not in ("enter", "f5"))
    assert (line.take(), line.text) == (text, "")


@pytest.mark.parametrize(("key", "text"), [("x", "x"), ("backspace", ""), ("left", "abc")])
def test_selected_text_is_replaced(key, text):
    line = LineEditor("abc", longest=3, selected=True)
    line.press(key)
    assert (line.text, line.selected) == (text, False)


def test_control_codes_are_not_inserted():
    line = LineEditor()
    line.insert("a\x1b\x9b\r\nb")
    assert line.text == "ab"


def test_a_long_line_scrolls_to_its_cursor():
    canvas, line = Canvas(8, 1), LineEditor("go to 東京")
    line.draw(canvas)
    assert (canvas.frame.lines(), canvas.frame.cursor) == (["o 東京  "], (6, 0))
    line.press("home")
    line.draw(canvas)
    assert (canvas.frame.lines(), canvas.frame.cursor) == (["go to 東"], (0, 0))


@pytest.mark.parametrize(
    ("height", "keep_end", "rows"),
    [
        (4, True, ["one two", "three", "four"]),
        (2, False, ["one two", "three"]),
        (2, True, ["three", "four"]),
    ],
)
def test_wrapped_text(height, keep_end, rows):
    canvas = Canvas(7, height)
    assert draw_wrapped(canvas, "one two three\nfour", keep_end=keep_end) == len(rows)
    assert [line.rstrip() for line in canvas.frame.lines() if line.strip()] == rows


def test_pixels_make_the_same_picture_as_a_sprite_and_are_clipped():
    canvas = Canvas(3, 2)
    inside = canvas.part(0, 0, 2, 2)
    for x, y in [(0, 0), (1, 1), (1, 2), (1, 3), (2, 0), (-1, 0), (0, -1), (0, 4)]:
        plot(inside, x, y, Colour.RED)
    plot(inside, 0, 1, Colour.BLUE)
    expected = Sprite("r.. br. .r. .r.").on(canvas.bg).frame
    assert canvas.frame.chars == expected.chars
    assert [row[1] for row in canvas.frame.styles] == [row[1] for row in expected.styles]
    assert canvas.frame.styles[0][0] == (Colour.BLUE, Colour.RED, 0)
