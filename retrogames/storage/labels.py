"""Whose each folder of saves is, and what it holds, read without running its game."""

import os
from pathlib import Path
from zlib import crc32

from retrogames.storage.files import peek
from retrogames.storage.folders import Folders

CURRENT, LEDGER = "current.json", "ledger.json"


class GameFolder:
    """A game's saves and scores go by its id, unless a different game has used that id.

    `source` is the file that the game was loaded from. A game `by_path` was named on the command
    line, and one that `shadows` has the id of a game that is installed.
    """

    def __init__(
        self,
        folders: Folders,
        game_id: str,
        title: str,
        source: str,
        *,
        by_path: bool = False,
        shadows: bool = False,
    ) -> None:
        title, source = (text.encode(errors="replace").decode() for text in (title, source))
        self.owner = {"title": title, "source": source, "by_path": by_path}
        apart = f"{game_id}~{crc32((source if by_path else title).encode()):08x}"
        taken = shadows or not self._owns(peek(folders.saves / game_id / LEDGER).get("owner"))
        self.name = apart if taken or os.path.isdir(folders.saves / apart) else game_id
        self.path = folders.saves / self.name
        self._current, self._ledger = self.path / CURRENT, self.path / LEDGER
        self.scores = folders.scores / f"{self.name}.json"

    def _owns(self, owner: object) -> bool:
        """A game may be renamed, or moved, and keep its files; but not both at once."""
        if not isinstance(owner, dict) or not owner or owner.get("source") == self.owner["source"]:
            return True
        twins = (
            owner.get("by_path")
            and self.owner["by_path"]
            and os.path.exists(str(owner.get("source")))
        )
        return owner.get("title") == self.owner["title"] and not twins

    def progress(self) -> str:
        """A few words on the game in progress, or nothing if there is none."""
        save = peek(self._current)
        return str(save.get("summary")) if _begun(save) and not save.get("over") else ""

    def has_tried(self, seed: int) -> bool:
        save, tried = peek(self._current), peek(self._ledger).get("tried")
        return (save.get("seed") == seed and _begun(save)) or (
            isinstance(tried, dict) and str(seed) in tried
        )


def _begun(save: dict[str, object]) -> bool:
    return bool(save.get("begun", save.get("moves")))


def label_of(path: Path) -> str:
    if not (save := peek(path)):
        return f"{path.name} (cannot be read)"
    return f"{save.get('date')}  {save.get('summary')}{', finished' if save.get('over') else ''}"
