"""What outlasts a game's saves: the numbers that were tried here, and the game's own record."""

from __future__ import annotations

from functools import partial
from typing import Any

import msgspec

from retrogames.storage import files
from retrogames.storage.labels import LEDGER, GameFolder
from retrogames.storage.shared_file import SharedFile, Tell


class Trial(msgspec.Struct, array_like=True):
    """How far a game number has been played, so that an old save cannot take that back."""

    id: str = ""  # Of the one playing that has had this number. Empty if others have.
    moves: int = 0
    elapsed: float = 0
    marks: frozenset[str] = frozenset()
    waited: float = 0  # Of the time limit, after those moves.

    def merged(self, other: Trial | None) -> Trial:
        if other is None:
            return self
        if other.id != self.id:
            return Trial()
        moves, waited = max((self.moves, self.waited), (other.moves, other.waited))
        elapsed = max(self.elapsed, other.elapsed)
        return Trial(self.id, moves, elapsed, self.marks | other.marks, waited)


class Ledger(msgspec.Struct):
    home: str = ""  # Every save that is begun here carries it.
    owner: dict[str, Any] = {}
    record: Any = None
    old_records: list[Any] = []  # Those that a changed game could no longer read.
    tried: dict[int, Trial] = {}


def ledger_file(folder: GameFolder, sync: files.Sync, tell: Tell) -> SharedFile[Ledger]:
    parse = partial(files.convert, shape=Ledger)
    return SharedFile(folder.path / LEDGER, "ledger", parse, sync, tell)
