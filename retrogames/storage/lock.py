"""Locks between copies of the program. The system drops a dead process's, so none goes stale."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path


class InUse(OSError):
    def __init__(self) -> None:
        super().__init__("another copy of Retrogames is using it")


class Lock:
    def __init__(self, path: Path, patience: float = 0) -> None:
        self._path, self._patience = path, patience
        self._release: Callable[[], None] | None = None
        self._file = (0, 0)

    def hold(self) -> None:
        """Make sure of it before a write. Raises InUse, or another OSError."""
        if self._release:
            with suppress(OSError):
                if self._identity() == self._file:
                    return
            self.release()  # The folder was swapped, and the file that we locked went with it.
        from filelock import FileLock, Timeout  # Heavy.

        self._path.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(self._path)
        try:
            lock.acquire(self._patience, poll_interval=0.005)
        except Timeout:
            raise InUse from None
        self._release = lock.release
        self._file = self._identity()

    def _identity(self) -> tuple[int, int]:
        found = os.stat(self._path)
        return found.st_dev, found.st_ino

    def release(self) -> None:
        release, self._release = self._release, None
        if release:
            with suppress(OSError):
                release()
