"""Placing windows without the mouse: Move, Size, Cascade and Tile."""

from collections.abc import Sequence
from math import ceil

from retrogames.contract.canvas import Canvas
from retrogames.widgets.overlay import Overlay
from retrogames.widgets.window import Window

_STEPS = {"left": (-2, 0), "right": (2, 0), "up": (0, -1), "down": (0, 1)}


class Nudging(Overlay):
    window: Window
    transient = True

    def __init__(self, window: Window, edges: str) -> None:
        super().__init__(window)
        self._edges = edges
        self._before = window.place, window.size

    @property
    def hint(self) -> str:
        return f"Arrows {'move' if self._edges == 'ltrb' else 'size'}; Enter or Esc ends."

    def draw(self, screen: Canvas) -> None:
        screen.clickable(self.close)

    def key(self, key: str) -> None:
        if key in _STEPS:
            self.window.reshape(self.window.rect, self._edges, *_STEPS[key])
        elif key in ("enter", "esc"):
            if key == "esc":
                self.window.place, self.window.size = self._before
            self.close()


def cascade(windows: Sequence[Window], across: int, down: int) -> None:
    for number, window in enumerate(windows):
        window.maximised = False
        window.place = 1 + 3 * number, 1 + 2 * number
        if window.resizable:
            width, height = window.natural_sizes()[0]
            spare = len(windows) - 1
            window.size = min(width, across - 2 - 3 * spare), min(height, down - 2 - 2 * spare)


def tile(windows: Sequence[Window], across: int, down: int) -> None:
    """Each gets an equal share. One that cannot shrink to it keeps to the screen and overlaps."""
    columns = min(len(windows), max(2, across // 64))
    rows = ceil(len(windows) / max(1, columns))
    for number, window in enumerate(reversed(windows)):
        row, column = divmod(number, columns)
        width, height = across // min(columns, len(windows) - row * columns), down // rows
        window.maximised = False
        if window.resizable:
            window.size = width - 2, height - 2
        needs_across, needs_down = window.fitted(window.size or window.natural_sizes()[0])
        window.place = (
            max(0, min(column * width + 1, across - needs_across - 1)),
            max(0, min(row * height + 1, down - needs_down - 1)),
        )
