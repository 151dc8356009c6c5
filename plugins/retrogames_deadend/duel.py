"""A position with two drivers left, and the exact questions that can be asked of it."""

from __future__ import annotations

from itertools import count
from typing import NamedTuple

from retrogames_deadend.board import Board
from retrogames_deadend.budget import Budget
from retrogames_deadend.solver import Opinion, Solver
from retrogames_deadend.streets import Streets, spaces
from retrogames_deadend.traps import Traps


class Duel(NamedTuple):
    streets: Streets
    traps: Traps
    solver: Solver
    mover: int  # The two flashing arrows.
    waiter: int
    taken: int

    def moves(self) -> list[int]:
        return list(spaces(self.streets.reach(self.mover, self.taken)))

    def after(self, move: int) -> Duel:
        return self._replace(mover=self.waiter, waiter=move, taken=self.taken | 1 << move)

    def opinion(self, moves: list[int]) -> Opinion:
        """The best of `moves`, which come likeliest first, as far as the budget can tell."""
        return self.solver.opinion(self.mover, self.waiter, self.taken, moves)

    def win(self) -> int | None:
        """A move that wins in the end, if there is one."""
        return self.solver.winning_move(self.mover, self.waiter, self.taken)

    def trap(self, moves: int) -> int | None:
        """A move that wins within so many of the mover's moves, if there is one."""
        return self.traps.trap(self.mover, self.waiter, self.taken, moves)

    def quickest_win(self) -> tuple[int, int]:
        """In a won position: the move that wins soonest, and in how many moves."""
        return next((move, n) for n in count(1) if (move := self.trap(n)) is not None)

    def longest_defence(self) -> tuple[int, int]:
        """In a lost position: the move that holds out longest, and the moves that beat it."""
        lasting, n = self.moves(), 1
        while longer := [move for move in lasting if self.after(move).trap(n) is None]:
            lasting, n = longer, n + 1
        return lasting[0], n

    def perfect_move(self) -> int:
        return (self.longest_defence() if self.win() is None else self.quickest_win())[0]


def rival_arrows(board: Board) -> list[int]:
    """The flashing arrows of the others who are still driving, in the order of their seats."""
    return [arrow for seat in sorted(board.rivals()) if (arrow := board.newest(seat)) is not None]


def is_duel(board: Board) -> bool:
    return len(board.rivals()) == 1 and bool(board.paths[board.seat])


def duel_on(board: Board, budget: Budget) -> Duel:
    town = board.streets
    mover, (waiter,) = town.space_named[board.paths[board.seat][-1]], rival_arrows(board)
    return Duel(town, Traps(town, budget), Solver(town, budget), mover, waiter, board.taken)
