"""How well a driver stands: their room, the spaces on which they might be some moves from now.

Counting legal moves says next to nothing about who will win. Room shrinks long before the dead
end, as soon as the roads ahead stop leading anywhere. It is only an estimate, made for every driver
at once on a sketch of the board, and never decides what is legal.

A sketch is one number holding eight layers: the open spaces for each direction, then the flashing
arrows for each direction. A layer has a copy of the grid for each driver, a bit an intersection.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from math import log

from retrogames_deadend.streets import STEPS, Streets, spaces

WAYS = "nesw"
SCALE = 100
FULL_SIGHT = 5  # Looking further costs more than it tells.


class Surveyor:
    def __init__(self, streets: Streets, drivers: int) -> None:
        self._row = row = streets.size + 1
        grid = row * row
        self._layer = layer = grid * drivers
        self._whole_layer = (1 << layer) - 1
        every_copy = sum(1 << grid * driver for driver in range(drivers))
        self._open = [every_copy << way * layer + tail for way, tail, _ in on_grid(streets)]
        pointed_at = [(4 + way) * layer + tip for way, _, tip in on_grid(streets)]
        # A move is `sketch ^ leave[driver][arrow] ^ enter[driver][move]`.
        self.leave = [[1 << bit + grid * driver for bit in pointed_at] for driver in range(drivers)]
        self.enter = [
            [arrow | space for arrow, space in zip(arrows, self._open, strict=True)]
            for arrows in self.leave
        ]
        first_copy = sum((1 << grid) - 1 << way * layer for way in range(4))
        self._mine, *self._theirs = (first_copy << grid * driver for driver in range(drivers))
        self._worth = worths(streets)
        self._weight = max(1, drivers - 1)
        self._everywhere = streets.everywhere

    def sketch(self, arrows: Sequence[int], taken: int) -> int:
        roads = sum(self._open[space] for space in spaces(self._everywhere ^ taken))
        return roads | sum(self.leave[driver][arrow] for driver, arrow in enumerate(arrows))

    def rooms(self, sketch: int, sight: int) -> list[int]:
        found = self._spread(sketch, sight)
        return [(found & copy).bit_count() for copy in (self._mine, *self._theirs)]

    def lead(self, sketch: int, sight: int) -> int:
        """The first driver's room after `sight` moves, set against the others' average."""
        found, worth, theirs = self._spread(sketch, sight), self._worth, 0
        for copy in self._theirs:
            theirs += worth[(found & copy).bit_count()]
        return worth[(found & self._mine).bit_count()] * self._weight - theirs

    def _spread(self, sketch: int, sight: int) -> int:
        layer, whole = self._layer, self._whole_layer
        roads = (
            sketch & whole,
            (sketch := sketch >> layer) & whole,
            (sketch := sketch >> layer) & whole,
            (sketch := sketch >> layer) & whole,
        )
        arrows = (
            (sketch := sketch >> layer) & whole,
            (sketch := sketch >> layer) & whole,
            (sketch := sketch >> layer) & whole,
            sketch >> layer,
        )
        return spread(roads, arrows, self._row, layer, sight)


def on_grid(streets: Streets) -> list[tuple[int, int, int]]:
    """For each space: its direction, and the intersections that it leaves and points to."""
    row = streets.size + 1
    return [
        (WAYS.index(way), y * row + x, (y + STEPS[way][1]) * row + x + STEPS[way][0])
        for x, y, way in streets.places
    ]


def worths(streets: Streets) -> list[int]:
    """What each amount of room is worth. One space matters most to a driver who has few."""
    return [round(SCALE * log(1 + room)) for room in range(len(streets.places) + 1)]


def spread(roads: Sequence[int], arrows: Sequence[int], row: int, layer: int, sight: int) -> int:
    """The four layers of arrows after `sight` moves, each driver having taken every way."""
    open_north, open_east, open_south, open_west = roads
    north, east, south, west = arrows
    for _ in range(sight):
        # Drive on one block, or not. Longer drives cost more to follow than they tell.
        north |= (north & open_north) >> row
        east |= (east & open_east) << 1
        south |= (south & open_south) << row
        west |= (west & open_west) >> 1
        on_street, on_avenue = east | west, north | south
        north = ((north | on_street) & open_north) >> row
        east = ((east | on_avenue) & open_east) << 1
        south = ((south | on_street) & open_south) << row
        west = ((west | on_avenue) & open_west) >> 1
    return ((north << layer | east) << layer | south) << layer | west


@lru_cache(maxsize=6)
def surveyor(streets: Streets, drivers: int) -> Surveyor:
    return Surveyor(streets, drivers)
