"""The search for a tour: one path that fills every open space.

A plan gives every open space, and the flashing arrow, a successor of its own that it could drive
to today. The last space's successor is the flashing arrow, so a plan is a set of loops. Every tour
is a plan, so where there is no plan there is no tour. A plan is a tour once it is a single loop
that never drives past a space that it has already filled.
"""

from __future__ import annotations

from dataclasses import dataclass
from itertools import count

from retrogames import Chance
from retrogames_deadend.budget import Budget
from retrogames_deadend.streets import Streets, spaces

NOWHERE = -1


class _Stale(Exception):
    """This attempt has met too many dead ends; a fresh one has a better chance."""


@dataclass
class Plan:
    streets: Streets
    head: int
    taken: int
    reach: list[int]
    after: list[int]
    before: list[int]

    @property
    def open(self) -> int:
        return self.streets.everywhere ^ self.taken

    def options(self, space: int) -> int:
        return self.reach[space] if space == self.head else self.reach[space] | 1 << self.head

    def link(self, space: int, successor: int) -> None:
        self.after[space], self.before[successor] = successor, space

    def unlink(self, space: int) -> None:
        self.before[self.after[space]] = NOWHERE
        self.after[space] = NOWHERE

    def adopt(self, orphan: int, *, nearby: bool) -> bool:
        """Find a space a successor, moving others along to make room: an augmenting path."""
        seen, queue, claimant = 0, [orphan], {}
        for space in queue:
            fresh = self.options(space) & ~seen
            if nearby:
                fresh &= self.streets.crossing[space]
            seen |= fresh
            for successor in spaces(fresh):
                claimant[successor] = space
                if self.before[successor] != NOWHERE:
                    queue.append(self.before[successor])
                    continue
                while successor != NOWHERE:
                    space = claimant[successor]
                    released = self.after[space]
                    self.link(space, successor)
                    successor = released
                return True
        return False

    def mend(self, orphans: list[int]) -> bool:
        """Driving past a space ties the order of a tour, so that comes second."""
        far = [space for space in orphans if not self.adopt(space, nearby=True)]
        return all(self.adopt(space, nearby=False) for space in far)

    def place(self, move: int) -> Plan | None:
        taken = self.taken | 1 << move
        plan = Plan(self.streets, move, taken, self.reach[:], self.after[:], self.before[:])
        plan.unlink(self.head)
        orphans = []
        for space in spaces(plan.open | 1 << move):
            if plan.reach[space] >> move & 1:
                plan.reach[space] = self.streets.reach(space, taken)
            if not plan.options(space) >> plan.after[space] & 1 or plan.after[space] == move:
                plan.unlink(space)
                orphans.append(space)
        plan.before[self.head] = NOWHERE
        return plan if plan.mend(orphans) else None

    def connected(self) -> bool:
        seen = frontier = self.reach[self.head]
        while frontier:
            found = 0
            for space in spaces(frontier):
                found |= self.reach[space]
            frontier = found & ~seen
            seen |= found
        return seen == self.open

    def loop(self, start: int) -> list[int]:
        loop = [start]
        while (space := self.after[loop[-1]]) != start:
            loop.append(space)
        return loop

    def join_loops(self) -> None:
        """Two loops become one when a space of each can take the other's successor."""
        left = self.open & ~sum(1 << space for space in self.loop(self.head))
        while left:
            loop = self.loop(left.bit_length() - 1)
            members = sum(1 << space for space in loop)
            left &= ~members
            swaps = (
                (space, self.before[successor])
                for near in (self.streets.crossing, self.reach)
                for space in loop
                for successor in spaces(self.reach[space] & near[space] & ~members)
                if self.options(self.before[successor]) >> self.after[space] & 1
            )
            if swap := next(swaps, None):
                one, other = swap
                ones, others = self.after[one], self.after[other]
                self.link(one, others)
                self.link(other, ones)

    def tour(self) -> list[int] | None:
        loop, taken = self.loop(self.head), self.taken
        if len(loop) <= self.open.bit_count():
            return None
        for space in loop[:-1]:
            if not self.streets.reach(space, taken) >> self.after[space] & 1:
                return None
            taken |= 1 << self.after[space]
        return loop[1:]


def find_tour(streets: Streets, path: list[int], budget: Budget) -> list[int] | None:
    """A full board's path that begins with `path`, or None if there is proved to be none."""
    taken, total = sum(1 << space for space in path), len(streets.names)
    reach = [streets.reach(space, taken) for space in range(total)]
    hopeless: set[tuple[int, int]] = set()
    patience = 0

    def extend(plan: Plan) -> list[int] | None:
        nonlocal patience
        budget.spend(plan.open.bit_count())
        plan.join_loops()
        if (tour := plan.tour()) is not None:
            return tour
        if not plan.connected():
            return None
        planned = plan.after[plan.head]
        for move in sorted(chance.shuffled(spaces(plan.reach[plan.head])), key=planned.__ne__):
            position = move, plan.taken | 1 << move
            if position not in hopeless and (placed := plan.place(move)):
                if (tour := extend(placed)) is not None:
                    return [move, *tour]
                hopeless.add(position)
        patience -= 1
        if patience < 0:
            raise _Stale
        return None

    for attempt in count():
        chance, patience = Chance("tour", attempt), 20
        budget.spend(total)
        plan = Plan(streets, path[-1], taken, reach, [NOWHERE] * total, [NOWHERE] * total)
        if not plan.mend([plan.head, *chance.shuffled(spaces(plan.open))]):
            break
        try:
            tour = extend(plan)
        except _Stale:
            continue
        return None if tour is None else path + tour
    return None
