"""Writes that are owed. Play goes on when the disk fails, and they are tried until it recovers."""

from collections.abc import Callable

from retrogames.match.waits import SOON
from retrogames.storage.files import cause_of
from retrogames.storage.shared_file import Tell

RETRY = 2.0  # Seconds between tries at a disk that has failed.


class PendingWrites:
    def __init__(self, tell: Tell) -> None:
        self._tell = tell
        self._writes: dict[str, tuple[str, Callable[[], object]]] = {}
        self.failures: dict[str, str] = {}  # What is not saved, and why.
        self._since_try = 0.0

    def advance(self, seconds: float) -> None:
        self._since_try += seconds
        if self.failures and self._since_try + SOON >= RETRY:
            self.flush()

    @property
    def deadline(self) -> float | None:
        return RETRY - self._since_try if self.failures else None

    def add(self, what: str, write: Callable[[], object], key: str = "") -> None:
        """It goes last, in place of any write with the same key."""
        self._writes.pop(key or what, None)
        self._writes[key or what] = what, write

    def holds(self, key: str) -> bool:
        return key in self._writes

    def flush(self, *, retry: bool = True) -> None:
        """Try them all, and tell of each thing that has newly failed.

        Without `retry`, what has already failed is left for the timer.
        """
        before = self.failures
        self.failures = {} if retry else dict(before)
        if retry or not before:
            self._since_try = 0.0
        for key, (what, write) in list(self._writes.items()):
            if what in before and not retry:
                continue
            del self._writes[key]  # A game's fault must not be raised again at every flush.
            try:
                write()
            except OSError as error:
                self._writes[key] = what, write
                self.failures.setdefault(what, cause_of(error))
        if fresh := {what: why for what, why in self.failures.items() if what not in before}:
            self._tell(f"{not_saved(fresh)} You can play on, and it will be tried again.")


def not_saved(failures: dict[str, str]) -> str:
    *others, last = failures
    things = f"{', '.join(others)} and {last}" if others else last
    return f"{things[0].upper()}{things[1:]} could not be saved: {failures[last]}."
