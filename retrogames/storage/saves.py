"""One game's saves: the game in progress, the slot, and Earlier Games."""

from __future__ import annotations

import os
import re
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any
from zlib import crc32

from retrogames.contract.game import Game
from retrogames.display.host import Host
from retrogames.match.match import Match
from retrogames.storage import files
from retrogames.storage.backed_up_file import BackedUpFile
from retrogames.storage.journal import Journal
from retrogames.storage.labels import CURRENT, GameFolder
from retrogames.storage.lock import Lock
from retrogames.storage.save_format import KIND, from_save, to_save
from retrogames.storage.shared_file import Tell

FINISHED_GAMES_KEPT = 20
SHORTEST_JOURNAL, LONGEST_JOURNAL = 16, 200_000  # Lines, before a whole save is due.


class Saves:
    """A write raises OSError, or InUse while another copy has the game, and can be tried again."""

    def __init__(self, folder: GameFolder, game: Game[Any], host: Host, tell: Tell) -> None:
        self._game, self._host, self._tell = game, host, tell
        self.lock = Lock(folder.path / "running.lock")
        self.current, self.slot = (
            BackedUpFile(folder.path / name, KIND, partial(from_save, game), self.lock, host.sync)
            for name in (CURRENT, "slot.json")
        )
        self._earlier = folder.path / "earlier"
        self._journal = Journal(folder.path / "current.journal")
        self._journalled = 0  # Lines.
        self._on_disk: tuple[Match, int] | None = None  # The match and moves last written.
        self.replaced: list[Match] = []  # Not yet written to Earlier Games.

    def close(self) -> None:
        self.current.flush()
        self.lock.release()

    def load_current(self) -> tuple[Match | None, str]:
        match, trouble = self.current.load()
        if match:
            self._journal.replay(match)
        return match, trouble

    def autosave(self, match: Match, *, durable: bool = False) -> None:
        self._on_disk = None
        self._clear_the_way()
        self.current.store(self._save(match), None if durable else self._host.spawn)
        self._journal.clear()
        self._on_disk, self._journalled = (match, match.played), 0

    def extend(self, match: Match, *, travelled: bool = False) -> None:
        """Save one move or none, or else an undo or a redo, without writing the match whole."""
        saved, played = self._on_disk or (None, 0)
        self._on_disk, steps = None, match.played - played
        self.lock.hold()
        # Whole saves come ever more seldom, so that their cost for each move stays level.
        due = self._journalled >= min(LONGEST_JOURNAL, max(SHORTEST_JOURNAL, played // 2))
        if due or saved is not match or not (travelled or steps in (0, 1)) or not self.current.ours:
            self.autosave(match)
            return
        move = match.last_move if steps and not travelled else None
        self._journal.append(match, move, steps if travelled else 0)
        self._on_disk, self._journalled = (match, match.played), self._journalled + 1

    def _clear_the_way(self) -> None:
        """The autosave may be the only copy of a replaced game, or of one that we never saw."""
        self.lock.hold()
        if self.current.unread:
            found, trouble = self.load_current()
            if trouble:
                self._tell(trouble)
            if found:
                self.replace(found)
        while self.replaced:
            self._add_to_earlier(self.replaced[0])
            del self.replaced[0]

    def save_slot(self, match: Match) -> None:
        self.lock.hold()
        _, trouble = self.slot.load()  # So that a damaged slot is set aside, not overwritten.
        if trouble:
            self._tell(trouble)
        self.slot.store(self._save(match))

    def save_as(self, match: Match, path: Path) -> None:
        files.check_replaceable(path)
        files.write(path, files.encode(KIND, self._save(match)), self._host.sync)

    def open(self, path: Path) -> Match:
        return from_save(self._game, files.read(path, KIND))

    def _save(self, match: Match) -> object:
        return to_save(match, self._host.today())

    # Earlier Games

    def replace(self, match: Match) -> None:
        """It goes to Earlier Games before the autosave next changes."""
        if match.begun or match.over:
            self.replaced.append(match)

    def _add_to_earlier(self, match: Match) -> None:
        data, others = files.encode(KIND, self._save(match)), self.earlier()
        number = 1 + max(map(_number_of, others), default=0)
        ending = f"-{'finished' if match.over else 'unfinished'}-{match.id}-{crc32(data):08x}.json"
        self._earlier.mkdir(exist_ok=True)
        files.write(self._earlier / f"{number:06}{ending}", data, self._host.sync)
        twins = [path for path in others if path.name.endswith(ending)]
        finished = [path for path in others if "finished" in path.name.split("-")]
        for path in twins + (finished[FINISHED_GAMES_KEPT - 1 :] if match.over else []):
            with suppress(OSError):
                os.unlink(path)

    def retire(self, match: Match) -> None:
        """Move the game in progress to Earlier Games, so that the next opening starts afresh."""
        self.replace(match)
        self._clear_the_way()
        self.current.remove()

    def delete(self, path: Path) -> None:
        self.lock.hold()
        with suppress(FileNotFoundError):
            os.unlink(path)

    def earlier(self) -> list[Path]:
        """Newest first, by the number in each name. Files with none are older, and go by date."""
        paths: list[Path] = []
        with suppress(OSError):
            paths += self._earlier.glob("*.json")
        return sorted(paths, key=_age, reverse=True)


def _number_of(path: Path) -> int:
    return int(found[1]) if (found := re.match(r"([0-9]{1,18})-", path.name)) else 0


def _age(path: Path) -> tuple[int, int]:
    if number := _number_of(path):
        return number, 0
    stamp = files.stamp_of(path)
    return 0, stamp[2] if stamp else 0
