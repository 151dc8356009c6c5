"""Who is winning, for Review: proved where that can be done quickly, and estimated elsewhere."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress

from retrogames import Chance, Verdict
from retrogames_deadend.board import Board
from retrogames_deadend.budget import Budget, Cancelled, Spent
from retrogames_deadend.computer import choose
from retrogames_deadend.duel import duel_on, is_duel, rivals_on
from retrogames_deadend.evaluation import FULL_SIGHT, surveyor
from retrogames_deadend.solitaire_solver import find_tour

PROOF_WORK = 25_000
COUNT_WORK = 3_000
TOUR_WORK = 150_000
LEVEL = 7


def judge(
    board: Board, names: Sequence[str], chance: Chance, cancelled: Callable[[], bool]
) -> Verdict | None:
    """None if the game is over, if nothing can be said, or if cancelled."""
    if board.over:
        return None
    budget = Budget(cancelled)
    try:
        if len(board.paths) == 1:
            return _tour(board, chance, budget)
        verdict = _proof(board, names, budget) if is_duel(board) else None
    except Cancelled:
        return None
    if verdict is None:
        best = choose(board, LEVEL, chance, cancelled)
        verdict = Verdict(_chances(board.place(best)), best, False, _ways_out(board, best, names))
    return None if cancelled() else verdict


def _tour(board: Board, chance: Chance, budget: Budget) -> Verdict | None:
    town = board.streets
    path = [town.space_named[name] for name in board.paths[0] or [chance.pick(board.moves())]]
    budget.allow(TOUR_WORK)
    with suppress(Spent):
        if tour := find_tour(town, path, budget):
            return Verdict((1.0,), town.names[tour[board.filled]], True, "it can fill the board")
        if board.filled:
            return Verdict((0.0,), board.moves()[0], True, "no move can fill the board now")
    return None


def _proof(board: Board, names: Sequence[str], budget: Budget) -> Verdict | None:
    duel, (rival,) = duel_on(board, budget), rivals_on(board)
    budget.allow(PROOF_WORK)
    try:
        win = duel.win()
    except Spent:
        return None
    winner, loser = (rival, board.seat) if win is None else (board.seat, rival)
    best, why = duel.moves()[0] if win is None else win, ""
    budget.allow(COUNT_WORK)
    with suppress(Spent):
        best, moves = duel.longest_defence() if win is None else duel.quickest_win()
        why = f"{names[loser]} is shut in within {moves} move{'s' * (moves > 1)}"
    name = board.streets.names[best]
    chances = tuple(float(seat == winner) for seat in range(len(board.paths)))
    return Verdict(chances, name, True, why or _ways_out(board, name, names))


def _chances(board: Board) -> tuple[float, ...]:
    seats = range(len(board.paths))
    if board.over or not all(board.paths):
        odds = [float(board.winner in (None, seat)) for seat in seats]
    else:
        arrows = [board.streets.space_named[path[-1]] for path in board.paths]
        survey = surveyor(board.streets, len(arrows))
        rooms = survey.rooms(survey.sketch(arrows, board.taken), FULL_SIGHT)
        odds = [0 if seat in board.out else (1 + rooms[seat]) ** 2 for seat in seats]
    return tuple(odd / sum(odds) for odd in odds)


def _ways_out(board: Board, move: str, names: Sequence[str]) -> str:
    after = board.place(move)
    seat = min(rivals_on(board) or [board.seat], key=lambda seat: after.choices(seat).bit_count())
    ways = after.choices(seat).bit_count()
    return f"it leaves {names[seat]} {ways or 'no'} way{'s' * (ways != 1)} out"
