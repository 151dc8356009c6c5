"""The board on the screen. All that changes only with a move is drawn once and kept."""

from __future__ import annotations

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from retrogames import Canvas, Vga
from retrogames_deadend.board import Board
from retrogames_deadend.colours import BARRIER, BEST, CURSOR, LIT, blend
from retrogames_deadend.lanes import (
    DOUBLE,
    HEADS,
    LIGHT_JOINS,
    RINGS,
    SINGLE,
    THIN_ARROWS,
    Ink,
    Pen,
)
from retrogames_deadend.layout import Layout
from retrogames_deadend.old_arrows import with_arrows
from retrogames_deadend.streets import STEPS, Streets, spaces


class Scene(NamedTuple):
    board: Board
    colours: tuple[int, ...]
    you: int | None = None  # The seat whose newest arrow is labelled.
    lit: bool = False  # Show where the mover may go.
    best: int | None = None  # A space to point out.
    rival: int | None = None  # A seat whose ways out are shown.

    @property
    def choices(self) -> int:
        return self.board.choices(self.board.seat) if self.lit else 0

    @property
    def ringed(self) -> int:
        return 0 if self.rival is None else self.board.choices(self.rival)

    @property
    def marked(self) -> int:
        """The spaces that show more than a dot."""
        return self.board.taken | self.choices | self.ringed


def route(town: Streets, start: int, end: int) -> list[int]:
    """The spaces of a drive in order: the old arrow, those driven over, and the new arrow."""
    found = [start]
    while not town.crossing[found[-1]] >> end & 1:
        x, y, way = town.places[found[-1]]
        found.append(town.space_at[x + STEPS[way][0], y + STEPS[way][1], way])
    return [*found, end]


@lru_cache(maxsize=4)
def still_picture(layout: Layout, scene: Scene) -> Canvas:
    board, marked = scene.board, scene.marked
    pen = _paths(layout, scene, marked)
    picture = pen.canvas
    if scene.lit:
        _ways_out(Pen(picture, layout), board, scene.choices)
    if scene.best is not None:
        pen.way_out(scene.best, Ink(Vga.WHITE, BEST, bold=True))
    if scene.rival is not None:
        for space in spaces(scene.ringed):
            ground = LIT if scene.choices >> space & 1 and board.paths[board.seat] else Vga.BLACK
            pen.line(space, RINGS, Ink(scene.colours[scene.rival], ground, bold=True))
    for seat in range(len(board.paths)):
        newest_arrow(pen, scene, seat, marked)
    for seat in () if board.full else board.out:
        _dead_end(pen, scene, seat, marked)
    return picture


def _last_drive(board: Board, seat: int) -> list[int]:
    """Empty until the seat has two arrows."""
    ends = [board.streets.space_named[name] for name in board.paths[seat][-2:]]
    return route(board.streets, *ends) if len(ends) > 1 else []


def _paths(layout: Layout, scene: Scene, marked: int) -> Pen:
    """Dashes go under the arrows with which they may share a row, and newer bends over older."""
    board = scene.board
    drives = [(_last_drive(board, seat), colour) for seat, colour in enumerate(scene.colours)]
    dashed = [(space, colour) for driven, colour in drives for space in driven[1:-1]]
    old = Board(board.size, tuple([path[:-1] for path in board.paths]), 0)
    pen = with_arrows(layout, scene.colours, old, marked, dashed)
    for driven, colour in drives:
        for one, other in pairwise(driven):
            pen.join(layout.link(one, other), Ink(colour))
    return pen


def _ways_out(pen: Pen, board: Board, choices: int) -> None:
    town, layout, arrow = board.streets, pen.layout, board.newest(board.seat)
    if arrow is None:  # Nearly every lane is open to a first arrow, so mark those that are not.
        for space in spaces(town.everywhere & ~board.taken & ~choices):
            pen.line(space, "××", Ink(Vga.LIGHT_RED))
        return
    barriers = board.barriers(board.seat)
    for space in spaces(choices | barriers):
        pen.join(
            layout.link(route(town, arrow, space)[-2], space), Ink(Vga.LIGHT_BLUE), LIGHT_JOINS
        )
    for space in spaces(choices):
        pen.way_out(space, Ink(Vga.WHITE, LIT, bold=True))
        for cell, label in layout.labels(*town.places[space][:2]):
            pen.write(cell, label, Ink(Vga.WHITE, LIT, bold=True))
    for space in spaces(barriers):
        gate = DOUBLE[layout.ways[space] in "ew"]  # It lies across the road.
        pen.write(layout.mouth(space), gate, Ink(Vga.WHITE, BARRIER, bold=True))


def _dead_end(pen: Pen, scene: Scene, seat: int, marked: int) -> None:
    """The intersection with no way out, and the arrows that fill it."""
    board, layout = scene.board, pen.layout
    for space in spaces(board.barriers(seat)):
        owner = board.owner(board.streets.names[space]) or 0
        ink = Ink(blend(scene.colours[owner], Vga.WHITE, 0.7), BARRIER, bold=True)
        if space == board.newest(owner):  # It must still look like a newest arrow.
            pen.tag(space, str(owner + 1), ink)
        else:
            pen.fill(space, ink)
            pen.arrow(space, layout.arrow_cells(space, marked), str(owner + 1), SINGLE, ink)
    x, y, way = board.streets.places[board.streets.space_named[board.paths[seat][-1]]]
    sign = pen.canvas.part(
        *layout.crossing(x + STEPS[way][0], y + STEPS[way][1]), BARRIER, Vga.WHITE
    )
    if sign.width < len("DEAD") or sign.height < 2:
        sign.fill("X")
    else:
        sign.fill().centre(0, "DEAD", bold=True)
        sign.centre(sign.height - 1, "END", bold=True)


def newest_arrow(pen: Pen, scene: Scene, seat: int, marked: int, *, flash: bool = False) -> None:
    board, layout, colour = scene.board, pen.layout, scene.colours[seat]
    if (space := board.newest(seat)) is None:
        return
    ink = Ink(Vga.BLACK, blend(colour, Vga.WHITE, 0.6) if flash else colour, underline=flash)
    pen.fill(space, ink._replace(underline=False))
    pen.arrow(space, layout.arrow_cells(space, marked), str(seat + 1), DOUBLE, ink)
    if seat in board.out and not board.full:
        number = f"{seat + 1} " if layout.is_short(space) and not layout.compact else ""
        pen.label(space, f"{number}OUT", Ink(BARRIER, Vga.WHITE, bold=True))
    elif seat == scene.you:
        pen.label(space, "YOU", ink)


def cursor(pen: Pen, space: int) -> None:
    """Only a few cells, so that moving it costs little on a slow link. A click on it plays."""
    layout, ink = pen.layout, Ink(LIT, CURSOR, bold=True, underline=True)
    way, lane, name = layout.ways[space], layout.lanes[space], layout.streets.names[space]
    brackets = "{}" if layout.compact else "[{}]"
    if way in "ns":
        text = pen.apart(space, brackets.format(name))
        column, row = layout.label_place(space, len(text))
        pen.write((lane[0][0], row), THIN_ARROWS[way], ink)
    else:
        text = brackets.format(f"{name}→" if way == "e" else f"←{name}")
        (left, row), spare = min(lane), len(lane) - len(text)
        column = left + (spare // 2 if spare >= 0 else spare if way == "w" else 0)
    pen.write((column, row), text, ink)
    pen.canvas.part(column, row, len(text), 1).clickable(name)
    pen.canvas.part(column + text.index(name), row, 1, 1).focus()


def drive(pen: Pen, scene: Scene, seat: int, progress: float) -> None:
    """The seat's last move, part of the way along."""
    layout, colour, driven = pen.layout, scene.colours[seat], _last_drive(scene.board, seat)
    cells = [layout.roads[driven[0]][-1]]
    for one, other in pairwise(driven):
        cells += layout.link(one, other)[1:-1]
        cells += layout.lanes[other] if other == driven[-1] else layout.roads[other]
    trail = cells[: 2 + int(progress * (len(cells) - 1))]
    for before, cell in pairwise(trail):
        pen.write(cell, SINGLE[before[0] == cell[0]], Ink(colour))
    (x, y), (to_x, to_y) = trail[-2:]
    way = next(way for way, step in STEPS.items() if step == (to_x - x, to_y - y))
    pen.write(trail[-1], HEADS[way], Ink(Vga.BLACK, colour))
