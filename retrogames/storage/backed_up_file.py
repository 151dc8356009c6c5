"""A file that is never lost: it has a durable backup, and is set aside if it goes bad."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, Generic, TypeVar

from retrogames.display.host import Spawn
from retrogames.storage import files
from retrogames.storage.files import Damaged

T = TypeVar("T")


class BackedUpFile(Generic[T]):
    """The caller holds the lock that makes it the only writer."""

    def __init__(self, path: Path, kind: str, parse: Callable[[dict[str, Any]], T]) -> None:
        self.path, self._kind, self._parse = path, kind, parse
        self._backup = path.with_name(path.name + ".bak")
        self._damaged = False  # And still in place, so it must not be written over.
        self._backup_is_good = False
        self._unsynced: list[bytes] = []
        self._syncing = threading.Lock()
        self._late_error: OSError | None = None

    def load(self) -> tuple[T | None, str]:
        """The contents; or, if the file is damaged, the backup's contents and what to tell."""
        contents, damage = self._read(self.path)
        self._damaged = bool(damage)
        if not damage:
            return contents, ""
        contents, _ = self._read(self._backup)
        self._backup_is_good = contents is not None
        try:
            fate = f"It has been kept as {self._set_aside().name}."
        except OSError:
            fate = "It has been left as it is."
        return contents, f"{self.path} cannot be used: {damage}. {fate}"

    def _read(self, path: Path) -> tuple[T | None, str]:
        try:
            return self._parse(files.read(path, self._kind)), ""
        except FileNotFoundError:
            return None, ""
        except Damaged as damage:
            return None, str(damage)

    def _set_aside(self) -> Path:
        aside = _aside(self.path)
        if self._backup_is_good and os.path.lexists(self._backup):
            self._swap_for_backup(aside)
        else:
            with suppress(FileNotFoundError):
                os.rename(self._backup, _aside(self._backup))
            os.rename(self.path, aside)
        self._damaged = False
        return aside

    def _swap_for_backup(self, aside: Path) -> None:
        """It takes no disk space, and at no moment is the file missing, as if there were none."""
        try:
            os.link(self.path, aside)
        except OSError:  # Not every file system has links.
            os.rename(self.path, aside)
        try:
            os.replace(self._backup, self.path)
        except OSError:
            if os.path.lexists(self.path):
                os.unlink(aside)
            else:
                os.rename(aside, self.path)
            raise
        with suppress(OSError):
            files.write(self._backup, self.path.read_bytes())

    def store(self, fields: dict[str, Any], spawn: Spawn | None = None) -> None:
        """Write now. With `spawn`, the slow part runs behind: the fsync, then the backup."""
        data = files.encode(self._kind, fields)
        if self._damaged and os.path.lexists(self.path):
            self._set_aside()
        self._damaged = False
        self.path.parent.mkdir(parents=True, exist_ok=True)
        files.write(self.path, data, durable=spawn is None)
        if spawn is None:
            with suppress(OSError):  # The file itself is safe, so this is no failure to save.
                files.write(self._backup, data)
            return
        self._unsynced.append(data)
        if len(self._unsynced) == 1:
            spawn(self._sync)
        error, self._late_error = self._late_error, None
        if error:
            raise error

    def flush(self) -> bool:
        """Wait for what runs behind. True if all that was stored is on the disk."""
        self._sync()
        return self._late_error is None

    def _sync(self) -> None:
        with self._syncing:
            while waiting := len(self._unsynced):
                try:
                    files.sync(self.path)
                    files.write(self._backup, self._unsynced[waiting - 1])
                except OSError as error:
                    self._late_error = error
                del self._unsynced[:waiting]

    def remove(self) -> None:
        self._sync()
        for path in (self._backup, self.path):
            with suppress(FileNotFoundError):
                os.unlink(path)


def _aside(path: Path) -> Path:
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))
