"""The Program Manager's group window: a grid of icons that scrolls."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from retrogames.contract.canvas import Canvas
from retrogames.contract.sprite import Sprite
from retrogames.display.events import typed
from retrogames.widgets.icons import ICON_SIZE, draw_icon
from retrogames.widgets.look import Look
from retrogames.widgets.scroll_bar import scroll_bar

CELL = (ICON_SIZE[0], ICON_SIZE[1] + 1)
SCROLL_BAR = 2
TYPING_PAUSE = 1.0  # After this long, a letter starts a new search.


class Item:
    def __init__(
        self,
        label: str,
        icon: Sprite,
        summary: str,
        open: Callable[[], object],
        progress: Callable[[], str] = str,
    ) -> None:
        self.label, self.icon, self.summary, self.open = label, icon, summary, open
        self.progress = progress


class Group:
    def __init__(self, items: Sequence[Item]) -> None:
        self.items = items
        self.at = 0
        self.sought = ""
        self._top = 0  # In icons rather than rows, so that it means the same at any width.
        self._following = True  # False once the wheel has scrolled away from the chosen icon.
        self._since_key = 0.0

    @property
    def chosen(self) -> Item:
        return self.items[self.at]

    def grid(self, width: int, height: int) -> tuple[int, int, int]:
        """Columns, rows that show, and rows in all."""
        columns = max(1, (width - SCROLL_BAR) // CELL[0])
        return columns, max(1, (height + 1) // CELL[1]), ceil(len(self.items) / columns)

    def _top_row(self, columns: int, shown: int, rows: int) -> int:
        top = self._top // columns
        if self._following:
            top = min(self.at // columns, max(top, self.at // columns - shown + 1))
        return max(0, min(top, rows - shown))

    def choose(self, at: int, size: tuple[int, int]) -> None:
        grid = self.grid(*size)
        self._top = self._top_row(*grid) * grid[0]
        self.at, self._following = max(0, min(at, len(self.items) - 1)), True

    def scroll(self, rows: int, size: tuple[int, int]) -> None:
        grid = self.grid(*size)
        self._top, self._following = (self._top_row(*grid) + rows) * grid[0], False

    def advance(self, seconds: float) -> None:
        self._since_key += seconds

    def key(self, key: str, size: tuple[int, int]) -> None:
        columns, shown, rows = self.grid(*size)
        steps = {"left": -1, "right": 1, "shift+tab": -1, "tab": 1, "up": -columns}
        steps |= {"down": columns, "pageup": -columns * shown, "pagedown": columns * shown}
        steps |= {"home": -len(self.items), "end": len(self.items)}
        sought = self.sought if self._since_key < TYPING_PAUSE else ""
        self.sought, self._since_key = "", 0.0
        if (key, self.at // columns) in (("up", 0), ("down", rows - 1)):
            return
        if key in steps:
            self.choose(self.at + steps[key], size)
        elif key == "backspace":
            self._seek(sought[:-1], size)
        elif typed(key):
            self._seek((sought + typed(key).lower()).lstrip()[:40], size)

    def _seek(self, sought: str, size: tuple[int, int]) -> None:
        """One letter, again and again, goes round the icons that start with it."""
        self.sought, count = sought, len(self.items)
        order = [(self.at + step) % count for step in range(count)]
        labels = [item.label.lower() for item in self.items]
        found = [at for at in order if labels[at].startswith(sought)]
        if len(set(sought)) == 1 and (len(sought) == 1 or not found):
            found = [at for at in order[1:] + order[:1] if labels[at].startswith(sought[0])]
        found = found or [at for at in order if sought in labels[at]]
        if found:
            self.choose(found[0], size)

    def draw(self, client: Canvas, look: Look) -> None:
        size = client.width, client.height
        columns, shown, rows = self.grid(*size)
        top = self._top_row(columns, shown, rows)
        margin = (client.width - SCROLL_BAR * (rows > shown) - columns * CELL[0]) // 2
        gap = min(1, max(0, client.height - shown * CELL[1]))
        for at in range(top * columns, min(len(self.items), (top + shown) * columns)):
            row, column = divmod(at - top * columns, columns)
            item = self.items[at]
            cell = client.part(margin + column * CELL[0], gap + row * CELL[1], *CELL)
            draw_icon(cell, look, item.icon, item.label, chosen=at == self.at)
            if item.progress():
                cell.centre(ICON_SIZE[1], "in progress", look.link)
            cell.clickable(partial(self.choose, at, size), double=item.open)
        if rows > shown:
            bar = client.part(client.width - SCROLL_BAR, 0, SCROLL_BAR, client.height)
            scroll_bar(bar, look, top, shown, rows, lambda row: self.scroll(row - top, size))
