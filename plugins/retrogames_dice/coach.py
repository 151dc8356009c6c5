"""The solver's table, read when the first hint is asked for."""

from functools import cache
from pathlib import Path

from retrogames_dice import solver
from retrogames_dice.rules import State

TABLE = Path(__file__).with_name("values.txt")


@cache
def _rows() -> dict[str, str]:
    return {line.split(" ", 1)[0]: line for line in TABLE.read_text().splitlines()}


@cache
def values(numbers: frozenset[int]) -> list[float]:
    return [float(value) for value in _rows()[solver.label(numbers)].split()[1:]]


def worth(state: State) -> dict[str, float]:
    return {} if state.over else solver.worth(values, state.numbers, state.rolls, state.total)
