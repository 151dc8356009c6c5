"""Thinking is counted in work, never in seconds, so a seed plays alike on every machine."""

from collections.abc import Callable


class Spent(Exception):
    """A search has used up its allowance."""


class Cancelled(Exception):
    """Nobody wants the answer any more."""


class Budget:
    def __init__(self, cancelled: Callable[[], bool]) -> None:
        self._cancelled = cancelled
        self.spent = 0
        self._limit = float("inf")

    def allow(self, work: float) -> None:
        self._limit = self.spent + work

    def spend(self, work: int) -> None:
        self.spent += work
        if self._cancelled():
            raise Cancelled
        if self.spent > self._limit:
            raise Spent
