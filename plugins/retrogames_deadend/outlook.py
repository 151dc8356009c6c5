"""What lies ahead of two drivers: the room after each move, and all that they can ever reach.

`Roads` are the open spaces as four numbers, one for each direction. Each holds a grid for each
driver, a bit an intersection. Python takes little longer over a long number than a short one, so
all the moves of a position are judged at once, on copies of the grids laid end to end.
"""

from __future__ import annotations

from functools import cache

from retrogames_deadend.evaluation import FULL_SIGHT, on_grid, spread, worths
from retrogames_deadend.streets import Streets, spaces

Roads = list[int]


class Outlook:
    def __init__(self, streets: Streets) -> None:
        self._streets = streets
        self._row = row = streets.size + 1
        self._grid = grid = row * row
        places = on_grid(streets)
        self._way = [way for way, _, _ in places]
        self._tip = [1 << tip for _, _, tip in places]
        self._bits = [(1 | 1 << grid) << tail for _, tail, _ in places]
        # By the number of moves: a bit for each move, and what each driver's copy covers.
        counts = range(2 * row + streets.size)
        self._each = [sum(1 << 2 * grid * n for n in range(count)) for count in counts]
        self._copies = [self._copies_for(count) for count in counts]
        self._worth = worths(streets)

    def _copies_for(self, moves: int) -> list[tuple[int, int]]:
        grid = self._grid
        first = sum((1 << grid) - 1 << way * 2 * grid * moves for way in range(4))
        return [(first << 2 * n * grid, first << (2 * n + 1) * grid) for n in range(moves)]

    def roads(self, taken: int) -> Roads:
        roads = [0] * 4
        for space in spaces(self._streets.everywhere ^ taken):
            roads[self._way[space]] |= self._bits[space]
        return roads

    def fill(self, roads: Roads, space: int) -> Roads:
        roads = roads[:]
        roads[self._way[space]] ^= self._bits[space]
        return roads

    def leads(self, moves: list[int], waiter: int, roads: Roads) -> list[int]:
        """After each move, the worth of the mover's room less that of the waiter's."""
        ways, bits, tips, grid = self._way, self._bits, self._tip, self._grid
        each = self._each[len(moves)]
        north, east, south, west = roads
        copies, arrows, layer = [north * each, east * each, south * each, west * each], [0] * 4, 0
        arrows[ways[waiter]] = tips[waiter] * each << grid
        for move in moves:
            way = ways[move]
            copies[way] ^= bits[move] << layer
            arrows[way] |= tips[move] << layer
            layer += 2 * grid
        found, worth = spread(copies, arrows, self._row, layer, FULL_SIGHT), self._worth
        return [
            worth[(found & mine).bit_count()] - worth[(found & theirs).bit_count()]
            for mine, theirs in self._copies[len(moves)]
        ]

    def regions(self, mover: int, waiter: int, roads: Roads) -> tuple[int, int]:
        """For each driver, a bit for every open space that they could reach with nobody about."""
        row, grid, arrows = self._row, self._grid, [0] * 4
        arrows[self._way[mover]] = self._tip[mover]
        arrows[self._way[waiter]] |= self._tip[waiter] << grid
        north, east, south, west = arrows
        left_north, left_east, left_south, left_west = roads
        while north or east or south or west:
            on_street, on_avenue = east | west, north | south
            left_north ^= (north := (north | on_street) & left_north)
            left_east ^= (east := (east | on_avenue) & left_east)
            left_south ^= (south := (south | on_street) & left_south)
            left_west ^= (west := (west | on_avenue) & left_west)
            north, east, south, west = north >> row, east << 1, south << row, west >> 1
        found = (roads[0] ^ left_north) << 2 * grid | roads[1] ^ left_east
        found = (found << 2 * grid | roads[2] ^ left_south) << 2 * grid | roads[3] ^ left_west
        mine, theirs = self._copies[1][0]
        return found & mine, (found & theirs) >> grid


@cache
def outlook(streets: Streets) -> Outlook:
    return Outlook(streets)
