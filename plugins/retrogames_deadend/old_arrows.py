"""The streets, and the arrows that lie behind each driver.

A board has up to 288, so a picture is kept of all but the last few, and those are added to it.
"""

from collections.abc import Iterable
from functools import cache, lru_cache

from retrogames import Canvas, Vga
from retrogames_deadend.board import Board
from retrogames_deadend.colours import BANDS, blend
from retrogames_deadend.lanes import SINGLE, Ink, Pen
from retrogames_deadend.layout import Layout
from retrogames_deadend.streets import spaces

SMALL_DIGITS = "₁₂₃₄₅₆"
ROAD = 0x808080
BATCH = 6  # Arrows from one kept picture to the next.


def with_arrows(
    layout: Layout,
    colours: tuple[int, ...],
    old: Board,
    marked: int,
    dashed: Iterable[tuple[int, int]] = (),
) -> Pen:
    """A new picture of every arrow of `old`. Each of `dashed` is a space and its colour."""
    town, rounds, step = layout.streets, max(map(len, old.paths)), BATCH // len(colours)
    kept_rounds = max(0, rounds - 1) // step * step
    kept = Board(old.size, tuple([path[:kept_rounds] for path in old.paths]), 0)
    pen = (_kept(layout, colours, kept) if kept_rounds else _empty(layout)).copy()
    dashes = dict(dashed)
    seats = _disturbed(layout, kept, {*spaces(marked & ~kept.taken), *dashes})
    for space in filter(layout.shares_a_row, seats):  # It may now be shorter.
        for cell in layout.roads[space][1:-1]:
            pen.write(cell, " ", Ink(ROAD))
    for space, colour in dashes.items():
        pen.dashes(layout.roads[space], layout.ways[space], Ink(colour))
    for number in range(kept_rounds, rounds):
        for seat, path in enumerate(old.paths):
            if number < len(path):
                before, space = town.space_named[path[number - 1]], town.space_named[path[number]]
                if number and town.crossing[before] >> space & 1:
                    pen.join(layout.link(before, space), _faded(colours[seat]))
                seats[space] = seat
    for space, seat in seats.items():
        cells = layout.arrow_cells(space, marked)
        pen.arrow(space, cells, SMALL_DIGITS[seat], SINGLE, _faded(colours[seat]))
    return pen


def _disturbed(layout: Layout, kept: Board, new: set[int]) -> dict[int, int]:
    """The kept arrows that something new lies under or shares a row with, and their seats."""
    town = layout.streets
    near = new | {town.oncoming(space) for space in new if layout.shares_a_row(space)}
    owners = {space: kept.owner(town.names[space]) for space in near if kept.taken >> space & 1}
    return {space: seat for space, seat in owners.items() if seat is not None}


@lru_cache(maxsize=8)
def _kept(layout: Layout, colours: tuple[int, ...], old: Board) -> Pen:
    return with_arrows(layout, colours, old, old.taken)


@cache
def _faded(colour: int) -> Ink:
    return Ink(blend(colour, Vga.BLACK, 0.12))


@lru_cache(maxsize=2)
def _empty(layout: Layout) -> Pen:
    pen = Pen(Canvas(layout.width, layout.height, ROAD, Vga.BLACK), layout)
    for x in range(layout.size + 1):
        for cell, label in layout.labels(x, x):
            pen.write(cell, label, Ink(Vga.GREY))
    bands = [blend(band, Vga.BLACK, 0.25) for band in BANDS]
    for x in range(layout.size):
        for y in range(layout.size):
            pen.canvas.part(*layout.buildings(x, y), bands[max(0, x - 2, y - 2)]).fill("░")
    for space, lane in enumerate(layout.lanes):
        dots = "·".ljust(len(lane)) if layout.compact else ("· " * len(lane))[: len(lane)]
        pen.strip(lane, dots if layout.ways[space] in "ew" else "·" * len(lane), Ink(ROAD))
    return pen
