"""The best ten and the statistics of a game's results, as lines of text."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from heapq import nsmallest
from itertools import groupby
from typing import Any

from retrogames.contract.game import Game
from retrogames.display.text import fit, printable
from retrogames.storage.scores import Result

Line = tuple[str, bool]  # The text, and whether it is a heading.


def best_ten(results: Sequence[Result], low_score_wins: bool) -> list[Result]:
    """Of equal scores the earlier ranks higher. With no scores, the quickest wins rank."""
    if low_score_wins or all(result.score is None for result in results):
        wins = (result for result in results if result.won)
        return nsmallest(10, wins, key=lambda won: won.moves if won.score is None else won.score)
    return nsmallest(10, results, key=lambda result: -(result.score or 0))


def statistics(label: str, results: Sequence[Result]) -> str:
    runs = [len(list(run)) * won for won, run in groupby(result.won for result in results)]
    scores = [result.score for result in results if result.score is not None]
    average = f"{Decimal(sum(scores)) / len(scores):.1f}" if scores else "-"
    return _columns(label, len(results), sum(runs), runs[-1], max(runs), average)


def _columns(label: str, *figures: object) -> str:
    return f"  {fit(label, 20)}" + "".join(f"{figure:>9}" for figure in figures)


def _by(key: Callable[[Result], str], results: Sequence[Result]) -> list[tuple[str, list[Result]]]:
    groups = defaultdict(list)
    for result in results:
        groups[key(result)].append(result)
    return sorted(groups.items())


def standings(game: Game[Any], results: Sequence[Result]) -> Iterator[Line]:
    if not results:
        yield printable(game.title), True
        yield "  No finished games yet.", False
        yield "", False
    for mode, in_mode in _by(lambda result: result.mode, results):
        yield printable(f"{game.title}: {mode}" if mode else game.title), True
        for rank, result in enumerate(best_ten(in_mode, game.low_score_wins), 1):
            score = f"{result.moves} moves" if result.score is None else result.score
            row = f"{rank:>4}. {fit(result.name, 20)}{score:>10}   {fit(result.date, 10)}  "
            yield printable(row + ", ".join(result.marks)).rstrip(), False
        yield "", False
        yield _columns("", "Played", "Won", "Streak", "Longest", "Average"), False
        yield statistics("All games", in_mode), False
        for setting, at_setting in _by(lambda result: result.setting, in_mode):
            if setting:
                yield statistics(setting[0].upper() + setting[1:], at_setting), False
        yield "", False
