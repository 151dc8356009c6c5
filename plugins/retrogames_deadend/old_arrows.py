"""The streets, and the arrows that lie behind each driver.

A board has up to 288, so a picture is kept of all but the last few, and those are added to it.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

from retrogames import Canvas, Vga
from retrogames_deadend.board import Board
from retrogames_deadend.colours import BANDS, blend
from retrogames_deadend.lanes import SINGLE, Ink, Pen
from retrogames_deadend.layout import Layout
from retrogames_deadend.streets import spaces

SMALL_DIGITS = "₁₂₃₄₅₆"
ROAD = 0x808080
BATCH = 12  # Arrows from one kept picture to the next.


def with_arrows(
    layout: Layout,
    colours: tuple[int, ...],
    old: Board,
    marked: int,
    dashed: Iterable[tuple[int, int]] = (),
) -> Pen:
    """A new picture of every arrow of `old`. Each of `dashed` is a space and its colour."""
    town, rounds = layout.streets, BATCH // len(colours)
    since = max(0, max(map(len, old.paths)) - 1) // rounds * rounds
    earlier = Board(old.size, tuple([path[:since] for path in old.paths]), 0)
    pen = (_kept(layout, colours, earlier) if since else _empty(layout)).copy()
    dashes = dict(dashed)
    # An earlier arrow is drawn again if something new lies under it, or shares its row.
    changed = {*spaces(marked & ~earlier.taken), *dashes} if since else set()
    changed |= {town.oncoming(space) for space in changed if layout.shares_a_row(space)}
    again = sorted(space for space in changed if earlier.taken >> space & 1)
    for space in filter(layout.shares_a_row, again):
        for cell in layout.roads[space][1:-1]:
            pen.write(cell, " ", Ink(ROAD))
    for space, colour in dashes.items():
        pen.dashes(layout.roads[space], layout.way(space), Ink(colour))
    arrows = {space: earlier.owner(town.names[space]) or 0 for space in again}
    for seat, path in enumerate(old.paths):
        for one, other in pairwise(town.space_named[name] for name in path[max(0, since - 1) :]):
            if town.crossing[one] >> other & 1:
                pen.join(layout.link(one, other), _faded(colours[seat]))
        arrows |= {town.space_named[name]: seat for name in path[since:]}
    for space, seat in arrows.items():
        cells = layout.arrow_cells(space, marked)
        pen.arrow(space, cells, SMALL_DIGITS[seat], SINGLE, _faded(colours[seat]))
    return pen


@lru_cache(maxsize=4)
def _kept(layout: Layout, colours: tuple[int, ...], old: Board) -> Pen:
    return with_arrows(layout, colours, old, old.taken)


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
        pen.strip(lane, dots if layout.way(space) in "ew" else "·" * len(lane), Ink(ROAD))
    return pen
