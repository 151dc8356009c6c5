"""A file that several copies of the program change: each reads it afresh, under a lock."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, Generic, TypeVar

from retrogames.storage.backed_up_file import BackedUpFile
from retrogames.storage.lock import Lock

T = TypeVar("T")

Tell = Callable[[str], None]


class SharedFile(Generic[T]):
    """A damaged file is reported to `tell`. A disk that cannot be written raises OSError."""

    def __init__(
        self, path: Path, kind: str, parse: Callable[[dict[str, Any]], T], tell: Tell
    ) -> None:
        self._file = BackedUpFile(path, kind, parse)
        self._lock_path = path.with_suffix(".lock")
        self._tell = tell

    def _load(self) -> T | None:
        contents, trouble = self._file.load()
        if trouble:
            self._tell(trouble + " The previous good copy is in use." * (contents is not None))
        return contents

    def read(self) -> T | None:
        if not os.path.exists(self._file.path):
            return None
        with Lock(self._lock_path):
            return self._load()

    def change(self, edit: Callable[[T | None], dict[str, Any] | None]) -> None:
        """Store what `edit` makes of the present contents, unless that is None."""
        with Lock(self._lock_path):
            if (fields := edit(self._load())) is not None:
                self._file.store(fields)
