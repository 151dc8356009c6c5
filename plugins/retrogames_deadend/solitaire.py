"""Solitaire's hint: the next arrow of a way to fill the board, or how far to go back."""

from retrogames import Chance, NoHint
from retrogames_deadend.board import Board
from retrogames_deadend.budget import Budget, Spent
from retrogames_deadend.solitaire_solver import find_tour

WORK = 300_000


def hint(board: Board, chance: Chance, budget: Budget) -> str:
    streets = board.streets
    path = [streets.space_named[name] for name in board.paths[0]]
    if not path:
        return chance.pick(board.moves())
    proved = True
    for kept in range(len(path), 0, -1):
        budget.allow(WORK)
        try:
            tour = find_tour(streets, path[:kept], budget)
        except Spent:
            proved = proved and kept < len(path)
            continue
        if tour is None:
            continue
        while kept < len(path) and tour[kept] == path[kept]:
            kept += 1
        if kept == len(path):
            return streets.names[tour[kept]]
        break
    back = len(path) - kept
    verdict = "It is impossible" if proved else "I can find no way"
    moves = "1 move" if back == 1 else f"{back} moves"
    raise NoHint(f"{verdict} to fill the board from here. Take back {moves}.")
