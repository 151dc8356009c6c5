"""What a match scores, and where that stands among the game's other results."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from heapq import nsmallest
from itertools import takewhile
from typing import Any, NamedTuple, TypeVar

from retrogames.contract.game import Game, lowest_wins
from retrogames.contract.options import COMPUTER, NAMELESS, Number
from retrogames.display.text import clean
from retrogames.match.match import Match
from retrogames.storage.scores import Result

K = TypeVar("K")

WINS_FOR_NEXT_LEVEL = 3


def result_of(match: Match, own_name: str, date: str) -> Result:
    """An unfinished match is played and not won, with its score only where that stands."""
    names = {s: own_name if (n := match.players[s]) == NAMELESS else n for s in match.people}
    mode = str(match.status.mode)
    lowest = lowest_wins(match.game)
    won = match.winner == match.credited
    # Where the lowest is best, a quick loss would flatter the average.
    counts = won or match.game.score_stands(mode) or (match.over and not lowest)
    score = match.score if counts else None
    return Result(
        id=match.id,
        name=clean(names.pop(match.credited)),
        date=date,
        score=None if score is None else int(score),
        won=won,
        moves=match.played,
        mode=mode,
        setting=str(match.status.setting),
        marks=sorted(match.marks),
        finished=bool(match.over),
        others=list(map(clean, names.values())),
        between_people=bool(names) and COMPUTER not in match.players,
    )


def table_of(result: Result) -> tuple[str, bool]:
    return result.mode, result.between_people


def grouped(results: Iterable[Result], key: Callable[[Result], K]) -> dict[K, list[Result]]:
    groups: dict[K, list[Result]] = {}
    for result in results:
        groups.setdefault(key(result), []).append(result)
    return groups


def unmarked(results: Iterable[Result], table: tuple[str, bool]) -> list[Result]:
    return [result for result in results if not result.marks and table_of(result) == table]


def _has_score(result: Result) -> bool:
    """A game that was left before its first point has nothing to rank."""
    return result.score is not None and (result.finished or result.score != 0)


def best_ten(game: Game[Any], results: Sequence[Result]) -> list[Result]:
    """Of one table's unmarked results. The earlier of equals is higher; with no score, quicker."""
    stands = bool(results) and game.score_stands(results[0].mode)
    sign = 1 if lowest_wins(game) else -1
    ranked = (r for r in results if r.won or (stands and _has_score(r)))
    return nsmallest(10, ranked, key=lambda r: r.moves if r.score is None else sign * r.score)


def as_played_by(name: str, results: Iterable[Result]) -> list[Result]:
    """One person's games. In those that went to another, they have no win and no score."""
    return [
        r if r.name == name else Result(r.id, name, r.date, None, False, r.moves, r.mode, r.setting)
        for r in results
        if r.name == name or name in r.others
    ]


def streak(results: Sequence[Result]) -> int:
    return sum(1 for _ in takewhile(lambda result: result.won, reversed(results)))


def score_in_words(game: Game[Any], result: Result) -> str:
    if result.score is None:
        return f"{result.moves} move{'' if result.moves == 1 else 's'}"
    return f"{result.score} s" if game.scored_by_time else str(result.score)


class Outcome(NamedTuple):
    """All that is said when a game ends."""

    result: Result
    parts: Mapping[str, int]
    rank: int | None  # In the best ten.
    streak: int
    next_level: int | None  # To suggest.


def outcome_of(match: Match, result: Result, results: Sequence[Result]) -> Outcome:
    game, table = match.game, unmarked(results, table_of(result))
    ranks = (rank for rank, r in enumerate(best_ten(game, table), 1) if r.id == result.id)
    own = [] if result.marks else as_played_by(result.name, table)
    wins = streak([r for r in own if r.setting == result.setting])
    next_level = _next_level(match) if wins >= WINS_FOR_NEXT_LEVEL else None
    parts = game.score_parts(match.state, match.credited)
    return Outcome(result, parts, next(ranks, None), streak(own), next_level)


def _next_level(match: Match) -> int | None:
    game, options = match.game, match.options
    if COMPUTER not in match.players or "level" in game.ignored_options(options):
        return None
    for option in game.options:
        if option.name == "level" and isinstance(option, Number) and options["level"] < option.high:
            return int(options["level"]) + 1
    return None
