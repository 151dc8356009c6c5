"""Dice (Windows 3, 1991): clear the numbers 1 to 9 with two dice.

The view, the words and the Coach load when first needed, to keep the desktop's start quick.
"""

from collections.abc import Callable, Sequence
from pathlib import Path

import retrogames_manuals

from retrogames import Canvas, Chance, Do, Flag, Key, Options, Sprite, View, hookimpl
from retrogames_dice.rules import ALL_NUMBERS, ROLL, TRIAL_SCORE, Rules, State

DOLLAR_BILL = Sprite("""
    ............
    gggggggggggg
    gwllgwwgllwg
    gllgwkkwgllg
    gllgwkkwgllg
    gllgkkkkgllg
    gwllggggllwg
    gggggggggggg
    .ddddddddddd
    ............
""")


class Dice(Rules):
    id = "dice"
    title = "Dice"
    summary = "Clear the numbers 1 to 9 with two dice."
    about = "After Windows Dice 1.0, by Warrensoft, 1991. Rebuilt from its manual."
    manual = Path(retrogames_manuals.__file__).with_name("dice.md")
    icon = DOLLAR_BILL
    second_copy_box = True
    size = (65, 16)
    options = (Flag("trial", help=f"Stop at a score of {TRIAL_SCORE}, as the trial version did."),)
    keys = (
        Key("1 2 3 4 5 6 7 8 9", "Press that number's button."),
        Key("r space", "Roll: throw again, for one roll.", ROLL),
        Key("left right tab shift+tab", "Choose a button."),
        Key("enter", "Press the chosen button, or the one that Hint marked."),
        Key("n", "New", Do.NEW),
        Key("a", "About", Do.ABOUT),
        Key("e", "Exit", Do.EXIT),
    )

    def window_sizes(self, options: Options) -> Sequence[tuple[int, int]]:
        from retrogames_dice import view as window

        return [layout.size for layout in window.LAYOUTS]

    def draw(self, state: State, canvas: Canvas, view: View) -> None:
        from retrogames_dice import view as window

        window.draw(state, canvas, view)

    def press(self, state: State, key: str, view: View) -> str | Do | None:
        from retrogames_dice import view as window

        return key if key.isdigit() else window.press(state, key, view)

    def animation(self, state: State, move: str | None) -> float:
        cleared = move not in (None, ROLL) and state.numbers == ALL_NUMBERS
        return 1.5 if cleared else 0.3

    def move_in_words(self, state: State, move: str) -> str:
        from retrogames_dice import words

        return words.move(state, move)

    def hint_in_words(self, state: State, move: str) -> str:
        from retrogames_dice import words

        return words.hint(state, move, self.worth(state))

    def turn_in_words(self, state: State, view: View) -> str:
        from retrogames_dice import words

        return words.turn(state, view)

    def board_in_words(self, state: State, view: View) -> str:
        from retrogames_dice import words

        return words.board(state)

    def worth(self, state: State) -> dict[str, float]:
        from retrogames_dice.coach import worth

        return worth(state)

    def think(self, state: State, level: int, chance: Chance, cancelled: Callable[[], bool]) -> str:
        worth = self.worth(state)
        return max(worth, key=worth.__getitem__)


@hookimpl
def retrogames_games() -> list[Dice]:
    return [Dice()]
