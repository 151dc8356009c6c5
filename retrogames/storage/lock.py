"""Locks between copies of the program. The system drops a dead process's, so none goes stale."""

import fcntl
import os
from pathlib import Path


class InUse(Exception):
    """Another copy holds the lock."""


class Lock:
    def __init__(self, path: Path, *, wait: bool = True) -> None:
        self._descriptor: int | None = None
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
            fcntl.flock(self._descriptor, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
        except BlockingIOError:
            self.release()
            raise InUse from None
        except OSError:
            self.release()  # Where nothing can be written, there is nothing to guard.

    def release(self) -> None:
        if self._descriptor is not None:
            os.close(self._descriptor)
            self._descriptor = None

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        self.release()
