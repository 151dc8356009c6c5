"""Where the Program Manager's groups and icons lie in its workspace."""

from collections.abc import Callable
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from retrogames.contract.sprite import Sprite
from retrogames.display.text import width_of
from retrogames.widgets.icons import PICTURE
from retrogames.widgets.placing import Rect, Size

MARGIN = 2  # Columns at each side of the workspace.
GAP = 2  # Columns, and rows, between groups: room for both their frames.
SCROLL_BAR = 2
TODAY_MARK = "*"


class Item(NamedTuple):
    label: str
    icon: Sprite
    summary: str
    open: Callable[[], object]
    progress: Callable[[], str] = str
    today_to_play: Callable[[], bool] = bool
    open_today: Callable[[], object] | None = None

    @property
    def caption(self) -> str:
        return f"{self.label} {TODAY_MARK}" if self.today_to_play() else self.label

    @property
    def shown_whole(self) -> bool:
        """Even under a small icon."""
        return width_of(self.caption) < cell_size(1)[0]


class Grid(NamedTuple):
    groups: list[Rect]  # Each with its title bar.
    icons: list[Rect]  # Those of the first group, then those of the next.
    height: int


def cell_size(scale: int) -> Size:
    """An icon, its label and a line of news; a large one has a free row above it too."""
    return (PICTURE[0] + 2) * scale, PICTURE[1] * scale + scale + 1


def width_for(columns: int, groups: int, scale: int) -> int:
    return columns * cell_size(scale)[0] + (groups - 1) * GAP + 2 * MARGIN


@lru_cache(maxsize=32)
def lay_out(counts: tuple[int, ...], width: int, scale: int) -> Grid:
    """Groups of those many icons follow each other like words, and stretch to fill each line."""
    lines: list[list[int]] = []
    for count in counts:
        if lines and width_for(sum(lines[-1]) + count, len(lines[-1]) + 1, scale) <= width:
            lines[-1].append(count)
        else:
            lines.append([count])
    cell_width, cell_height = cell_size(scale)
    groups, icons, y = [], [], 1
    for line in lines:
        room = width - width_for(0, len(line), scale)
        columns = min(sum(line), max(1, room // cell_width))
        height, x, done = 1 + ceil(sum(line) / columns) * cell_height, MARGIN, 0
        for count in line:
            share = room * (done + count) // sum(line) - room * done // sum(line)
            across = min(count, columns)
            groups.append((x, y, share, height))
            for number in range(count):
                row, column = divmod(number, across)
                left = x + share * column // across + (share // across - cell_width) // 2
                icons.append((left, y + 1 + row * cell_height, cell_width, cell_height))
            x, done = x + share + GAP, done + count
        y += height + GAP
    return Grid(groups, icons, y - 1)


def neighbour(icons: list[Rect], at: int, rows: int) -> int:
    """The nearest icon that many rows below, or above, as far as there are rows."""
    tops = sorted({icon[1] for icon in icons})
    x, y, _, _ = icons[at]
    top = tops[max(0, min(tops.index(y) + rows, len(tops) - 1))]
    return min((abs(icon[0] - x), n) for n, icon in enumerate(icons) if icon[1] == top)[1]
