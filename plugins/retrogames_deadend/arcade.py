"""Arcade's ladder of setups."""

from typing import NamedTuple

LIVES = 3
BONUS_EVERY = 5


class Stage(NamedTuple):
    level: int
    size: int
    seconds: int


# A large board favours the better player, so it grows slowly until the computer plays well.
STAGES = (
    Stage(level=1, size=3, seconds=60),
    Stage(level=1, size=3, seconds=50),
    Stage(level=2, size=3, seconds=45),
    Stage(level=2, size=3, seconds=40),
    Stage(level=3, size=3, seconds=36),
    Stage(level=3, size=4, seconds=33),
    Stage(level=4, size=4, seconds=30),
    Stage(level=4, size=4, seconds=27),
    Stage(level=5, size=4, seconds=24),
    Stage(level=5, size=5, seconds=22),
    Stage(level=6, size=5, seconds=20),
    Stage(level=6, size=5, seconds=18),
    Stage(level=6, size=6, seconds=16),
    Stage(level=7, size=6, seconds=14),
    Stage(level=7, size=6, seconds=12),
    Stage(level=8, size=6, seconds=10),
    Stage(level=8, size=7, seconds=9),
    Stage(level=9, size=7, seconds=8),
    Stage(level=9, size=8, seconds=7),
    Stage(level=9, size=8, seconds=5),
)
