"""Dice, solved exactly. `python -m retrogames_dice.solver` prints the table that the Coach reads.

A value is the expected further score under best play, for the numbers showing and the rolls in
hand, just before the dice are thrown. Rolling and clearing the board both lead back to earlier
positions, so the values are found by sweeping until they stop changing.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import combinations, product

from retrogames_dice.rules import ALL_NUMBERS, FIRST_ROLLS, MOST_ROLLS, ROLL, rolls_after, takings

Values = Callable[[frozenset[int]], Sequence[float]]  # For each number of rolls.

THROWS = Counter((a + b, a == b) for a, b in product(range(1, 7), repeat=2))
SETTLED = 1e-10


def worth(values: Values, numbers: frozenset[int], rolls: int, total: int) -> dict[str, float]:
    """The expected further score of each legal move."""
    found = {}
    for button, taken in takings(numbers, total).items():
        left = numbers - taken
        onward = values(left)[rolls] if left else values(ALL_NUMBERS)[FIRST_ROLLS]
        found[str(button)] = rolls + onward
    if rolls:
        found[ROLL] = values(numbers)[rolls - 1]
    return found


def solve() -> dict[frozenset[int], list[float]]:
    boards = [
        frozenset(some) for n in range(1, 10) for some in combinations(sorted(ALL_NUMBERS), n)
    ]
    table = {numbers: [0.0] * (MOST_ROLLS + 1) for numbers in boards}
    change = 1.0
    while change > SETTLED:
        change = 0.0
        for numbers, row in table.items():
            for rolls, old in enumerate(row):
                row[rolls] = _expected(table.__getitem__, numbers, rolls)
                change = max(change, row[rolls] - old)
    return table


def _expected(values: Values, numbers: frozenset[int], rolls: int) -> float:
    expected = 0.0
    for (total, double), ways in THROWS.items():
        moves = worth(values, numbers, rolls_after(rolls, double), total)
        expected += ways * max(moves.values(), default=0.0)
    return expected / THROWS.total()


def label(numbers: frozenset[int]) -> str:
    return "".join(map(str, sorted(numbers)))


def table_text() -> str:
    return "".join(
        f"{label(numbers)} {' '.join(f'{value:.7f}' for value in row)}\n"
        for numbers, row in solve().items()
    )


if __name__ == "__main__":
    print(table_text(), end="")
