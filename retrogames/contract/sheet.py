"""One frame: a grid of cells, and the places on it that answer the mouse."""

from __future__ import annotations

from collections.abc import Callable

from retrogames.contract.text import width_of
from retrogames.contract.view import Action

BOLD, UNDERLINE = 1, 2

Style = tuple[int, int, int]  # Foreground, background, and BOLD or UNDERLINE.
Area = tuple[int, int, int, int]  # Left, top, right, bottom; the last two are just outside.


class Hotspot:
    """`click` acts on release. `drag` gets the pointer's place, on the press and as it moves."""

    __slots__ = ("area", "click", "double", "drag", "origin")

    def __init__(
        self,
        area: Area,
        origin: tuple[int, int],
        click: Action | None,
        double: Action | None,
        drag: Callable[[int, int], object] | None,
    ) -> None:
        self.area, self.origin = area, origin
        self.click, self.double, self.drag = click, double, drag

    def holds(self, x: int, y: int) -> bool:
        left, top, right, bottom = self.area
        return left <= x < right and top <= y < bottom


class Sheet:
    def __init__(self, width: int, height: int, style: Style) -> None:
        self.width, self.height = width, height
        self.chars = [[" "] * width for _ in range(height)]
        self.styles = [[style] * width for _ in range(height)]
        self.hotspots: list[Hotspot] = []
        self.has_wide = False
        self.held: Area | None = None  # The button under a pressed mouse.
        self.struck: Action | None = None  # The action of a key just pressed: its button goes down.

    def copy(self) -> Sheet:
        twin = Sheet.__new__(Sheet)
        vars(twin).update(vars(self))
        twin.chars, twin.styles = (
            list(map(list.copy, self.chars)),
            list(map(list.copy, self.styles)),
        )
        twin.hotspots = list(self.hotspots)
        return twin

    def mend(self) -> None:
        """Blank each half of a wide character whose other half was drawn over or cut off."""
        if not self.has_wide:
            return
        for row in self.chars:
            wide = False
            for x, char in enumerate(row):
                if wide and char:
                    row[x - 1] = " "
                elif not wide and not char:
                    row[x] = " "
                wide = not char.isascii() and width_of(char) == 2
            if wide:
                row[-1] = " "

    def lines(self) -> list[str]:
        self.mend()
        return ["".join(row) for row in self.chars]
