"""The map of a board, and the one move generator that the rules and the computer share.

A space is a number, and a set of spaces is a bit mask.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

AVENUES = "abcdefghi"
STEPS = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}
REVERSE = {"n": "s", "e": "w", "s": "n", "w": "e"}

Place = tuple[int, int, str]  # Avenue, street and direction.


class Streets:
    def __init__(self, size: int) -> None:
        self.size = size
        self.places: list[Place] = [
            (x, y, way)
            for x in range(size + 1)
            for y in range(size + 1)
            for way, (dx, dy) in sorted(STEPS.items())
            if 0 <= x + dx <= size and 0 <= y + dy <= size
        ]
        self.names = [f"{AVENUES[x]}{y + 1}{way}" for x, y, way in self.places]
        self.space_named = {name: space for space, name in enumerate(self.names)}
        self.mask_named = {name: 1 << space for space, name in enumerate(self.names)}
        self.space_at = {place: space for space, place in enumerate(self.places)}
        self.everywhere = (1 << len(self.places)) - 1
        # For each space: every space of the intersection that it points to.
        self.crossing = [
            self.mask_at(x + STEPS[way][0], y + STEPS[way][1]) for x, y, way in self.places
        ]
        self._known_drives: dict[Place, list[tuple[int, int]]] = {}
        self._drives = [self._drive(place) for place in self.places]

    def mask_at(self, x: int, y: int, ways: str = "nesw") -> int:
        return sum(1 << self.space_at[x, y, way] for way in ways if (x, y, way) in self.space_at)

    def _drive(self, place: Place) -> list[tuple[int, int]]:
        """For each intersection ahead: its spaces short of a U-turn, and the one straight on."""
        if place in self.space_at and place not in self._known_drives:
            x, y, way = place
            x, y = x + STEPS[way][0], y + STEPS[way][1]
            stop = self.mask_at(x, y, "nesw".replace(REVERSE[way], "")), self.mask_at(x, y, way)
            self._known_drives[place] = [stop, *self._drive((x, y, way))]
        return self._known_drives.get(place, [])

    def oncoming(self, space: int) -> int:
        x, y, way = self.places[space]
        return self.space_at[x + STEPS[way][0], y + STEPS[way][1], REVERSE[way]]

    def reach(self, arrow: int, taken: int) -> int:
        """The open spaces that a player can drive to from their flashing arrow."""
        found = 0
        for choices, straight_on in self._drives[arrow]:
            found |= choices
            if straight_on & taken:
                break
        return found & ~taken

    def road(self, arrow: int, move: int) -> int:
        """The spaces that must be open for a move: itself, and those driven over on the way."""
        road = 1 << move
        for choices, straight_on in self._drives[arrow]:
            if choices >> move & 1:
                break
            road |= straight_on
        return road

    def openings(self, first_arrows: list[int], taken: int) -> int:
        """Where a first arrow may go, given the other players' first arrows."""
        for arrow in first_arrows:
            taken |= self.crossing[arrow]
        return self.everywhere & ~taken


@cache
def streets(size: int) -> Streets:
    return Streets(size)


def spaces(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest
