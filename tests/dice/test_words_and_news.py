from dataclasses import replace

import pytest

from retrogames import Canvas, Chance, View
from retrogames.headless import start
from retrogames.widgets.look import WindowsLook
from retrogames.widgets.schemes import DEFAULT, SCHEMES
from retrogames_dice import Dice
from retrogames_dice.rules import ALL_NUMBERS, State

DICE = Dice()
FULL = State(ALL_NUMBERS, (3, 4), 4, 0)
LAST = State(frozenset({7}), (3, 4), 3, 20)


def after(before, move, dice, rolls):
    view = View()
    view.before, view.last_move = before, move
    return replace(DICE.play(before, move, Chance(1)), dice=dice, rolls=rolls), view


def drawn(state, view, size=DICE.size):
    canvas = Canvas(*size)
    canvas.look = WindowsLook(SCHEMES[DEFAULT], fine=True)
    DICE.draw(state, canvas, view)
    return "\n".join(canvas.frame.lines())


def test_moves_and_hints_in_words():
    said = [DICE.move_in_words(FULL, move) for move in ("7", "6", "roll", "9")]
    assert said == ["take 7", "take 1 and 6", "roll", "take 9"]
    assert DICE.hint_in_words(FULL, "7") == "On average it gains 4.31 on the next best."
    assert DICE.hint_in_words(replace(LAST, rolls=0), "7") == "It is the only move."


def test_a_turn_says_what_happened_and_what_can_be_done():
    assert DICE.turn_in_words(*after(FULL, "1", (4, 4), 6)) == (
        "You took 1 and 6 for 4 points: score 4. You threw a double 4, for 2 more rolls. "
        "You have 6 rolls left. Total 8: take 8 or 3 and 5."
    )
    assert "The board is cleared" in DICE.turn_in_words(*after(LAST, "7", (1, 2), 4))
    assert DICE.turn_in_words(LAST, View()) == (
        "Board 1 shows 7. The dice are 3 and 4. Your score is 20, with 3 rolls left. "
        "Total 7: take 7."
    )


def test_every_move_of_a_game_can_be_told():
    match, view = start("dice", seed=27), View()
    while not match.over:
        view.before, view.last_move = match.state, match.think()
        match.play(view.last_move)
        assert "You threw" in DICE.turn_in_words(match.state, view)
    assert DICE.turn_in_words(match.state, view).endswith("The game is over.")


@pytest.mark.parametrize("size", DICE.window_sizes({}))
def test_a_double_and_a_cleared_board_are_seen_at_every_size(size):
    state, view = after(LAST, "7", (2, 2), 6)
    view.progress = 0.5
    assert "C L E A R E D" in drawn(state, view, size) and "Double" not in drawn(state, view, size)
    view.progress = 1
    for text in ("Score", "Rolls", "Board", "Exit", "+3", "Double! +2", "Cleared!"):
        assert text in drawn(state, view, size)
    assert DICE.animation(state, "7") > DICE.animation(state, "roll")


def test_a_double_claims_only_the_rolls_that_it_gave():
    assert "Double! +1" in drawn(*after(replace(FULL, rolls=9), "roll", (2, 2), 9))


def test_the_number_row_is_centred():
    assert DICE.window_sizes({})[0] == DICE.size
    row = next(line for line in drawn(FULL, View()).split("\n") if "9" in line)
    assert row.index("1") == len(row) - 1 - row.index("9")
