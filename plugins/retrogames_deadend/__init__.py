"""Dead End (DOS, 1994): be the last driver who can still move.

The view is imported when it is first needed, since the desktop loads every game as it starts.
"""

from pathlib import Path

import retrogames_manuals

from retrogames import (
    Canvas,
    Choice,
    Do,
    Era,
    Key,
    Number,
    Players,
    Preset,
    Sprite,
    View,
    hookimpl,
)
from retrogames_deadend.colours import PLAYERS
from retrogames_deadend.rules import MODES, MOST_PLAYERS, SIZES, Rules, State, seating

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


class DeadEnd(Rules):
    id = "deadend"
    title = "Dead End"
    summary = "Be the last driver who can still move."
    about = "After DEAD END, a DOS game of 1994. Rebuilt from its manual."
    manual = Path(retrogames_manuals.__file__).with_name("deadend.md")
    icon = ROAD_SIGN
    era = Era.DOS
    size = (80, 19)
    opens_with_setup = True
    title_seconds = 2.0
    options = (
        Players(1, MOST_PLAYERS, colours=PLAYERS),
        Choice(
            "mode", MODES, label="Play Mode", help="A match, Arcade's ladder, Solitaire or a demo."
        ),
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
        Preset("So&litaire", "Alone, fill every space with one path.", mode="solitaire"),
    )
    keys = (
        Key("up down left right", "Turn the cursor that way; again, drive it on."),
        Key("tab shift+tab", "Go to the next or the previous legal space."),
        Key("enter space", "Place an arrow at the cursor."),
        Key("s", "Save Game", Do.SAVE),
        Key("t", "Setup", Do.SETUP),
        Key("x", "Exit", Do.EXIT),
    )

    def draw(self, state: State, canvas: Canvas, view: View) -> None:
        from retrogames_deadend.view import draw

        draw(state, canvas, view)

    def press(self, state: State, key: str, view: View) -> str | Do | None:
        from retrogames_deadend.cursor import press

        return press(state, key, view)

    def draw_title(self, canvas: Canvas, progress: float) -> None:
        from retrogames_deadend.animations import title

        title(canvas, progress)

    def animation(self, state: State, move: str | None) -> float:
        board = state.board
        if not board.filled:
            return 2.4 * (len(state.players) > 1)
        return 4.0 * (board.winner == 0 and state.over and (board.full or state.mode == "arcade"))


@hookimpl
def retrogames_games() -> list[DeadEnd]:
    return [DeadEnd()]
