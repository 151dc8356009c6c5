"""One frame: a grid of cells, and the places on it that answer the mouse."""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import Any, NamedTuple

from retrogames.display.events import Button
from retrogames.display.text import width_of

BOLD, UNDERLINE = 1, 2

Action = Any  # Opaque here: the window that owns a hotspot knows what its action means.

Style = tuple[int, int, int]  # Foreground, background, and BOLD or UNDERLINE.
Area = tuple[int, int, int, int]  # Left, top, right, bottom; the last two are just outside.


class Hotspot:
    """A place that answers the mouse. Its functions get the pointer's place from `origin`.

    `drag` is called as the left button goes down, and as it moves. `release` is called once for
    each press of any button, wherever it ends; if it gives no action, `click` or `double` may.
    """

    __slots__ = ("area", "click", "double", "drag", "origin", "release")

    def __init__(
        self,
        area: Area,
        origin: tuple[int, int],
        click: Action | None = None,
        double: Action | None = None,
        drag: Callable[[int, int], object] | None = None,
        release: Callable[[int, int, Button], object] | None = None,
    ) -> None:
        self.area, self.origin = area, origin
        self.click, self.double, self.drag, self.release = click, double, drag, release

    def holds(self, x: int, y: int) -> bool:
        left, top, right, bottom = self.area
        return left <= x < right and top <= y < bottom


class Press(NamedTuple):
    """A mouse button that is down: where the pointer is now, and the area that it pressed."""

    x: int
    y: int
    button: Button
    area: Area


class Layer(NamedTuple):
    """A part of a frame that shows a cursor: how to draw it, and what lay under it."""

    draw: Callable[[], object]
    keys: Collection[str]  # Those that change nothing outside the frame's layers.
    area: Area
    chars: list[list[str]]
    styles: list[list[Style]]
    cursor: tuple[int, int] | None


class Frame:
    def __init__(self, width: int, height: int, style: Style) -> None:
        self.width, self.height = width, height
        self.chars = [[" "] * width for _ in range(height)]
        self.styles = [[style] * width for _ in range(height)]
        self.hotspots: list[Hotspot] = []
        self.layers: list[Layer] = []
        self.has_wide = False
        self.cursor: tuple[int, int] | None = None  # Where the terminal's own cursor should rest.
        self.press: Press | None = None
        self.flashing: Action | None = None  # Of a key just pressed: its button goes down.

    def add_layer(self, draw: Callable[[], object], keys: Collection[str], area: Area) -> None:
        left, top, right, bottom = area
        if left >= right or top >= bottom:
            left = top = right = bottom = 0
        chars = [row[left:right] for row in self.chars[top:bottom]]
        styles = [row[left:right] for row in self.styles[top:bottom]]
        layer = Layer(draw, keys, (left, top, right, bottom), chars, styles, self.cursor)
        count = len(self.layers)
        draw()
        self.layers[count:] = [layer]  # It draws any that are inside it.

    def redraw_layers(self) -> None:
        """The hotspots are not kept up to date."""
        layers, self.layers, hotspots = self.layers, [], len(self.hotspots)
        for _, _, (left, top, right, _), chars, styles, cursor in reversed(layers):
            self.cursor, columns = cursor, slice(left, right)
            for y, row in enumerate(chars):
                self.chars[top + y][columns], self.styles[top + y][columns] = row, styles[y]
        for layer in layers:
            layer.draw()
        self.layers = layers
        del self.hotspots[hotspots:]

    @property
    def held(self) -> Area | None:
        """The area on which the left button went down, while the pointer is still over it."""
        if self.press is None or self.press.button != "left":
            return None
        x, y, _, area = self.press
        return area if area[0] <= x < area[2] and area[1] <= y < area[3] else None

    def repair_wide_cells(self) -> None:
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
        self.repair_wide_cells()
        return ["".join(row) for row in self.chars]
