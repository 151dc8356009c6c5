"""Forced wins between two drivers, found without fail and without trying every line.

A hunter traps its prey in N moves if, whatever the prey does, the prey has no move after the
hunter's Nth at the latest. Most of the time there is no trap, and that is quick to prove: the prey
has an escape, a set of ways that lasts even against a hunter who could fill any space at all. Only
the hunter's moves that fall on those ways need a second look.
"""

from __future__ import annotations

from retrogames_deadend.budget import Budget
from retrogames_deadend.streets import Streets, spaces

LONGEST_ESCAPE = 3  # Longer ones are seldom there, and dear to look for.


class Traps:
    def __init__(self, streets: Streets, budget: Budget) -> None:
        self._reach, self._road, self._budget = streets.reach, streets.road, budget
        self._known: dict[tuple[int, int, int, int], int | None] = {}

    def trap(self, hunter: int, prey: int, taken: int, moves: int) -> int | None:
        """The hunter's next move, if it can trap the prey in so many `moves`."""
        if not moves:
            return None
        position = hunter, prey, taken, moves
        if position not in self._known:
            self._budget.spend(1)
            self._known[position] = self._hunt(hunter, prey, taken, moves)
        return self._known[position]

    def _hunt(self, hunter: int, prey: int, taken: int, moves: int) -> int | None:
        threats = self._reach(hunter, taken)
        while threats:
            threat = threats.bit_length() - 1
            threats ^= 1 << threat
            filled = taken | 1 << threat
            replies = self._roomiest(prey, filled)
            for reply in replies if moves <= LONGEST_ESCAPE + 1 else ():
                if (ways := self._escape(reply, filled | 1 << reply, moves - 1)) is not None:
                    threats &= ways | self._road(prey, reply)
                    break
            else:
                if all(
                    self.trap(threat, reply, filled | 1 << reply, moves - 1) is not None
                    for reply in replies
                ):
                    return threat
        return None

    def _escape(self, prey: int, taken: int, moves: int) -> int | None:
        """Spaces that are enough for `moves` moves, though any one is filled before each."""
        if not moves:
            return 0
        needed, shared = 0, -1
        for move in spaces(self._reach(prey, taken)):
            road = self._road(prey, move)
            onward = self._escape(move, taken | 1 << move, moves - 1) if moves > 1 else 0
            if onward is not None:
                needed |= road | onward
                shared &= road | onward
                if not shared:
                    return needed
        return None

    def _roomiest(self, prey: int, taken: int) -> list[int]:
        reach = self._reach
        return sorted(spaces(reach(prey, taken)), key=lambda move: -reach(move, taken).bit_count())
