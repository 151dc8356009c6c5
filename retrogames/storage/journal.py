"""What real time has added since a game was last saved whole: a short line for each tick."""

import os
from contextlib import suppress
from pathlib import Path

import msgspec

from retrogames.contract.faults import FAULTS
from retrogames.match.match import Match
from retrogames.storage import files

Line = tuple[str, int, str | None, float]  # The playing, its moves so far, a move, and the clock.


class Journal:
    """The caller holds the lock, and the save beside this file is of the same match."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def append(self, match: Match, *, moved: bool) -> None:
        line = match.id, match.played, match.last_move if moved else None, round(match.elapsed, 2)
        with open(self._path, "ab") as file:
            file.write(msgspec.json.encode(line) + b"\n")

    def replay(self, match: Match) -> None:
        """As far as it makes sense: a kill may cut a line short, or leave an old journal behind."""
        with suppress(files.Damaged, *FAULTS):
            for line in files.read_bytes(self._path).splitlines():
                playing, played, move, elapsed = msgspec.json.decode(line, type=Line)
                if (playing, played) != (
                    match.id,
                    match.played if move is None else match.played + 1,
                ):
                    return
                if move is not None:
                    match.play(move)
                match.elapsed = max(match.elapsed, elapsed)

    def clear(self) -> None:
        with suppress(FileNotFoundError):
            os.unlink(self._path)
