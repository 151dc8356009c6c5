"""The solver: who wins a duel when both drivers play perfectly.

A position is known by its two flashing arrows and only those open spaces that either driver can
still reach, so lines that differ in dead parts of the board are solved once. The moves with the
greatest lead in room are tried first. Once the drivers are apart, the longer path wins.

Where that would take too long, it solves an easier game, in which a lead of more than some margin
counts as a win. It widens the margin and solves again, until the result rests on no margin at all
or the work runs out.
"""

from __future__ import annotations

from contextlib import suppress
from math import exp, inf, log
from typing import NamedTuple

from retrogames_deadend.budget import Budget, Spent
from retrogames_deadend.outlook import Roads, outlook
from retrogames_deadend.streets import Streets, spaces

LOST, BEHIND, AHEAD, WON = -2, -1, 1, 2  # For the mover. Only the outer two are proved.
STEP = 13  # By which the margin widens.
FEW_SPACES = 46  # With more in play, lines are too long to follow until one side leads,
FADE = 3.5  # so the margin narrows along them: by this times the logarithm of each choice.
SHORT_RACE = 24  # With more spaces each, it is quicker to play on than to find a longest path.


class Opinion(NamedTuple):
    move: int
    chance: float  # Of the mover's winning.
    proved: bool


class Known:
    """What has been found out about a position."""

    __slots__ = "lead", "ranked", "result", "round"

    def __init__(self, ranked: list[tuple[int, int]], result: int = BEHIND) -> None:
        self.ranked = ranked  # Each move after its lead. A move that won comes first.
        self.lead = ranked[0][0]
        self.result, self.round = result, 0


class Solver:
    def __init__(self, streets: Streets, budget: Budget) -> None:
        self._reach, self._budget, self._outlook = streets.reach, budget, outlook(streets)
        self._by_taken: dict[tuple[int, int, int], Known] = {}
        self._by_region: dict[tuple[int, int, int], Known] = {}
        self._round, self._fade = 0, 0.0

    def winning_move(self, mover: int, waiter: int, taken: int) -> int | None:
        """A move that wins against any defence, or None if every move loses."""
        roads, moves = self._outlook.roads(taken), list(spaces(self._reach(mover, taken)))
        self._fade = 0
        ranked = [move for _, move in self._rank(moves, waiter, roads)]
        tried = self._try(ranked, waiter, taken, roads, inf)
        return next((move for result, _, move in tried if result == WON), None)

    def opinion(self, mover: int, waiter: int, taken: int, moves: list[int]) -> Opinion:
        """The best of `moves`, once that is proved or the budget's allowance is spent.

        That is the last move to have won a round or, if none has, the hardest to beat.
        """
        roads = self._outlook.roads(taken)
        mine, theirs = self._outlook.regions(mover, waiter, roads)
        self._fade = FADE if (mine | theirs).bit_count() > FEW_SPACES else 0
        best, result, margin, has_won = moves[0], BEHIND, 0, False
        with suppress(Spent):
            while abs(result) != WON:
                wider = margin + max(STEP, margin // 8)
                tried = self._try(sorted(moves, key=best.__ne__), waiter, taken, roads, wider)
                (result, _, move), margin = max(tried), wider
                has_won = result >= AHEAD or (has_won and tried[0][0] != LOST)
                if result >= AHEAD or not has_won:
                    best = move
        if abs(result) == WON:
            return Opinion(best, float(result == WON), proved=True)
        # Fitted to who goes on to win. A margin that fades says little until it is wide.
        sureness = (margin / 140) ** 2 if self._fade else margin / 48
        return Opinion(best, 1 / (1 + exp(-result * sureness)), proved=False)

    def _try(
        self, moves: list[int], waiter: int, taken: int, roads: Roads, margin: float
    ) -> list[tuple[int, int, int]]:
        """One round: the result, the work and the move, for each move until one wins."""
        self._round += 1
        tried = []
        for move in moves:
            spent, filled = self._budget.spent, self._outlook.fill(roads, move)
            result = -self._solve(waiter, move, taken | 1 << move, filled, margin)
            tried.append((result, self._budget.spent - spent, move))
            if result >= AHEAD:
                break
        return tried

    def _solve(self, mover: int, waiter: int, taken: int, roads: Roads, margin: float) -> int:
        fill = self._outlook.fill
        known = self._by_taken.get((mover, waiter, taken))
        if known is None:
            choices = self._reach(mover, taken)
            if not choices:
                return LOST
            if not choices & choices - 1:  # One move is quicker to play than to look up.
                move = choices.bit_length() - 1
                return -self._solve(waiter, move, taken | choices, fill(roads, move), margin)
            known = self._meet(mover, waiter, taken, roads, list(spaces(choices)))
            self._by_taken[mover, waiter, taken] = known
        if known.round == self._round or abs(known.result) == WON:
            return known.result
        if abs(known.lead) > margin:
            return AHEAD if known.lead > 0 else BEHIND
        self._budget.spend(1)
        ranked, result = known.ranked, LOST
        onward = margin - self._fade * log(len(ranked))
        for at, (lead, move) in enumerate(ranked):
            if lead < -margin:
                result = BEHIND
                continue
            answer = self._solve(waiter, move, taken | 1 << move, fill(roads, move), onward)
            result = max(result, -answer)
            if result >= AHEAD:
                ranked.insert(0, ranked.pop(at))
                break
        known.result, known.round = result, self._round
        return result

    def _meet(self, mover: int, waiter: int, taken: int, roads: Roads, moves: list[int]) -> Known:
        if self._fade:  # On an open board, next to nothing is out of reach.
            return Known(self._rank(moves, waiter, roads))
        mine, theirs = self._outlook.regions(mover, waiter, roads)
        self._budget.spend(2)
        position = mover, waiter, mine | theirs
        if position not in self._by_region:
            if mine & theirs or min(mine.bit_count(), theirs.bit_count()) > SHORT_RACE:
                self._by_region[position] = Known(self._rank(moves, waiter, roads))
            else:
                self._by_region[position] = Known([(0, 0)], self._race(mover, waiter, taken))
        return self._by_region[position]

    def _rank(self, moves: list[int], waiter: int, roads: Roads) -> list[tuple[int, int]]:
        self._budget.spend(len(moves))
        leads = self._outlook.leads(moves, waiter, roads)
        return sorted(zip(leads, moves, strict=True), reverse=True)

    def _race(self, mover: int, waiter: int, taken: int) -> int:
        """Apart, the mover wins with a path longer than any that the other has."""
        length = 1
        while self._lasts(mover, taken, length):
            if not self._lasts(waiter, taken, length):
                return WON
            length += 1
        return LOST

    def _lasts(self, arrow: int, taken: int, length: int) -> bool:
        moves = self._reach(arrow, taken)
        if length == 1:
            return bool(moves)
        if moves & moves - 1:
            self._budget.spend(1)
        while moves:
            move = moves.bit_length() - 1
            if self._lasts(move, taken | 1 << move, length - 1):
                return True
            moves ^= 1 << move
        return False
