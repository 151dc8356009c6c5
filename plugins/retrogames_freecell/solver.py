"""A best-first search through the rules' own moves, so what it proves is true of the game."""

from collections.abc import Callable
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from retrogames import NoHint, Verdict
from retrogames.kit.cards import rank_of
from retrogames_freecell.rules import TAKES, Column, State, legal, stages, wanted_at_home

POSITIONS = 5000  # Times the square of the level, which is 5 for Hint.
REVIEW_POSITIONS = 20_000
MOST_REMEMBERED = 10_000
# Two queues take turns, each with its own cost for a move made: they seldom both go astray.
MOVE_COSTS = (1, 2)

# What each thing adds to the guess at the work left, in moves.
CARD_OUT, CELL_IN_USE, COLUMN_IN_USE, NO_ROOM = 2, 3, 3, 2
ON_A_LOWER_CARD, OUT_OF_ORDER, ON_A_WANTED_CARD = 2, 2, 0.5

Move = tuple[str, str]

# The winning moves from each position of the solutions found. Two searches may each begin by
# undoing the other's first move, so hints keep to one solution for as long as the player does.
_known: dict[object, list[Move]] = {}


class Result(NamedTuple):
    moves: list[Move]  # Those that win; none if no way was found.
    lost: bool  # Every position within reach was tried.
    positions: int


@lru_cache(20_000)
def _disorder(column: Column) -> int:
    cost = COLUMN_IN_USE if column else 0
    for at, card in enumerate(column[1:], 1):
        if rank_of(card) > min(map(rank_of, column[:at])):
            cost += ON_A_LOWER_CARD
        if card not in TAKES[column[at - 1]]:
            cost += OUT_OF_ORDER
    return cost


def _work_left(state: State) -> float:
    wanted, empty = wanted_at_home(state.homes), state.cells.count("")
    depths = (n for column in state.columns for n, c in enumerate(column[::-1]) if c in wanted)
    return (
        CARD_OUT * state.cards_left
        + CELL_IN_USE * (len(state.cells) - empty)
        + (0 if empty or () in state.columns else NO_ROOM)
        + ON_A_WANTED_CARD * sum(depths)
        + sum(map(_disorder, state.columns))
    )


def solve(start: State, most: int, cancelled: Callable[[], bool] = lambda: False) -> Result:
    seen = {start.position}
    trail = [(0, ("", ""))]  # For each position: the number of its parent, and the move.
    queues, tried = [[(0.0, 0, start)] for _ in MOVE_COSTS], set[int]()
    while len(tried) < len(seen) < most and not cancelled():
        _, at, state = heappop(queues[len(tried) % len(queues)])
        if at in tried:
            continue
        tried.add(at)
        if not state.cards_left:
            moves = []
            while at:
                at, move = trail[at]
                moves.append(move)
            return Result(moves[::-1], False, len(seen))
        for move in legal(state):
            after = stages(state, *move)[-1]
            if (position := after.position) not in seen:
                seen.add(position)
                work = _work_left(after)
                for queue, cost in zip(queues, MOVE_COSTS, strict=True):
                    heappush(queue, (work + cost * after.moves, len(trail), after))
                trail.append((at, move))
    return Result([], len(tried) == len(seen), len(seen))


def hint(state: State, level: int, cancelled: Callable[[], bool]) -> str:
    if known := _known.get((state.columns, state.cells)):
        return " ".join(known[0])
    moves, lost, _ = solve(state, POSITIONS * level**2, cancelled)
    if lost:
        way_out = "Undo some moves." if state.moves else "Try another deal."
        raise NoHint(f"This is lost, whatever you play. {way_out}")
    if not moves:
        raise NoHint("No win was found, though there may be one.")
    if len(_known) > MOST_REMEMBERED:
        _known.clear()
    for number, move in enumerate(moves):
        _known[state.columns, state.cells] = moves[number:]
        state = stages(state, *move)[-1]
    return " ".join(moves[0])


def why(state: State) -> str:
    count = len(_known.get((state.columns, state.cells), ()))
    return {0: "", 1: "It wins."}.get(count, f"Wins in {count} moves.")


def judge(state: State, cancelled: Callable[[], bool]) -> Verdict | None:
    moves, lost, _ = solve(state, REVIEW_POSITIONS, cancelled)
    if lost:
        return Verdict((0.0,), " ".join(next(legal(state))), proved=True)
    return Verdict((1.0,), " ".join(moves[0]), proved=True) if moves else None
