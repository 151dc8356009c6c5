"""A game's results as lines of text: the best ten, a chart, statistics, and the marked games."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import groupby
from typing import Any

from retrogames.contract.game import Game
from retrogames.display.text import fit, printable
from retrogames.midend.standings import (
    as_played_by,
    best_ten,
    grouped,
    score_in_words,
    streak,
    table_of,
)
from retrogames.screens.chart import bars
from retrogames.storage.scores import Result

Line = tuple[str, bool]  # The text, and whether it is a heading.

RECENT = 30
MARKED = 10


def score_lines(game: Game[Any], results: Sequence[Result]) -> Iterator[Line]:
    if not results:
        yield from [(printable(game.title), True), ("  No finished games yet.", False), ("", False)]
    for (mode, between_people), table in sorted(grouped(results, table_of).items()):
        title = f"{game.title}: {mode}" if mode else game.title
        yield printable(f"{title}, between people" if between_people else title), True
        fair = [result for result in table if not result.marks]
        for part in (
            _best(game, fair),
            _chart(game, fair),
            _statistics(fair),
            _marked(game, table),
        ):
            if lines := list(part):
                yield from ((printable(line).rstrip(), False) for line in [*lines, ""])


def _row(game: Game[Any], rank: str, result: Result) -> str:
    not_won = "" if game.score_stands(result.mode) else "lost"
    ending = "won" if result.won else not_won if result.finished else "quit"
    who, setting, date = fit(result.name, 14), fit(result.setting, 20), fit(result.date, 10)
    return f"{rank:>4} {who}{score_in_words(game, result):>10}  {ending:<4}  {setting} {date}"


def _best(game: Game[Any], results: Sequence[Result]) -> Iterator[str]:
    for rank, result in enumerate(best_ten(game, results), 1):
        yield _row(game, f"{rank}.", result)


def _marked(game: Game[Any], results: Sequence[Result]) -> Iterator[str]:
    if marked := [result for result in results if result.marks]:
        yield "  Marked games, which are not ranked (the latest first)"
    for result in reversed(marked[-MARKED:]):
        yield _row(game, "", result)
        yield f"{'':7}marked: {', '.join(result.marks)}"


def _chart(game: Game[Any], results: Sequence[Result]) -> Iterator[str]:
    recent = results[-RECENT:]
    if len(recent) < 2:
        return
    scores = [result.score for result in recent]
    yield f"  The last {len(recent)} games, oldest first (W: won)"
    if (highest := max(score or 0 for score in scores)) > 0:
        heights = [None if score is None else max(0, score) / highest for score in scores]
        for label, row in zip((highest, "", 0), bars(heights, 3), strict=True):
            yield f"{label:>8} {' '.join(row)}"
    yield f"{'':9}{' '.join('W' if result.won else '-' for result in recent)}"


def _statistics(results: Sequence[Result]) -> Iterator[str]:
    if results:
        yield _columns("", "Played", "Won", "Rate", "Streak", "Longest", "Average")
    for name in sorted({name for result in results for name in (result.name, *result.others)}):
        own = as_played_by(name, results)
        yield _figures(name, own)
        for setting, at_setting in sorted(grouped(own, lambda result: result.setting).items()):
            if setting:
                yield _figures(f"  {setting}", at_setting)


def _figures(label: str, results: Sequence[Result]) -> str:
    runs = [len(list(run)) for won, run in groupby(result.won for result in results) if won]
    scores = [result.score for result in results if result.score is not None]
    average = f"{Decimal(sum(scores)) / len(scores):.1f}" if scores else "-"
    wins, longest = sum(runs), max(runs, default=0)
    rate = f"{wins / len(results):.0%}"
    return _columns(label, len(results), wins, rate, streak(results), longest, average)


def _columns(label: str, *figures: object) -> str:
    return f"  {fit(label, 19)}" + "".join(f" {figure:>7}" for figure in figures)
