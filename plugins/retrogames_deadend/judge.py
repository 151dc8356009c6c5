"""Who is winning, for Review: proved where that can be done quickly, and estimated elsewhere."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress

from retrogames import Chance, Verdict
from retrogames_deadend.board import Board
from retrogames_deadend.budget import Budget, Cancelled, Spent
from retrogames_deadend.computer import choose
from retrogames_deadend.duel import duel_on, is_duel
from retrogames_deadend.evaluation import FULL_SIGHT, surveyor
from retrogames_deadend.solitaire_solver import find_tour
from retrogames_deadend.streets import spaces
from retrogames_deadend.words import counted

PROOF_WORK = 40_000
OPEN_BOARD = 80  # With more open spaces, work tells less and a game has more moves to judge.
COUNT_WORK = 1_000  # For counting the moves to the end, once the winner is known.
TOUR_WORK = 150_000
LEVEL = 7  # That picks the best move where the solver cannot.
SUREST = 0.98  # An estimate never looks like a proof.
ROOM_POWER = 1.4  # In a crowd, the odds go with this power of the room. Fitted to who wins.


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
        if is_duel(board):
            return _duel(board, names, budget)
    except Cancelled:
        return None
    best = choose(board, LEVEL, chance, cancelled)
    verdict = Verdict(_by_room(board.place(best)), best, why=_ways_out(board, best, names))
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


def _duel(board: Board, names: Sequence[str], budget: Budget) -> Verdict:
    duel, (rival,) = duel_on(board, budget), board.rivals()
    open_spaces = len(board.streets.names) - board.filled
    budget.allow(PROOF_WORK * min(1, OPEN_BOARD / open_spaces) ** 2)
    (move, chance, proved), why = duel.opinion(duel.moves()), ""
    if proved:
        budget.allow(COUNT_WORK)
        with suppress(Spent):
            move, moves = duel.quickest_win() if chance else duel.longest_defence()
            loser = names[rival if chance else board.seat]
            why = f"{loser} is shut in within {counted(moves, 'move')}"
    else:
        chance = max(1 - SUREST, min(SUREST, chance))
    chances = [0.0] * len(board.paths)
    chances[board.seat], chances[rival] = chance, 1 - chance
    best = board.streets.names[move]
    return Verdict(tuple(chances), best, proved, why or _ways_out(board, best, names))


def _by_room(board: Board) -> tuple[float, ...]:
    seats = range(len(board.paths))
    arrows = [arrow for seat in seats if (arrow := board.newest(seat)) is not None]
    if board.over:
        odds = [float(seat == board.winner) for seat in seats]
    elif len(arrows) < len(seats):
        odds = [1.0 for _ in seats]
    else:
        survey = surveyor(board.streets, len(arrows))
        rooms = survey.rooms(survey.sketch(arrows, board.taken), FULL_SIGHT)
        odds = [0 if seat in board.out else (1 + rooms[seat]) ** ROOM_POWER for seat in seats]
    return tuple(odd / sum(odds) for odd in odds)


def _ways_out(board: Board, move: str, names: Sequence[str]) -> str:
    """What the move plainly does to the number of legal moves, if anything."""
    after = board.place(move)
    for seat in board.rivals():
        had, has = board.choices(seat).bit_count(), after.choices(seat).bit_count()
        if had and not has:
            return f"it shuts {names[seat]} in"
        if board.paths[seat] and has < had:
            return f"it cuts {names[seat]} from {had} ways out to {has}"
    ways = {
        board.streets.names[space]: board.streets.reach(space, board.taken).bit_count()
        for space in spaces(board.choices(board.seat))
    }
    if ways[move] == max(ways.values()) > min(ways.values()):
        return f"it keeps the most ways out, {ways[move]}"
    return ""
