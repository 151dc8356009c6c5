"""Dead End (DOS, 1994): be the last driver who can still move.

The rules and the view are imported when first needed, since the desktop loads every game.
"""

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
    Era,
    Game,
    Key,
    MenuItem,
    Number,
    Options,
    Players,
    Preset,
    Sprite,
    Status,
    Verdict,
    View,
    hookimpl,
)
from retrogames_deadend.colours import PLAYERS
from retrogames_deadend.modes import (
    IGNORED,
    MODES,
    MOST_PLAYERS,
    NEXT,
    RETRY,
    SIZES,
    Progress,
    seating,
    unused_fields,
)

if TYPE_CHECKING:
    from retrogames_deadend.state import State

ROAD_SIGN = Sprite("""
    .....kk.....
    ....kyyk....
    ...kyyyyk...
    ..kykkkkyk..
    .kyyykkyyyk.
    ..kyykkyyk..
    ...kyyyyk...
    ....kyyk....
    .....kk.....
    .....dd.....
""")
PUZZLES = Preset("Pu&zzles", "Find the one move that wins; they get harder.", mode="puzzle")


def _show_next_rival(state: State, view: View) -> None:
    from retrogames_deadend.cursor import show_next_rival

    show_next_rival(state, view)


class DeadEnd(Game["State"]):
    id = "deadend"
    title = "Dead End"
    summary = "Be the last driver who can still move."
    about = "After DEAD END, a DOS game of 1994. Rebuilt from its manual."
    manual = Path(retrogames_manuals.__file__).with_name("deadend.md")
    icon = ROAD_SIGN
    era = Era.DOS
    size = (80, 20)
    quiet_refusals = True
    opens_with_setup = True
    title_seconds = 2.0
    first_record = Progress()
    options = (
        Players(1, MOST_PLAYERS, colours=PLAYERS),
        Choice("mode", MODES, label="Play Mode", help="A match, Arcade's ladder, or a game alone."),
        Number(
            "level", 3, 1, 9, label="Play Level", help="How many arrows the computer looks ahead."
        ),
        Number(
            "time_limit",
            0,
            0,
            999,
            label="Human Time Limit",
            help="Seconds for a person's move; 0 is no limit.",
        ),
        Number(
            "size",
            lambda chosen: max(SIZES[0], len(seating(chosen)) + 1),
            SIZES[0],
            SIZES[-1],
            label="Board Size",
            help="Blocks along a side; one more than the players, until you set it.",
        ),
    )
    presets = (
        Preset("&Demo Game", "Watch the computer play itself.", mode="demo"),
        Preset("So&litaire", "Alone, fill every lane with one path.", mode="solitaire"),
        PUZZLES,
    )
    lesson_preset = Preset("&Lesson", "Learn the game in a minute.", mode="lesson")
    menu_items = (
        MenuItem(PUZZLES.label, PUZZLES, PUZZLES.help),
        MenuItem(
            "Rivals' &Ways Out",
            _show_next_rival,
            "Mark each rival's ways out in turn.",
            keys="w",
            menu="&Play",
        ),
    )
    keys = (
        Key("up down left right", "Move the cursor to a lit lane in that direction."),
        Key("tab shift+tab", "Go to the next or the previous lit lane."),
        Key("enter space", "Place an arrow at the cursor."),
        Key("s", "Save Game", Do.SAVE),
        Key("t", "Setup", Do.SETUP),
        Key("x", "Exit", Do.EXIT),
    )

    def start(self, options: Options, chance: Chance) -> State:
        from retrogames_deadend.rules import start

        return start(options, chance)

    def ignored_options(self, options: Options) -> set[str | int]:
        mode = options["mode"]
        return {*IGNORED[mode], *(() if mode in ("match", "demo") else unused_fields(options))}

    def moves(self, state: State) -> list[str]:
        from retrogames_deadend.rules import moves

        return moves(state)

    def play(self, state: State, move: str, chance: Chance) -> State:
        from retrogames_deadend.rules import play

        return play(state, move, chance)

    def status(self, state: State) -> Status:
        from retrogames_deadend.rules import status

        return status(state)

    def refusal(self, state: State, move: str) -> str:
        from retrogames_deadend.words import refusal

        return refusal(state, move)

    def score_stands(self, mode: str) -> bool:
        return mode == MODES["arcade"]

    def score_parts(self, state: State, seat: int) -> dict[str, int]:
        from retrogames_deadend.rules import score_parts

        return score_parts(state, seat)

    def next_record(self, record: Progress, state: State) -> Progress:
        if state.puzzle and state.over:
            return Progress(max(record.puzzles_solved, state.puzzle.number))
        return record

    def think(self, state: State, level: int, chance: Chance, cancelled: Callable[[], bool]) -> str:
        from retrogames_deadend.rules import think

        return think(state, level, chance, cancelled)

    def judge_position(
        self, state: State, chance: Chance, cancelled: Callable[[], bool]
    ) -> Verdict | None:
        from retrogames_deadend.rules import judge_position

        return judge_position(state, chance, cancelled)

    def verify(self, state: State) -> None:
        from retrogames_deadend.rules import verify

        verify(state)

    def draw(self, state: State, canvas: Canvas, view: View) -> None:
        from retrogames_deadend.view import draw

        draw(state, canvas, view)

    def press(self, state: State, key: str, view: View) -> str | Do | Preset | None:
        from retrogames_deadend.cursor import press

        return press(state, key, view)

    def draw_title(self, canvas: Canvas, progress: float) -> None:
        from retrogames_deadend.animations import title

        title(canvas, progress)

    def animation(self, state: State, move: str | None) -> float:
        from retrogames_deadend.animations import seconds

        return 0 if state.puzzle and move in (None, RETRY) else seconds(state)

    def move_in_words(self, state: State, move: str) -> str:
        """A lane keeps its name, which is what the board shows."""
        return {NEXT: "next level", RETRY: "try again"}.get(move, move)

    def hint_in_words(self, state: State, move: str) -> str:
        from retrogames_deadend.words import hint_in_words

        return hint_in_words(state, move)

    def turn_in_words(self, state: State, view: View) -> str:
        from retrogames_deadend.narration import turn_in_words

        return turn_in_words(state)

    def board_in_words(self, state: State, view: View) -> str:
        from retrogames_deadend.narration import board_in_words

        return board_in_words(state)


@hookimpl
def retrogames_games() -> list[DeadEnd]:
    return [DeadEnd()]
