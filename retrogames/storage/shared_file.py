"""A file that several copies of the program change: each reads it afresh, under a lock."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Generic, TypeVar

from retrogames.storage.backed_up_file import BackedUpFile
from retrogames.storage.files import Sync
from retrogames.storage.lock import Lock

T = TypeVar("T")

Tell = Callable[[str], None]

PATIENCE = 5.0  # Seconds. A change holds the lock for a few thousandths of that.


class SharedFile(Generic[T]):
    """Damage is reported to `tell`. `parse` is given an empty object where there is no file."""

    def __init__(
        self, path: Path, kind: str, parse: Callable[[dict[str, Any]], T], sync: Sync, tell: Tell
    ) -> None:
        self._lock = Lock(path.with_suffix(".lock"), PATIENCE)
        self._file = BackedUpFile(path, kind, parse, self._lock, sync)
        self.path, self._parse, self._tell = path, parse, tell
        self._told = ""  # A file that cannot be moved is found damaged at every read.

    def _load(self) -> T:
        contents, trouble = self._file.load()
        if trouble and trouble != self._told:
            self._tell(f"{trouble} The previous good copy is in use." if contents else trouble)
        self._told = trouble
        return self._parse({}) if contents is None else contents

    def read(self) -> T:
        try:
            return self._load()
        finally:
            self._lock.release()

    def change(self, edit: Callable[[T], object]) -> T:
        """`edit` changes the present contents in place. Raises OSError."""
        try:
            self._lock.hold()
            contents = self._load()
            edit(contents)
            self._file.store(contents)
            return contents
        finally:
            self._lock.release()
