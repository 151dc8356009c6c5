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
from retrogames.storage.files import Damaged, Stamp, Sync
from retrogames.storage.lock import Lock

T = TypeVar("T")


class BackedUpFile(Generic[T]):
    """Nothing is written without the lock, and nothing is written over that was not loaded."""

    def __init__(
        self, path: Path, kind: str, parse: Callable[[dict[str, Any]], T], lock: Lock, sync: Sync
    ) -> None:
        self.path, self._kind, self._parse = path, kind, parse
        self._lock, self._sync = lock, sync
        self._backup = path.with_name(path.name + ".bak")
        self._known: Stamp = None  # The file as we last read or wrote it.
        self._damage: Damaged | None = None
        self._to_back_up: list[bytes] = []
        self._backing_up = threading.Lock()
        self.late_error: OSError | None = None  # From a backup that ran behind.

    @property
    def ours(self) -> bool:
        """The file is the one that we last read or wrote."""
        return self._known is not None and files.stamp_of(self.path) == self._known

    @property
    def unread(self) -> bool:
        return not self.ours and os.path.lexists(self.path)

    def load(self) -> tuple[T | None, str]:
        """The contents; or, if the file is damaged, the backup's contents and what to tell."""
        stamp = files.stamp_of(self.path)
        contents, self._damage = self._read(self.path)
        self._known = None if self._damage else stamp
        if not (damage := self._damage):
            return contents, ""
        contents, _ = self._read(self._backup)
        fate = "It has been left as it is."
        with suppress(OSError):
            self._lock.hold()
            if files.stamp_of(self.path) == stamp:  # Or another copy has dealt with it.
                fate = f"It has been kept as {self._set_aside(contents is not None).name}."
        return contents, f"{self.path} cannot be used: {damage}. {fate}"

    def _read(self, path: Path) -> tuple[T | None, Damaged | None]:
        try:
            return self._parse(files.read(path, self._kind)), None
        except FileNotFoundError:
            return None, None
        except Damaged as damage:
            return None, damage

    def _set_aside(self, backup_is_good: bool) -> Path:
        if isinstance(self._damage, files.DiskFailed):
            raise OSError(str(self._damage))
        aside = _aside(self.path)
        if backup_is_good:
            self._swap_for_backup(aside)
        else:
            with suppress(FileNotFoundError):
                os.rename(self._backup, _aside(self._backup))
            os.rename(self.path, aside)
        self._known = files.stamp_of(self.path)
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
            files.write(self._backup, self.path.read_bytes(), self._sync)

    def store(self, contents: object, spawn: Spawn | None = None) -> None:
        """Write now. With `spawn`, the slow part runs behind: the backup, and its wait."""
        data = files.encode(self._kind, contents)
        self._lock.hold()
        if self.unread:  # Loading it has failed, and so has moving it.
            self._set_aside(backup_is_good=False)
        elif self._known is None:  # A backup whose file has gone may be all that is left of it.
            with suppress(FileNotFoundError):
                os.rename(self._backup, _aside(self._backup))
        files.write(self.path, data, None if spawn else self._sync)
        self._known = files.stamp_of(self.path)
        self._to_back_up.append(data)
        if spawn is None:
            self.flush()
            self.late_error = None  # The file itself is on the disk.
        elif len(self._to_back_up) == 1:
            spawn(self.flush)

    def flush(self) -> None:
        """Bring the backup up to date, or wait for the thread that is doing so."""
        with self._backing_up:
            while waiting := len(self._to_back_up):
                try:
                    if not self.unread:  # Or the backup belongs to somebody else's file.
                        files.write(self._backup, self._to_back_up[waiting - 1], self._sync)
                except OSError as error:
                    self.late_error = error
                del self._to_back_up[:waiting]

    def remove(self) -> None:
        self.flush()
        for path in (self._backup, self.path):
            with suppress(FileNotFoundError):
                os.unlink(path)
        self._known = None


def _aside(path: Path) -> Path:
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))
