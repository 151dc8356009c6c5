"""Minesweeper, as in Windows 3.1. The desktop loads this file alone; the rest waits for a game."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import retrogames_manuals

from retrogames import (
    Canvas,
    Chance,
    Choice,
    Do,
    Flag,
    Game,
    Key,
    MenuItem,
    Number,
    Options,
    Preset,
    Sprite,
    Status,
    View,
    hookimpl,
)

if TYPE_CHECKING:
    from retrogames_minesweeper.rules import State

MINE = Sprite("""
    .....kk.....
    ..k.kkkk.k..
    ...kkkkkk...
    ..kkwwkkkk..
    .kkkwwkkkkk.
    .kkkkkkkkkk.
    ..kkkkkkkk..
    ...kkkkkk...
    ..k.kkkk.k..
    .....kk.....
""")
MARKS = Flag("marks", True, help="A second right click puts a question mark.")
CUSTOM = ("width", "height", "mines")


def _board(label: str, board: str, help: str) -> MenuItem:
    return MenuItem(label, Preset(label, board=board), help)


class Minesweeper(Game["State"]):
    id = "minesweeper"
    spare_id = "classic-minesweeper"
    title = "Minesweeper"
    summary = "Open every square that has no mine. You never have to guess."
    about = "After the game by Robert Donner and Curt Johnson that came with Windows 3.1."
    manual = Path(retrogames_manuals.__file__).with_name("minesweeper.md")
    icon = MINE
    icon_group = "Classics"
    size = (50, 20)
    scored_by_time = True
    quiet_refusals = True
    options = (
        Choice("board", ["beginner", "intermediate", "expert", "custom"], help="The board's size."),
        Number("width", 20, 8, 30, help="Squares across a custom board."),
        Number("height", 12, 8, 16, help="Squares down it."),
        Number("mines", 40, 10, 435, help="At most (width - 1) x (height - 1) are laid."),
        Flag("guessing", help="Lay the mines at random, so that you may have to guess."),
    )
    preference_options = (MARKS,)
    menu_items = (
        _board("&Beginner", "beginner", "8 by 8, with 10 mines."),
        _board("&Intermediate", "intermediate", "16 by 16, with 40 mines."),
        _board("&Expert", "expert", "30 by 16, with 99 mines."),
        _board("&Custom...", "custom", "Choose the size and the number of mines."),
        MenuItem("Mar&ks (?)", MARKS),
        MenuItem("Be&st Times...", Do.SCORES, "Show the best times on each board."),
    )
    keys = (
        Key("left right up down", "Move the cursor."),
        Key("home end pageup pagedown", "Move it to an edge."),
        Key("space enter", "Open the square. On a number with all its flags, open those round it."),
        Key("f", "Put a flag on the square, or take it off."),
    )

    def start(self, options: Options, chance: Chance) -> State:
        from retrogames_minesweeper import rules

        return rules.start(options)

    def ignored_options(self, options: Options) -> tuple[str, ...]:
        return () if options["board"] == "custom" else CUSTOM

    def moves(self, state: State) -> list[str]:
        return state.moves()

    def accepts_move(self, state: State, move: str) -> bool:
        return not state.refusal(move)

    def refusal(self, state: State, move: str) -> str:
        return state.refusal(move)

    def play(self, state: State, move: str, chance: Chance) -> State:
        return state.after(move, chance)

    def status(self, state: State) -> Status:
        return state.status()

    def verify(self, state: State) -> None:
        state.verify()

    def think(self, state: State, level: int, chance: Chance, cancelled: Callable[[], bool]) -> str:
        from retrogames_minesweeper import hints

        return hints.hint(state).move

    def hint_in_words(self, state: State, move: str) -> str:
        from retrogames_minesweeper import hints

        return hints.hint(state).why

    def move_in_words(self, state: State, move: str) -> str:
        from retrogames_minesweeper import words

        return words.move(state, move)

    def turn_in_words(self, state: State, view: View) -> str:
        from retrogames_minesweeper import words

        return words.turn(state, view)

    def board_in_words(self, state: State, view: View) -> str:
        from retrogames_minesweeper import words

        return words.board(state)

    def window_sizes(self, options: Options) -> list[tuple[int, int]]:
        from retrogames_minesweeper import rules, view

        return view.window_sizes(rules.start(options).field)

    def first_cursor(self, state: State) -> object:
        from retrogames_minesweeper import view

        return view.Cursor(state.field)

    def draw(self, state: State, canvas: Canvas, view: View) -> None:
        from retrogames_minesweeper.view import draw

        draw(state, canvas, view)

    def press(self, state: State, key: str, view: View) -> str | Do | None:
        from retrogames_minesweeper.view import press

        return press(state, key, view)


@hookimpl
def retrogames_games() -> list[Minesweeper]:
    return [Minesweeper()]
