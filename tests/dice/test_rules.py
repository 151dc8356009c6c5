from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retrogames import Chance
from retrogames.headless import start
from retrogames_dice import Dice
from retrogames_dice.rules import ALL_NUMBERS, State

DICE = Dice()


class Loaded:
    def __init__(self, *faces):
        self.roll = iter(faces).__next__


def position(numbers="123456789", dice=(4, 3), rolls=4, score=0, **rest):
    return State(frozenset(map(int, numbers)), dice, rolls, score, **rest)


@pytest.mark.parametrize(("dice", "rolls"), [((2, 5), 4), ((3, 3), 6)])
def test_a_new_game(dice, rolls):
    assert DICE.start({"trial": False}, Loaded(*dice)) == position(dice=dice, rolls=rolls)


@pytest.mark.parametrize(
    ("button", "left"), [("7", "12345689"), ("1", "2345789"), ("6", "2345789")]
)
def test_a_removal_scores_the_rolls_and_throws_for_free(button, left):
    assert DICE.play(position(), button, Loaded(1, 2)) == position(left, (1, 2), 4, 4)


def test_never_three_buttons_and_never_half_of_a_double():
    assert DICE.moves(position("1245", (4, 4))) == ["roll"]


@pytest.mark.parametrize(
    ("rolls", "dice", "after"), [(4, (1, 2), 3), (4, (5, 5), 5), (9, (5, 5), 9)]
)
def test_roll_costs_one_and_a_double_gives_two_up_to_nine(rolls, dice, after):
    assert DICE.play(position(rolls=rolls), "roll", Loaded(*dice)).rolls == after


def test_the_last_button_is_scored_before_the_board_returns():
    after = DICE.play(position("7", rolls=9, score=50), "7", Loaded(2, 2))
    assert after == position(dice=(2, 2), rolls=6, score=59, board=2)


def test_with_no_rolls_a_removal_goes_on_and_scores_nothing():
    state = position("79", rolls=0, score=8)
    assert DICE.moves(state) == ["7"] and "no rolls left" in DICE.refusal(state, "roll")
    after = DICE.play(state, "7", Loaded(1, 2))
    assert after.score == 8 and DICE.status(after).over
    assert "The game is over" in DICE.refusal(after, "roll")


@pytest.mark.parametrize(
    ("state", "message"),
    [
        (position(), "Total 7: take 7, 1+6, 2+5 or 3+4."),
        (position("79"), "Total 7: take 7."),
        (position("89"), "Total 7 takes nothing"),
        (position("1"), "The board is stuck"),
        (position("1", rolls=0), "The game is over"),
    ],
)
def test_the_status_line(state, message):
    assert DICE.status(state).message.startswith(message)


@pytest.mark.parametrize(
    ("trial", "score", "over"), [(True, 115, 0), (True, 116, 1), (False, 116, 0)]
)
def test_the_trial_stops_at_120(trial, score, over):
    after = DICE.play(position(score=score, trial=trial), "7", Loaded(1, 2))
    assert DICE.status(after).over == over


@pytest.mark.parametrize("change", [{"rolls": 10}, {"dice": (0, 3)}, {"numbers": frozenset()}])
def test_an_impossible_state_is_refused(change):
    with pytest.raises(ValueError):
        DICE.verify(replace(position(), **change))


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(st.integers(0, 10**6))
def test_random_games_keep_to_the_manual(seed):
    match, chance = start(DICE, seed=seed), Chance(seed)
    while not match.over:
        before = match.state
        ways = [set(way) for n in (1, 2) for way in combinations(before.numbers, n)]
        ways = [way for way in ways if sum(way) == sum(before.dice)]
        assert set(match.moves()) - {"roll"} == {str(number) for way in ways for number in way}
        assert ("roll" in match.moves()) == (before.rolls > 0)
        match.play(move := chance.pick(match.moves()))
        after = match.state
        DICE.verify(after)
        assert after.score - before.score == (0 if move == "roll" else before.rolls)
        if move != "roll":
            (way,) = (way for way in ways if int(move) in way)
            assert after.numbers == (before.numbers - way or ALL_NUMBERS)
    assert match.state.rolls == 0


@pytest.mark.parametrize("throw", [lambda n: Chance(n, "start"), lambda n: Chance(7, "play", n)])
def test_the_dice_are_fair(throw):
    counts = Counter(position().thrown(throw(n)).dice for n in range(7200))
    chi_squared = sum((count - 200) ** 2 / 200 for count in counts.values())
    assert len(counts) == 36 and chi_squared < 66.6  # p = 0.001 at 35 degrees of freedom.
