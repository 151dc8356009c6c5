"""Snake: a real-time game, in a distribution of its own."""

from collections.abc import Callable
from pathlib import Path

from retrogames import Canvas, Chance, Choice, Do, Era, Key, Number, Sprite, View, hookimpl
from retrogames_snake import autopilot
from retrogames_snake import view as screen
from retrogames_snake.rules import MAZES, Rules, State

ICON = Sprite("""
    ......gggg..
    .....glklkg.
    .....gllllgr
    .ggg.glggg..
    glllgglg....
    glglgglg..k.
    glgllllg.rrr
    glggggg..rrr
    glg.......r.
    .g..........
""")


class Snake(Rules):
    id = "snake"
    title = "Snake"
    summary = "Eat, grow, and keep out of your own way."
    manual = Path(__file__).with_name("manual.md")
    icon = ICON
    era = Era.DOS
    size = screen.SIZE
    options = (
        Choice("maze", list(MAZES), help="An open field, one with no walls, or a garden."),
        Number("speed", 4, 1, 9, help="A faster snake scores more."),
    )
    keys = (
        Key("up down left right", "Steer."),
        Key("enter space", "Go on after a pause; after a crash, play again."),
    )

    def draw(self, state: State, canvas: Canvas, view: View) -> None:
        screen.draw(state, canvas, view)

    def press(self, state: State, key: str, view: View) -> str | Do | None:
        if state.crashed:
            return Do.NEW if key in ("enter", "space") else None
        return key if key in self.moves(state) else None  # A held key should not beep.

    def think(self, state: State, level: int, chance: Chance, cancelled: Callable[[], bool]) -> str:
        return autopilot.steer(state)


@hookimpl
def retrogames_games() -> list[Snake]:
    return [Snake()]
