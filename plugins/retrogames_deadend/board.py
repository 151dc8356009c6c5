"""One game on one board: whose turn it is, where they may go, and who is out."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from retrogames_deadend.streets import Streets, spaces, streets


@dataclass(frozen=True)
class Board:
    size: int
    paths: tuple[tuple[str, ...], ...]  # Each seat's arrows, oldest first; the last one flashes.
    seat: int  # To move or, at the end, the last to have placed an arrow.
    out: tuple[int, ...] = ()  # In the order in which they reached a dead end.

    @property
    def streets(self) -> Streets:
        return streets(self.size)

    @cached_property
    def taken(self) -> int:
        return sum(map(self.streets.mask_named.__getitem__, chain(*self.paths)))

    @property
    def filled(self) -> int:
        return sum(map(len, self.paths))

    @property
    def full(self) -> bool:
        return self.filled == len(self.streets.names)

    @property
    def over(self) -> bool:
        return len(self.out) >= (len(self.paths) - 1 or 1)

    @property
    def winner(self) -> int | None:
        """The last player left. A lone player wins only by filling the board."""
        return self.seat if self.over and (len(self.paths) > 1 or self.full) else None

    def choices(self, seat: int) -> int:
        town = self.streets
        if self.paths[seat]:
            return town.reach(town.space_named[self.paths[seat][-1]], self.taken)
        return town.openings([town.space_named[path[0]] for path in self.paths if path], self.taken)

    def lanes(self, mask: int) -> list[str]:
        names = self.streets.names
        return [names[space] for space in spaces(mask)]

    def moves(self) -> list[str]:
        return [] if self.over else self.lanes(self.choices(self.seat))

    def newest(self, seat: int) -> int | None:
        """The space of the seat's newest arrow."""
        return self.streets.space_named[self.paths[seat][-1]] if self.paths[seat] else None

    def owner(self, name: str) -> int | None:
        return next((seat for seat, path in enumerate(self.paths) if name in path), None)

    def rivals(self) -> list[int]:
        """The others who are still in, in the order in which they will move."""
        seats = [(self.seat + step) % len(self.paths) for step in range(1, len(self.paths))]
        return [seat for seat in seats if seat not in self.out]

    def barriers(self, seat: int) -> int:
        """The arrow that bars the seat's road, if any; at a dead end, all those that shut it in."""
        town, arrow = self.streets, self.newest(seat)
        if arrow is None:
            return 0
        road = town.reach(arrow, 0)
        if not self.choices(seat):
            return road & town.crossing[arrow]
        x, y, way = town.places[arrow]
        ahead = [s for s in spaces(road & self.taken) if town.places[s][2] == way]
        ahead.sort(key=lambda s: abs(town.places[s][0] - x) + abs(town.places[s][1] - y))
        return 1 << ahead[0] if ahead else 0

    def place(self, name: str) -> Board:
        """Put down a legal arrow and pass the turn; whoever then has no move drops out."""
        paths = list(self.paths)
        paths[self.seat] += (name,)
        out, taken = self.out, self.taken | self.streets.mask_named[name]
        for step in range(1, len(paths) + 1):
            if (seat := (self.seat + step) % len(paths)) in out:
                continue
            placed = Board(self.size, tuple(paths), seat, out)
            vars(placed)["taken"] = taken  # Or every move would count all the arrows again.
            if placed.over:
                break
            if placed.choices(seat):
                return placed
            out += (seat,)
        return Board(self.size, tuple(paths), self.seat, out)


def empty_board(size: int, players: int, first: int) -> Board:
    return Board(size, ((),) * players, first)
