"""Dead End (DOS, 1994): be the last driver who can still move."""

from importlib import import_module
from pathlib import Path

from retrogames import Canvas, Choice, Era, Number, Players, Preset, Vga, View, hookimpl
from retrogames_deadend.rules import MODES, MOST_PLAYERS, SIZES, Rules, State, seating


class DeadEnd(Rules):
    id = "deadend"
    title = "Dead End"
    manual = "# Dead End"
    options = (
        Players(1, MOST_PLAYERS, colours=dict.fromkeys("abcdef", 0)),
        Choice("mode", MODES),
        Number("level", 3, 1, 9),
        Number("time_limit", 0, 0, 999),
        Number("size", lambda chosen: max(3, len(seating(chosen)) + 1), SIZES[0], SIZES[-1]),
    )

    def draw(self, state: State, canvas: Canvas, view: View) -> None:
        pass


@hookimpl
def retrogames_games() -> list[DeadEnd]:
    return [DeadEnd()]
