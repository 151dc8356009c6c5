"""The marks that a lane or an intersection can carry.

Each kind has its own glyphs as well as its own colours, so that none rests on colour alone.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from retrogames import Canvas, Vga
from retrogames_deadend.layout import LABEL, Cell, Layout

HEADS = {"n": "▲", "e": "►", "s": "▼", "w": "◄"}
THIN_ARROWS = {"n": "↑", "e": "→", "s": "↓", "w": "←"}
# A line for a street, and one for an avenue.
SINGLE, DOUBLE, RINGS = "━┃", "═║", "○○"
# By the sides of the cell that a line touches: west 1, east 2, north 4 and south 8.
HEAVY_JOINS, LIGHT_JOINS = " ━━━┃┛┗┻┃┓┏┳┃┫┣╋", " ───│┘└┴│┐┌┬│┤├┼"
SIDES = {(-1, 0): 1, (1, 0): 2, (0, -1): 4, (0, 1): 8}


class Ink(NamedTuple):
    fg: int
    bg: int = Vga.BLACK
    bold: bool = False
    underline: bool = False


class Pen:
    def __init__(self, canvas: Canvas, layout: Layout) -> None:
        self.canvas, self.layout = canvas, layout
        self._joined: dict[Cell, int] = {}

    def copy(self) -> "Pen":
        """One for a new picture, which starts as this one is."""
        pen = Pen(Canvas(self.canvas.width, self.canvas.height, Vga.GREY, Vga.BLACK), self.layout)
        pen.canvas.paste(0, 0, self.canvas)
        pen._joined = dict(self._joined)
        return pen

    def write(self, cell: Cell, text: str, ink: Ink) -> None:
        (column, row), (fg, bg, bold, underline) = cell, ink
        self.canvas.text(column, row, text, fg, bg, bold=bold, underline=underline)

    def fill(self, space: int, ink: Ink) -> None:
        """Widen an avenue's lane, since a column is half as thick as a row."""
        way, padding = self.layout.ways[space], self.layout.padding
        if way in "ns":
            left = 1 if padding or way == "s" else 0
            for column, row in self.layout.lanes[space]:
                self.write((column - left, row), " " * (2 + padding), ink)

    def strip(self, cells: Sequence[Cell], glyphs: str, ink: Ink) -> None:
        """A glyph for each cell of a straight line."""
        if cells[0][1] == cells[-1][1]:
            self.write(min(cells), glyphs if cells[0] < cells[-1] else glyphs[::-1], ink)
        else:
            for cell, glyph in zip(cells, glyphs, strict=True):
                self.write(cell, glyph, ink)

    def line(self, space: int, lines: str, ink: Ink) -> None:
        lane = self.layout.lanes[space]
        self.strip(lane, lines[self.layout.ways[space] in "ns"] * len(lane), ink)

    def arrow(self, space: int, cells: Sequence[Cell], tag: str, lines: str, ink: Ink) -> None:
        """A long arrow has a longer head."""
        way = self.layout.ways[space]
        head = HEADS[way] * min(3, 1 + len(cells) // (6 if way in "ns" else 13))
        self.strip(cells, head.rjust(len(cells), lines[way in "ns"]), ink)
        self.tag(space, tag, ink)

    def tag(self, space: int, tag: str, ink: Ink) -> None:
        layout = self.layout
        place = layout.label_place(space, 1) if layout.is_short(space) else layout.lanes[space][0]
        self.write(place, tag, ink)

    def way_out(self, space: int, ink: Ink) -> None:
        lane, way = self.layout.lanes[space], self.layout.ways[space]
        arrow = THIN_ARROWS[way]
        self.fill(space, ink)
        spaced = arrow if way in "ns" else f"{arrow} "
        glyphs = arrow.ljust(len(lane)) if self.layout.compact else spaced * len(lane)
        self.strip(lane, glyphs[: len(lane)][::-1], ink)
        if not self.layout.compact:
            self.label(space, self.layout.streets.names[space], ink)

    def apart(self, space: int, text: str) -> str:
        """A label with a gap between it and its arrow, where there is room for one."""
        way = self.layout.ways[space]
        if way in "ew":
            return f" {text} " if len(self.layout.lanes[space]) >= len(text) + 6 else text
        if len(text) >= LABEL:
            return text
        return f" {text}" if way == "n" else f"{text} "

    def label(self, space: int, text: str, ink: Ink) -> None:
        text = self.apart(space, text)
        self.write(self.layout.label_place(space, len(text)), text, ink)

    def dashes(self, cells: Sequence[Cell], way: str, ink: Ink) -> None:
        """The dots between a street's dashes show that the lane is still open."""
        self.strip(cells, (("╏" if way in "ns" else "·━") * len(cells))[: len(cells)], ink)

    def join(self, cells: Sequence[Cell], ink: Ink, joins: str = HEAVY_JOINS) -> None:
        """A line through all but the two end cells, which merges with those that it meets."""
        for (before, cell), (_, after) in pairwise(pairwise(cells)):
            sides = self._joined.get(cell, 0)
            for x, y in before, after:
                sides |= SIDES[x - cell[0], y - cell[1]]
            self._joined[cell] = sides
            self.write(cell, joins[sides], ink)
