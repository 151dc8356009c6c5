"""What has happened since a game was last saved whole: a short line for each change."""

import os
from contextlib import suppress
from pathlib import Path

import msgspec

from retrogames.contract.faults import FAULTS
from retrogames.match.match import Match
from retrogames.storage import files


class Line(msgspec.Struct, array_like=True):
    id: str
    played: int
    move: str | None
    elapsed: float
    steps: int = 0  # Through the history, by undo or redo.
    marks: list[str] = msgspec.field(default_factory=list)


class Journal:
    """The caller holds the lock, and the save beside this file is of the same match."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def append(self, match: Match, move: str | None, steps: int) -> None:
        marks = sorted(match.marks) if steps else []
        line = Line(match.id, match.played, move, round(match.elapsed, 2), steps, marks)
        with open(self._path, "ab") as file:
            file.write(msgspec.json.encode(line) + b"\n")

    def replay(self, match: Match) -> None:
        """As far as it makes sense: a kill may cut a line short, or leave an old journal behind."""
        with suppress(files.Damaged, *FAULTS):
            for data in files.read_bytes(self._path).splitlines():
                line = msgspec.json.decode(data, type=Line)
                played = match.played + (line.steps if line.move is None else 1)
                if (line.id, line.played) != (match.id, played):
                    return
                if line.move is None:
                    match.go_to(played)
                else:
                    match.play(line.move)
                match.marks.update(line.marks)
                match.elapsed = max(match.elapsed, line.elapsed)

    def clear(self) -> None:
        with suppress(FileNotFoundError):
            os.unlink(self._path)
