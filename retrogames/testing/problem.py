"""What a check finds."""

from collections.abc import Sequence
from types import MappingProxyType
from typing import NamedTuple

from retrogames.contract.options import Options


class Problem(NamedTuple):
    """`what` is wrong; the seed, the options and the moves lead to where it shows."""

    what: str
    seed: int | None = None
    options: Options = MappingProxyType({})
    moves: Sequence[str] = ()

    def __str__(self) -> str:
        if self.seed is None:
            return self.what
        options = "".join(f", {name}={value!r}" for name, value in self.options.items())
        when = f"after the moves: {' '.join(self.moves)}" if self.moves else "at the start"
        return f"{self.what}\n  Seed {self.seed}{options}, {when}"


class Flaw(Exception):
    """Ends the game being checked. Its text is the problem."""
