import pytest

from retrogames.headless import start
from retrogames.midend.review import review_of
from retrogames_dice import coach, solver
from retrogames_dice.rules import ALL_NUMBERS, State


def test_our_solver_makes_the_shipped_table():
    assert solver.table_text() == coach.TABLE.read_text()


def test_the_value_of_a_new_game():
    assert coach.values(ALL_NUMBERS)[4] == pytest.approx(73.657763, abs=1e-6)


@pytest.mark.parametrize(
    ("numbers", "rolls", "dice", "expected"),
    [
        (
            range(1, 10),
            4,
            (3, 4),
            {"7": 69.1993, "3": 64.8921, "5": 64.0053, "1": 63.257, "roll": 62.6906},
        ),
        ((1, 2, 8), 3, (4, 6), {"roll": 15.0607, "2": 3.0, "8": 3.0}),
        ((1, 3, 4, 9), 0, (1, 3), {"4": 5.106, "1": 3.7243}),
    ],
)
def test_the_worth_of_each_move(numbers, rolls, dice, expected):
    worth = coach.worth(State(frozenset(numbers), dice, rolls, 0))
    assert {move: worth[move] for move in expected} == pytest.approx(expected, abs=1e-4)


def test_the_review_finds_the_one_slip_among_best_moves():
    match = start("dice", seed=1)
    match.play("3")  # The total is 7, and the 7 is best.
    while not match.over:
        match.play(match.think())
    review = review_of(match, lambda job: job())
    assert (review.slips, review.turning_point, review.better_move(0)) == ([0], 0, "7")
    assert review.loss(0) == pytest.approx(69.1993 - 64.8921, abs=1e-3)
