"""Arcade's ladder of setups."""

from typing import NamedTuple

LIVES = 3
BONUS_EVERY = 5


class Stage(NamedTuple):
    level: int
    size: int
    seconds: int


STAGES = tuple(Stage(1 + n * 8 // 19, 3 + n * 5 // 19, 60 - n * 55 // 19) for n in range(20))
