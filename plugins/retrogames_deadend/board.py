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
        return len(self.out) >= max(1, len(self.paths) - 1)

    @property
    def winner(self) -> int | None:
        """The last player left. A lone player wins only by filling the board."""
        return self.seat if self.over and (len(self.paths) > 1 or self.full) else None

    def choices(self, seat: int) -> int:
        named = self.streets.space_named
        if self.paths[seat]:
            return self.streets.reach(named[self.paths[seat][-1]], self.taken)
        return self.streets.openings([named[path[0]] for path in self.paths if path], self.taken)

    def moves(self) -> list[str]:
        names = self.streets.names
        return [] if self.over else [names[space] for space in spaces(self.choices(self.seat))]

    def place(self, name: str) -> Board:
        """Put down a legal arrow and pass the turn; whoever then has no move drops out."""
        paths = list(self.paths)
        paths[self.seat] += (name,)
        out = self.out
        for step in range(1, len(paths) + 1):
            placed = Board(self.size, tuple(paths), (self.seat + step) % len(paths), out)
            if placed.over:
                break
            if placed.seat not in out:
                if placed.choices(placed.seat):
                    return placed
                out += (placed.seat,)
        return Board(self.size, tuple(paths), self.seat, out)


def empty_board(size: int, players: int, first: int) -> Board:
    return Board(size, ((),) * players, first)
