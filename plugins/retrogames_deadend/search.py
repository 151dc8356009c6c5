"""Alpha-beta search, ever deeper until its allowance is spent.

There are two sides: the computer, and its rivals. Several rivals share one move between them, the
one that hurts most (best-reply search), so the computer still sees several of its own moves ahead.
"""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from retrogames import Chance
from retrogames_deadend.budget import Budget, Spent
from retrogames_deadend.evaluation import FULL_SIGHT, surveyor
from retrogames_deadend.streets import Streets

WHIM = 4  # Moves within this percentage of each other's room may be taken for equal.
WON = 1_000_000  # Less WHIM for each arrow on the board: win soon, lose late.
DECIDED = WON // 2
DRIVER = 9  # A move in the search is `driver << DRIVER | space`; the computer is driver 0.
SPACE = (1 << DRIVER) - 1


class Search:
    def __init__(
        self, streets: Streets, rivals: Sequence[int], taken: int, sight: int, budget: Budget
    ) -> None:
        self._reach, self._taken, self._sight, self._budget = streets.reach, taken, sight, budget
        self._surveyor = surveyor(streets, 1 + len(rivals))
        self._arrows = [0, *rivals]
        self._rivals = range(1, len(self._arrows))
        # All but the computer's own arrow, which may not be down yet.
        self._sketch = self._surveyor.sketch(self._arrows, taken) ^ self._surveyor.leave[0][0]
        # By sketch: the depth searched, the least and most that it is worth, and the best move.
        self._known: dict[int, tuple[int, int, int, int]] = {}
        self._merit = [0] * (len(self._arrows) << DRIVER)

    def at_a_glance(self, moves: Sequence[int]) -> list[int]:
        """The moves, most room first. Equal moves keep their order."""
        lead, enter = self._surveyor.lead, self._surveyor.enter[0]
        self._budget.spend(len(moves))
        return sorted(moves, key=lambda move: -lead(self._sketch ^ enter[move], self._sight))

    def room_after(self, move: int) -> float:
        """The drivers' average room."""
        rooms = self._surveyor.rooms(self._sketch ^ self._surveyor.enter[0][move], FULL_SIGHT)
        return sum(rooms) / len(rooms)

    def best(self, moves: Sequence[int], deepest: int, chance: Chance) -> int:
        """The best of `moves`, which come likeliest first, at up to `deepest` placements."""
        ranked = list(moves)
        whims = {move: chance.below(WHIM) for move in moves}
        with suppress(Spent):
            for depth in range(1, deepest if len(ranked) > 1 else 0):
                best = -WON
                for move in ranked[:]:
                    bar = best - whims[move]
                    if best > -WON and self._after(move, depth, bar, bar + 1) <= bar:
                        continue
                    if (value := self._after(move, depth, bar, WON)) > bar:
                        best = value + whims[move]
                        ranked.remove(move)
                        ranked.insert(0, move)
                    if best > DECIDED:
                        break
                if abs(best) > DECIDED:
                    break
        return ranked[0]

    def _after(self, move: int, depth: int, alpha: int, beta: int) -> int:
        self._arrows[0] = move
        sketch = self._sketch ^ self._surveyor.enter[0][move]
        return -self._value(False, self._taken | 1 << move, sketch, depth, -beta, -alpha)

    def _value(self, mine: bool, taken: int, sketch: int, depth: int, alpha: int, beta: int) -> int:
        """What the position is worth to the side to move, or a bound beyond alpha or beta."""
        first = -1
        if known := self._known.get(sketch):
            searched, least, most, first = known
            if least > DECIDED or (searched >= depth and least >= beta):
                return least
            if most < -DECIDED or (searched >= depth and (most <= alpha or least == most)):
                return most

        reach, arrows, merit, surveyor = self._reach, self._arrows, self._merit, self._surveyor
        moves = []
        for driver in (0,) if mine else self._rivals:
            choices = reach(arrows[driver], taken)
            while choices:
                space = choices.bit_length() - 1
                choices ^= 1 << space
                moves.append(driver << DRIVER | space)
        if not moves:
            return WHIM * taken.bit_count() - WON
        moves.sort(key=merit.__getitem__, reverse=True)
        if first >= 0:
            moves.remove(first)
            moves.insert(0, first)

        best, floor, work = -WON, alpha, 1
        for move in moves:
            driver, space = move >> DRIVER, move & SPACE
            arrow, arrows[driver] = arrows[driver], space
            filled = taken | 1 << space
            drawn = sketch ^ surveyor.leave[driver][arrow] ^ surveyor.enter[driver][space]
            if depth > 1:
                # After the first move, ask only whether a move is better, and how much if it is.
                bar = beta if best == -WON else floor + 1
                value = -self._value(not mine, filled, drawn, depth - 1, -bar, -floor)
                if bar <= value < beta:
                    value = -self._value(not mine, filled, drawn, depth - 1, -beta, -floor)
            elif (not mine or len(arrows) == 2) and not reach(arrows[mine], filled):
                value = WON - WHIM * filled.bit_count()
            else:
                work += 1
                value = surveyor.lead(drawn, self._sight) * (1 if mine else -1)
            arrows[driver] = arrow
            if value > best:
                best, first = value, move
                if best >= beta or best > DECIDED:
                    break
                if best > floor:
                    floor = best
        if best > alpha:
            merit[first] += depth * depth
        exact_or_less = best < beta and best < DECIDED
        self._known[sketch] = (
            depth,
            best if best > alpha else -WON,
            best if exact_or_less else WON,
            first,
        )
        self._budget.spend(work)
        return best
