"""The exact solver: who wins a duel when both drivers play perfectly.

A position is known by its two flashing arrows and only those open spaces that either driver can
still reach, so lines that differ in dead parts of the board are solved once.
"""

from __future__ import annotations

from retrogames_deadend.budget import Budget
from retrogames_deadend.evaluation import FULL_SIGHT, surveyor
from retrogames_deadend.streets import Streets, spaces


class Solver:
    def __init__(self, streets: Streets, budget: Budget) -> None:
        self._reach, self._budget, self._surveyor = streets.reach, budget, surveyor(streets, 2)
        self._known: dict[tuple[int, int, int], int | None] = {}

    def winning_move(self, mover: int, waiter: int, taken: int) -> int | None:
        """A move that wins against any defence, or None if every move loses."""
        return self._solve(mover, waiter, taken, self._surveyor.sketch((mover, waiter), taken), 0)

    def _solve(self, mover: int, waiter: int, taken: int, sketch: int, side: int) -> int | None:
        reach, surveyor = self._reach, self._surveyor
        one, other = surveyor.regions(sketch)
        position = mover, waiter, one | other
        if position in self._known:
            return self._known[position]
        lifted, enter = sketch ^ surveyor.leave[side][mover], surveyor.enter[side]
        sign = 1 if side else -1
        ranked = []
        for move in spaces(reach(mover, taken)):
            if not reach(waiter, taken | 1 << move):
                return move
            ranked.append((sign * surveyor.lead(lifted ^ enter[move], FULL_SIGHT), move))
        self._budget.spend(1 + len(ranked))
        win = None
        for _, move in sorted(ranked):
            if self._solve(waiter, move, taken | 1 << move, lifted ^ enter[move], 1 - side) is None:
                win = move
                break
        self._known[position] = win
        return win
