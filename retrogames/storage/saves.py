"""One game's saves: the game in progress, the slot, and the earlier games that were set down."""

from __future__ import annotations

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any
from zlib import crc32

from retrogames.contract.faults import FAULTS
from retrogames.contract.game import Game
from retrogames.display.host import Host
from retrogames.match.match import Match
from retrogames.storage import files
from retrogames.storage.backed_up_file import BackedUpFile
from retrogames.storage.folders import Folders
from retrogames.storage.labels import CURRENT, KIND
from retrogames.storage.lock import Lock
from retrogames.storage.save_format import from_fields, to_fields

FINISHED_GAMES_KEPT = 20


class Saves:
    """Opening raises InUse if another copy of the game has them.

    Writing may raise OSError. What could not be written is tried again at each autosave and on
    closing, so a disk that recovers has lost nothing.
    """

    def __init__(self, folders: Folders, game: Game[Any], host: Host) -> None:
        folder = folders.saves / game.id
        self._game, self._host = game, host
        self._lock = Lock(folder / "running.lock", wait=False)
        self._earlier = folder / "earlier"
        self.current = BackedUpFile(folder / CURRENT, KIND, partial(from_fields, game))
        self.slot = BackedUpFile(folder / "slot.json", KIND, partial(from_fields, game))
        self._unshelved: list[Match] = []
        self._unsaved: dict[str, Any] | None = None
        self._owed: list[Callable[[], None]] = []

    def close(self) -> None:
        with suppress(*FAULTS):  # Whatever stops the write has been reported already.
            self._catch_up()
        self.current.flush()
        self._lock.release()

    def autosave(self, match: Match) -> None:
        self._unsaved = to_fields(match, self._host.today())
        self._catch_up()

    def insist(self, write: Callable[[], None]) -> None:
        """Do some other write for this game, now or as soon as the disk allows."""
        try:
            write()
        except OSError:
            self._owed.append(write)
            raise

    def _catch_up(self) -> None:
        with suppress(OSError):  # Reported already, and no reason to hold up the game's own file.
            while self._owed:
                self._owed[0]()
                del self._owed[0]
        self._shelve_those_set_down()  # Until that is done, the autosave is their only copy.
        if self._unsaved:
            self.current.store(self._unsaved, self._host.spawn)
            self._unsaved = None

    def save_slot(self, match: Match) -> None:
        self.slot.store(to_fields(match, self._host.today()))

    def save_as(self, match: Match, path: Path) -> None:
        files.write(path, files.encode(KIND, to_fields(match, self._host.today())))

    def open(self, path: Path) -> Match:
        return from_fields(self._game, files.read(path, KIND))

    # Earlier games

    def set_down(self, match: Match) -> None:
        """Another game replaces this one, which goes to the shelf before the next autosave."""
        if match.history or "hint" in match.marks:  # A recall must find that mark again.
            self._unshelved.append(match)

    def _shelve_those_set_down(self) -> None:
        while self._unshelved:
            self._shelve(self._unshelved[0])
            del self._unshelved[0]

    def _shelve(self, match: Match) -> None:
        """Only finished games are ever cleared out."""
        data = files.encode(KIND, to_fields(match, self._host.today()))
        stage = "finished" if match.over else "unfinished"
        self._earlier.mkdir(parents=True, exist_ok=True)
        # Named by its contents, so that no branch of a game overwrites another.
        files.write(self._earlier / f"{stage}-{match.id}-{crc32(data):08x}.json", data)
        if match.over:
            for path in self.earlier("finished-*.json")[FINISHED_GAMES_KEPT:]:
                with suppress(OSError):
                    os.unlink(path)

    def retire(self, match: Match) -> None:
        """Move the game in progress to the shelf, so that the next opening starts afresh."""
        self._unsaved = None
        self.set_down(match)
        self._shelve_those_set_down()
        self.current.remove()

    def unshelve(self, path: Path) -> None:
        """Drop the shelf's copy of what has just been autosaved as the game in progress."""
        if self.current.flush():
            with suppress(OSError):
                os.unlink(path)

    def earlier(self, pattern: str = "*.json") -> list[Path]:
        """Newest first."""
        written = {}
        with suppress(OSError):
            for path in self._earlier.glob(pattern):
                with suppress(OSError):
                    written[path] = path.stat().st_mtime_ns
        return sorted(written, key=written.__getitem__, reverse=True)

    def branches_of(self, match: Match) -> list[Match]:
        """The same game, as it stood each time that it was set down."""
        branches = [other for other in self._unshelved if other.id == match.id]
        for path in self.earlier(f"*-{match.id}-*.json"):
            with suppress(FileNotFoundError, files.Damaged):
                branches.append(self.open(path))
        return branches
