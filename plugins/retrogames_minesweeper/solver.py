"""Reasoning from the numbers. A set of squares is an int, with a bit for each square.

Whatever these steps prove, they still prove once more squares are open. So a board that they clear
from the first square can be cleared from any position that a player reaches on it.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from retrogames_minesweeper.field import Field

COUNTER = -1  # In place of a number's square: the count of all the mines.


class Clue(NamedTuple):
    """The number on a square says that these undecided squares hold this many mines."""

    square: int
    undecided: int
    mines: int


class Step(NamedTuple):
    safe: int
    mines: int
    clues: tuple[int, ...]  # The squares of the numbers that prove it.


def bits(squares: Iterable[int]) -> int:
    return sum(1 << square for square in squares)


def members(squares: int) -> Iterator[int]:
    while squares:
        lowest = squares & -squares
        yield lowest.bit_length() - 1
        squares ^= lowest


@lru_cache(maxsize=8)
def neighbours(field: Field) -> list[int]:
    return [bits(around) for around in field.around]


def steps(clues: list[Clue], counter: Clue) -> list[Step]:
    """What follows from one number; failing that, from two; failing that, with the counter."""
    return (
        _from_one(clues)
        or _from_two(pair for pair in combinations(clues, 2) if pair[0][1] & pair[1][1])
        or _from_one([counter])
        or _from_two((clue, counter) for clue in clues)
    )


def _from_one(clues: list[Clue]) -> list[Step]:
    return [
        Step(0, undecided, (square,)) if mines else Step(undecided, 0, (square,))
        for square, undecided, mines in clues
        if undecided and mines in (0, undecided.bit_count())
    ]


def _from_two(pairs: Iterable[tuple[Clue, Clue]]) -> list[Step]:
    """If one needs all its own squares and all the other's mines, the other's own are safe."""
    found = []
    for pair in pairs:
        for more, fewer in (pair, pair[::-1]):
            own, others = more.undecided & ~fewer.undecided, fewer.undecided & ~more.undecided
            if more.mines - fewer.mines == own.bit_count() and (own or others):
                found.append(Step(others, own, (fewer.square, more.square)))
    return found
