"""Chance that the seed alone decides."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """A stream of chance, derived from its labels: the seed, a purpose and a move number.

    Everything rests on `Random.random`, the one method that Python keeps stable between versions.
    """

    def __init__(self, *labels: object) -> None:
        self._labels = labels
        self._stream: Random | None = None  # Seeding is slow, and most moves need no chance.

    @property
    def seed(self) -> int:
        """The game number, for a game whose deals are numbered by a formula of their own."""
        first = self._labels[0] if self._labels else 0
        return first if isinstance(first, int) else 0

    def random(self) -> float:
        """A number from 0 up to, but not including, 1."""
        if self._stream is None:
            self._stream = Random("/".join(map(str, self._labels)))
        return self._stream.random()

    def below(self, limit: int) -> int:
        """A whole number from 0 to `limit` - 1."""
        return int(self.random() * limit)

    def roll(self, sides: int = 6) -> int:
        """The throw of one die."""
        return self.below(sides) + 1

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.random())
