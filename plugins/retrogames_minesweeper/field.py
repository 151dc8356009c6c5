"""A board's shape. Squares are numbered from 0 in reading order, and named like c12."""

from dataclasses import dataclass
from functools import lru_cache

ROWS = "abcdefghijklmnopqrstuvwxyz"


@dataclass(frozen=True)
class Field:
    width: int
    height: int
    mines: int

    @property
    def squares(self) -> range:
        return range(self.width * self.height)

    @property
    def around(self) -> list[list[int]]:
        """The neighbours of each square."""
        return _neighbours(self.width, self.height)

    def name(self, square: int) -> str:
        return f"{ROWS[square // self.width]}{square % self.width + 1}"

    def square(self, name: str) -> int | None:
        return _squares_by_name(self).get(name)


@lru_cache(maxsize=8)
def _neighbours(width: int, height: int) -> list[list[int]]:
    return [
        [
            row * width + column
            for row in range(max(0, y - 1), min(height, y + 2))
            for column in range(max(0, x - 1), min(width, x + 2))
            if (column, row) != (x, y)
        ]
        for y in range(height)
        for x in range(width)
    ]


@lru_cache(maxsize=8)
def _squares_by_name(field: Field) -> dict[str, int]:
    return {field.name(square): square for square in field.squares}
