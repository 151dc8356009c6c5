"""The board on the screen: blocks, roads and arrows, as large as there is room for."""

from __future__ import annotations

from functools import lru_cache

from retrogames import Canvas, Vga
from retrogames_deadend.board import Board
from retrogames_deadend.colours import BANDS
from retrogames_deadend.streets import AVENUES, STEPS, spaces, streets

ARROWS = {"n": "▲", "e": "►", "s": "▼", "w": "◄"}
THIN_ARROWS = {"n": "↑", "e": "→", "s": "↓", "w": "←"}
TAGS = "₁₂₃₄₅₆"  # Each arrow carries its seat's number, so that colour is never the only cue.
LEFT, TOP, RIGHT = 4, 1, 3  # Margins for the labels and the outermost tags.


class Town:
    """Where everything goes. If a block is one row tall, its avenue's spaces sit side by side."""

    def __init__(self, size: int, width: int, height: int) -> None:
        self.size, self.streets = size, streets(size)
        self.down = max(2, min(10, (height - TOP - 1) // size))
        self.across = max(7, min((width - LEFT - RIGHT) // size, 2 * self.down + 4))
        self.width = LEFT + size * self.across + RIGHT
        self.height = TOP + size * self.down + 1
        self.cells = [self._cell(*place) for place in self.streets.places]

    def crossing(self, x: int, y: int) -> tuple[int, int]:
        return LEFT + x * self.across, TOP + y * self.down

    def _cell(self, x: int, y: int, way: str) -> tuple[int, int, int]:
        """A space's column and row, and the column of its tag."""
        column, row = self.crossing(x, y)
        dx, dy = STEPS[way]
        if dx:
            return column + 2 * dx, row, column + dx
        if self.down == 2:
            return column - dy, row + dy, column - 2 * dy
        return column, row + dy, column + 1

    def space_near(self, column: int, row: int) -> int | None:
        """What a click there means. Rows count double, since cells are tall."""
        distance, space = min(
            (abs(x - column) + 2 * abs(y - row) - 0.5 * (tag == column and y == row), space)
            for space, (x, y, tag) in enumerate(self.cells)
        )
        return space if distance <= (1 if self.down == 2 else 2) else None

    def mark(self, canvas: Canvas, space: int, glyphs: dict[str, str], fg: int, bg: int) -> None:
        column, row, _ = self.cells[space]
        canvas.text(column, row, glyphs[self.streets.places[space][2]], fg, bg, bold=True)

    def arrow(self, canvas: Canvas, space: int, seat: int, fg: int, bg: int) -> None:
        column, row, tag = self.cells[space]
        both = ARROWS[self.streets.places[space][2]], TAGS[seat]
        canvas.text(min(column, tag), row, "".join(both if column < tag else both[::-1]), fg, bg)


@lru_cache(maxsize=4)
def town(size: int, width: int, height: int) -> Town:
    return Town(size, width, height)


@lru_cache(maxsize=2)
def _empty(plan: Town) -> Canvas:
    picture = Canvas(plan.width, plan.height, Vga.DARK_GREY, Vga.BLACK)
    for x in range(plan.size + 1):
        picture.text(plan.crossing(x, 0)[0], 0, AVENUES[x], Vga.GREY)
        picture.text(0, plan.crossing(0, x)[1], str(x + 1), Vga.GREY)
        for y in range(plan.size + 1):
            column, row = plan.crossing(x, y)
            picture.text(column, row, "┼")
            if max(x, y) < plan.size:
                band = BANDS[max(0, max(x, y) - 2)]
                picture.part(column + 2, row + 1, plan.across - 3, plan.down - 1, band).fill("░")
    for column, row, _ in plan.cells:
        picture.text(column, row, "·", Vga.GREY)
    return picture


@lru_cache(maxsize=2)
def still_picture(plan: Town, board: Board, colours: tuple[int, ...], lit: bool) -> Canvas:
    """All that changes only with a move. With `lit`, it shows where the mover may go."""
    picture = Canvas(plan.width, plan.height, Vga.GREY, Vga.BLACK)
    picture.paste(0, 0, _empty(plan))
    for seat, path in enumerate(board.paths):
        arrows = [plan.streets.space_named[name] for name in path]
        for space in arrows:
            plan.arrow(picture, space, seat, colours[seat], Vga.BLACK)
        if arrows and seat not in board.out:
            plan.arrow(picture, arrows[-1], seat, Vga.BLACK, colours[seat])
    if lit and board.paths[board.seat]:
        for space in spaces(board.choices(board.seat)):
            plan.mark(picture, space, THIN_ARROWS, Vga.WHITE, Vga.LIGHT_BLUE)
    elif lit:  # Nearly every space is open to a first arrow, so mark those that are not.
        for space in spaces(plan.streets.everywhere & ~board.taken & ~board.choices(board.seat)):
            plan.mark(picture, space, dict.fromkeys(STEPS, "x"), Vga.LIGHT_RED, Vga.BLACK)
    return picture
