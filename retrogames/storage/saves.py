"""One game's saves: the game in progress, the slot, and the earlier games that were set down."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any
from zlib import crc32

from retrogames.contract.game import Game
from retrogames.contract.seam import Host
from retrogames.match.match import Match
from retrogames.storage import files
from retrogames.storage.folders import Folders
from retrogames.storage.kept_file import KeptFile
from retrogames.storage.labels import CURRENT, KIND
from retrogames.storage.lock import Lock
from retrogames.storage.save_format import from_fields, to_fields

FINISHED_GAMES_KEPT = 20


class Saves:
    """Opening raises InUse if another copy of the game has them. Writing may raise OSError."""

    def __init__(self, folders: Folders, game: Game[Any], host: Host) -> None:
        folder = folders.saves / game.id
        self._game, self._host = game, host
        self._lock = Lock(folder / "running.lock", wait=False)
        self._earlier = folder / "earlier"
        self.current = KeptFile(folder / CURRENT, KIND, partial(from_fields, game))
        self.slot = KeptFile(folder / "slot.json", KIND, partial(from_fields, game))

    def close(self) -> None:
        self.current.flush()
        self._lock.release()

    def autosave(self, match: Match) -> None:
        self.current.store(to_fields(match, self._host.today()), self._host.spawn)

    def save_slot(self, match: Match) -> None:
        self.slot.store(to_fields(match, self._host.today()))

    def save_as(self, match: Match, path: Path) -> None:
        files.write(path, files.encode(KIND, to_fields(match, self._host.today())))

    def open(self, path: Path) -> Match:
        return from_fields(self._game, files.read(path, KIND))

    def shelve(self, match: Match) -> None:
        """Keep a game that another is about to replace. Only finished ones are ever cleared out."""
        if not match.history:
            return
        branch = crc32("\n".join(match.history).encode())
        stage = "finished" if match.over else "unfinished"
        self._earlier.mkdir(parents=True, exist_ok=True)
        self.save_as(match, self._earlier / f"{stage}-{match.id}-{branch:08x}.json")
        if match.over:
            for path in self.earlier("finished-*.json")[FINISHED_GAMES_KEPT:]:
                path.unlink()

    def retire(self, match: Match) -> None:
        """Move the game in progress to the shelf, so that the next opening starts afresh."""
        self.shelve(match)
        self.current.flush()
        self.current.path.unlink()

    def unshelve(self, path: Path) -> None:
        """Drop the shelf's copy of what has just been autosaved as the game in progress."""
        self.current.flush()
        with suppress(OSError):
            path.unlink()

    def earlier(self, pattern: str = "*.json") -> list[Path]:
        """Newest first."""
        paths = [path for path in self._earlier.glob(pattern) if path.is_file()]
        return sorted(paths, key=lambda path: path.stat().st_mtime_ns, reverse=True)
