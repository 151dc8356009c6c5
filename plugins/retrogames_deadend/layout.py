"""Where each lane lies on the screen, as large as there is room for.

Traffic keeps to the right. A street has a row for each direction if the height allows; otherwise
the layout is compact, and the two lanes share one row, each starting from its own end.
"""

from __future__ import annotations

from functools import cache, lru_cache
from itertools import pairwise

from retrogames_deadend.streets import AVENUES, STEPS, spaces, streets

Cell = tuple[int, int]  # Column and row.

LABEL = 5  # The most columns of the words beside an avenue's lane.
ROOMY_BLOCK = 9  # With blocks this wide, the avenues are widened as well.


class Layout:
    def __init__(self, size: int, width: int, height: int) -> None:
        self.size, self.streets = size, streets(size)
        rows = height - 1  # The first has the avenues' letters.
        self.compact = rows < 3 * size + 2
        # From a street's westbound row to its eastbound one.
        self.street_gap = 0 if self.compact else 2 if rows >= 8 * size + 3 else 1
        self.down = (rows - self.street_gap - 1) // size
        # `avenue_gap` is the same for columns; `padding` widens an avenue's lanes on both sides.
        for self.avenue_gap, self.padding, least in (3, 1, ROOMY_BLOCK), (2, 0, 6), (1, 0, 0):
            margin = 1 if self.compact else LABEL
            self.left = 2 if self.compact else margin
            self.across = (width - self.left - margin - self.avenue_gap - 1) // size
            if self.across - self.avenue_gap - 1 - 2 * self.padding >= least:
                break
        self.down = min(self.down, max(3, self.across * 2 // 3))
        self.across = min(self.across, max(10, self.down * 3))
        self.width = self.left + size * self.across + self.avenue_gap + 1 + margin
        self.height = 2 + size * self.down + self.street_gap
        self.ways = [way for _, _, way in self.streets.places]
        self.link = cache(self._link)
        self.roads = [self._road(*place) for place in self.streets.places]
        self.lanes = [
            road[: len(road) // 2] if self.shares_a_row(space) else road
            for space, road in enumerate(self.roads)
        ]

    def shares_a_row(self, space: int) -> bool:
        return self.compact and self.ways[space] in "ew"

    def arrow_cells(self, space: int, marked: int) -> list[Cell]:
        """In a row that two lanes share, an arrow runs up to the other's dot if that is all."""
        if self.shares_a_row(space) and not marked >> self.streets.oncoming(space) & 1:
            return self.roads[space][:-1]
        return self.lanes[space]

    def is_short(self, space: int) -> bool:
        """An avenue's lane with no room for a player's number, which then stands beside it."""
        return self.ways[space] in "ns" and len(self.lanes[space]) < 3

    def corner(self, x: int, y: int) -> Cell:
        """The north-west cell of an intersection."""
        return self.left + x * self.across, 1 + y * self.down

    def block(self, x: int, y: int) -> tuple[int, int, int, int]:
        """The column, row, width and height of the block south-east of an intersection."""
        column, row = self.corner(x, y)
        avenue, street = self.avenue_gap + 1 + self.padding, self.street_gap + 1
        return (
            column + avenue,
            row + street,
            self.across - avenue - self.padding,
            self.down - street,
        )

    def buildings(self, x: int, y: int) -> tuple[int, int, int, int]:
        """The part of a block that is shaded. Numbers beside short lanes need the rest."""
        left, top, width, height = self.block(x, y)
        inset = 1 if height < 3 and not self.padding else 0
        return left + inset, top, width - 2 * inset, height

    def crossing(self, x: int, y: int) -> tuple[int, int, int, int]:
        column, row = self.corner(x, y)
        width = self.avenue_gap + 1 + 2 * self.padding
        return column - self.padding, row, width, self.street_gap + 1

    def labels(self, x: int, y: int) -> list[tuple[Cell, str]]:
        """An avenue's letter and a street's number, and where they go."""
        column, row = self.corner(x, y)
        return [
            ((column + self.avenue_gap // 2, 0), AVENUES[x]),
            ((max(0, self.left - 4), row + self.street_gap // 2), str(y + 1)),
        ]

    def _road(self, x: int, y: int, way: str) -> list[Cell]:
        """A lane's cells along the whole block, from its tail to its head."""
        column, row = self.corner(x, y)
        left, top, width, height = self.block(x - (way == "w"), y - (way == "n"))
        if way == "e":
            return [(left + at, row + self.street_gap) for at in range(width)]
        if way == "w":
            return [(left + at, row) for at in reversed(range(width))]
        if way == "s":
            return [(column, top + at) for at in range(height)]
        return [(column + self.avenue_gap, top + at) for at in reversed(range(height))]

    def mouth(self, space: int) -> Cell:
        """The cell of its intersection from which a lane starts."""
        (column, row), (dx, dy) = self.roads[space][0], STEPS[self.ways[space]]
        return column - dx, row - dy

    def _link(self, one: int, other: int) -> list[Cell]:
        """Through an intersection, from the head of one lane to the tail of the next, with both."""
        start, end = self.roads[one][-1], self.roads[other][0]
        bend = (end[0], start[1]) if self.ways[one] in "ew" else (start[0], end[1])
        cells = [start]
        for (x, y), (to_x, to_y) in pairwise((start, bend, end)):
            steps = abs(to_x - x) + abs(to_y - y)
            for step in range(1, steps + 1):
                cells.append((x + (to_x - x) * step // steps, y + (to_y - y) * step // steps))
        return cells

    def label_place(self, space: int, width: int) -> Cell:
        """Where words about a lane go: in the middle of a street's, and beside an avenue's."""
        lane, way = self.lanes[space], self.ways[space]
        column, row = lane[len(lane) // 2]
        if way in "ew" and len(lane) < width + 2:  # Over the block, on the lane's own side.
            below = row == 1 or (way == "e" and row < self.height - 1)
            road = self.roads[space]
            return min(road)[0] + (len(road) - width) // 2, row + (1 if below else -1)
        if way in "ew":
            return min(lane)[0] + (len(lane) - width) // 2, row
        if way == "s" and column < width:  # No room in the margin: go across the avenue.
            return column + self.avenue_gap + 2, row
        if way == "n" and column + width >= self.width:
            return column - self.avenue_gap - 1 - width, row
        return (column + 1 if way == "n" else column - width), row

    def space_near(self, column: int, row: int, lit: int) -> int | None:
        """What a click there means. Rows count double, and a lit lane includes its name."""
        for space in spaces(0 if self.compact else lit):
            left, top = self.label_place(space, LABEL)
            if self.ways[space] in "ns" and row == top and left <= column < left + LABEL:
                return space
        distance, _, space = min(
            (min(abs(x - column) + 2 * abs(y - row) for x, y in lane), not lit >> space & 1, space)
            for space, lane in enumerate(self.lanes)
        )
        return space if distance <= 2 else None


@lru_cache(maxsize=4)
def layout_for(size: int, width: int, height: int) -> Layout:
    return Layout(size, width, height)
