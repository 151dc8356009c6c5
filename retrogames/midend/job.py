"""Thinking, off the screen's thread."""

from collections.abc import Callable
from typing import Generic, TypeVar

from retrogames.display.host import Spawn

T = TypeVar("T")


class Job(Generic[T]):
    """`work` is given a function that says whether its answer is still wanted."""

    def __init__(self, work: Callable[[Callable[[], bool]], T], spawn: Spawn) -> None:
        self.done = self._cancelled = False
        self._work = work
        self._fault: BaseException | None = None
        spawn(self._run)

    def _run(self) -> None:
        try:
            if not self._cancelled:
                self._answer = self._work(lambda: self._cancelled)
        except BaseException as fault:  # Raised again by `answer`, where it can be dealt with.
            self._fault = fault
        self.done = True

    def cancel(self) -> None:
        self._cancelled = True

    def answer(self) -> T:
        if self._fault:
            raise self._fault
        return self._answer
