"""A file that is never lost: it has a durable backup, and is set aside if it goes bad."""

from __future__ import annotations

import threading
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, Generic, TypeVar

from retrogames.contract.seam import Spawn
from retrogames.storage import files
from retrogames.storage.files import Damaged

T = TypeVar("T")


class KeptFile(Generic[T]):
    """The caller holds the lock that makes it the only writer."""

    def __init__(self, path: Path, kind: str, parse: Callable[[dict[str, Any]], T]) -> None:
        self.path, self._kind, self._parse = path, kind, parse
        self._backup = path.with_name(path.name + ".bak")
        self._refusal: OSError | None = None  # Why a damaged file could not be moved to safety.
        self._unsynced: list[bytes] = []
        self._syncing = threading.Lock()
        self._late_error: OSError | None = None

    def load(self) -> tuple[T | None, str]:
        """The contents; or, if the file is damaged, the backup's contents and what to tell."""
        contents, trouble = self._load(self.path)
        if trouble:
            contents, _ = self._load(self._backup)
            if contents is not None:
                with suppress(OSError):  # The backup stays, whatever happens here.
                    self._write(self._backup.read_bytes(), durable=True)
        return contents, trouble

    def _load(self, path: Path) -> tuple[T | None, str]:
        try:
            return self._parse(files.read(path, self._kind)), ""
        except FileNotFoundError:
            return None, ""
        except Damaged as damage:
            return None, f"{path} cannot be used: {damage}. {self._set_aside(path)}"

    def _set_aside(self, path: Path) -> str:
        names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
        try:
            aside = next(name for name in names if not name.exists())
            path.rename(aside)
        except OSError as error:
            self._refusal = error
            return "It has been left as it is."
        return f"It has been kept as {aside.name}."

    def _write(self, data: bytes, *, durable: bool) -> None:
        if self._refusal:
            raise self._refusal
        self.path.parent.mkdir(parents=True, exist_ok=True)
        files.write(self.path, data, durable=durable)

    def store(self, fields: dict[str, Any], spawn: Spawn | None = None) -> None:
        """Write now. With `spawn`, the slow part runs behind: the fsync, then the backup."""
        data = files.encode(self._kind, fields)
        self._write(data, durable=spawn is None)
        self._unsynced.append(data)
        if spawn is None:
            self.flush()
        elif len(self._unsynced) == 1:
            spawn(self.flush)
        error, self._late_error = self._late_error, None
        if error:
            raise error

    def flush(self) -> None:
        """Return once all that was stored is on the disk."""
        with self._syncing:
            while waiting := len(self._unsynced):
                try:
                    files.sync(self.path)
                    files.write(self._backup, self._unsynced[waiting - 1])
                except OSError as error:
                    self._late_error = error
                del self._unsynced[:waiting]
