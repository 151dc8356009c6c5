"""Every finished game's result."""

from typing import Annotated, Any

import msgspec

from retrogames.contract.options import NAMELESS
from retrogames.display.text import clean
from retrogames.match.match import Match
from retrogames.storage.files import Damaged
from retrogames.storage.folders import Folders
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


class _Scores(msgspec.Struct):
    results: list[Result]


def _parse(document: dict[str, Any]) -> list[Result]:
    try:
        return msgspec.convert(document, _Scores).results
    except msgspec.ValidationError as error:
        raise Damaged(f"a value is missing or of the wrong type ({error})") from None


def result_of(match: Match, own_name: str, date: str) -> Result:
    name = match.players[match.credited]
    return Result(
        id=match.id,
        name=clean(own_name if name == NAMELESS else name),
        date=date,
        score=None if match.score is None else int(match.score),
        won=match.winner == match.credited,
        moves=match.played,
        mode=str(match.status.mode),
        setting=str(match.status.setting),
        marks=sorted(match.marks),
    )


class Scores:
    def __init__(self, folders: Folders, game_id: str, tell: Tell) -> None:
        self._file = SharedFile(folders.scores / f"{game_id}.json", "scores", _parse, tell)

    def results(self) -> list[Result]:
        """Oldest first."""
        return self._file.read() or []

    def record(self, result: Result) -> None:
        """A game counts once: the first way it ended stands."""

        def add(results: list[Result] | None) -> dict[str, Any] | None:
            if any(earlier.id == result.id for earlier in results or ()):
                return None
            return {"results": [*(results or ()), result]}

        self._file.change(add)
