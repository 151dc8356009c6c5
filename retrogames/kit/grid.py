"""A board of equal cells, with a cursor that the keys and the mouse move."""

from collections.abc import Callable, Iterator, Mapping

from retrogames.contract.canvas import Canvas
from retrogames.display.events import Button
from retrogames.display.frame import Hotspot

Cell = tuple[int, int]  # Column and row, from 0 at the top left.
CellAction = Callable[[Cell], object]


class _Parts(Mapping[Cell, Canvas]):
    """Each cell's canvas is made when it is asked for, since a large board has hundreds."""

    def __init__(self, make: Callable[[int, int], Canvas], columns: int, rows: int) -> None:
        self._make, self._columns, self._rows = make, range(columns), range(rows)

    def __getitem__(self, cell: Cell) -> Canvas:
        if cell[0] not in self._columns or cell[1] not in self._rows:
            raise KeyError(cell)
        return self._make(*cell)

    def __iter__(self) -> Iterator[Cell]:
        return ((x, y) for y in self._rows for x in self._columns)

    def __len__(self) -> int:
        return len(self._columns) * len(self._rows)


class Grid:
    """Keep one in `view.cursor`. It knows where the cells are; the game draws what is in them."""

    KEYS = "left right up down home end pageup pagedown"

    def __init__(self, columns: int, rows: int, cell: Cell = (0, 0)) -> None:
        if columns < 1 or rows < 1:
            raise ValueError(f"a Grid needs at least one column and row, not {columns}x{rows}")
        self.columns, self.rows = columns, rows
        self.cell = cell  # Where the cursor is.
        self.by_mouse = False  # It was the mouse that last moved the cursor.
        self.pressed: tuple[Cell, Button] | None = None  # Under the pointer, as of `lay_out`.
        self._dragging = False

    def press(self, key: str) -> bool:
        """Move the cursor, if this is one of KEYS."""
        x, y = self.cell
        last_x, last_y = self.columns - 1, self.rows - 1
        targets = {
            "left": (max(0, x - 1), y),
            "right": (min(last_x, x + 1), y),
            "up": (x, max(0, y - 1)),
            "down": (x, min(last_y, y + 1)),
            "home": (0, y),
            "end": (last_x, y),
            "pageup": (x, 0),
            "pagedown": (x, last_y),
        }
        self.cell, self.by_mouse = targets.get(key, self.cell), False
        return key in targets

    def lay_out(
        self,
        canvas: Canvas,
        click: CellAction | None = None,
        *,
        right: CellAction | None = None,
        middle: CellAction | None = None,
        drop: Callable[[Cell, Cell], object] | None = None,
    ) -> Mapping[Cell, Canvas]:
        """Share the canvas out among the cells, and make them answer the mouse.

        Each function gets the cell on which its button was released. With `drop`, a drag from
        one cell to another goes to that instead.
        """
        width, height = max(1, canvas.width // self.columns), max(1, canvas.height // self.rows)
        board = canvas.part(0, 0, width * self.columns, height * self.rows)
        parts = _Parts(
            lambda x, y: board.part(x * width, y * height, width, height), self.columns, self.rows
        )

        def cell_at(x: int, y: int) -> Cell | None:
            cell = x // width, y // height
            return cell if cell in parts else None

        def drag(x: int, y: int) -> None:
            if not self._dragging and (cell := cell_at(x, y)):
                self.cell, self.by_mouse, self._dragging = cell, True, True

        def release(x: int, y: int, button: Button) -> object:
            start, end, self._dragging = self.cell, cell_at(x, y), False
            if end is None:
                return None
            self.cell, self.by_mouse = end, True
            if drop and button == "left" and start != end:
                return drop(start, end)
            action = {"left": click, "right": right, "middle": middle}[button]
            return action(end) if action else None

        # One hotspot for them all, so that a held button can slide from cell to cell.
        origin = board.left, board.top
        board.frame.hotspots.append(Hotspot(board.clip, origin, drag=drag, release=release))
        self.pressed, press = None, board.frame.press
        held_here = press and press.area == board.clip
        if press and held_here and (under := cell_at(press.x - board.left, press.y - board.top)):
            self.pressed = under, press.button
        if self.cell in parts:
            parts[self.cell].focus()
        return parts
