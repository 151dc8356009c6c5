"""Every game's result: one entry for each playing."""

from functools import partial
from typing import Annotated

import msgspec

from retrogames.storage import files
from retrogames.storage.labels import GameFolder
from retrogames.storage.shared_file import SharedFile, Tell


class Result(msgspec.Struct):
    id: str
    name: str
    date: str
    score: int | None
    won: bool
    moves: Annotated[int, msgspec.Meta(ge=0)]
    mode: str = ""
    setting: str = ""
    marks: list[str] = []
    finished: bool = True  # Otherwise another game replaced it.
    others: list[str] = []  # The other people who played, and did not win.
    between_people: bool = False


class _Scores(msgspec.Struct):
    results: list[Result] = []


def entered(results: list[Result], result: Result) -> list[Result]:
    return [*(earlier for earlier in results if earlier.id != result.id), result]


class Scores:
    def __init__(self, folder: GameFolder, sync: files.Sync, tell: Tell) -> None:
        parse = partial(files.convert, shape=_Scores)
        self._file = SharedFile(folder.scores, "scores", parse, sync, tell)
        self._read: tuple[files.Stamp, list[Result]] = None, []

    def results(self) -> list[Result]:
        """Oldest first. It is the same list for as long as the file stays the same."""
        if (stamp := files.stamp_of(self._file.path)) != self._read[0]:
            self._read = stamp, self._file.read().results
        return self._read[1]

    def enter(self, result: Result) -> None:
        def add(scores: _Scores) -> None:
            scores.results = entered(scores.results, result)

        self._file.change(add)
