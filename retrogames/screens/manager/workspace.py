"""The inside of the Program Manager: group windows, the chosen icon, scrolling and finding."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial

from retrogames.contract.canvas import Canvas
from retrogames.display.events import latin_key, typed
from retrogames.screens import icons
from retrogames.screens.manager.icon_grid import (
    SCROLL_BAR,
    Grid,
    Item,
    cell_size,
    lay_out,
    neighbour,
)
from retrogames.widgets.icons import draw_icon
from retrogames.widgets.look import Ink, WindowsLook, window_boxes
from retrogames.widgets.placing import Rect, Size
from retrogames.widgets.scroll_bar import scroll_bar

CURSOR_KEYS = "left right up down home end pageup pagedown tab shift+tab"
TYPING_PAUSE = 1.0  # After this long, a letter starts a new search.
ICONS = ""  # The name of the frameless group in which minimised groups wait.


@lru_cache(maxsize=2)
def _empty_groups(look: WindowsLook, size: Size, groups: tuple[Rect, ...]) -> Canvas:
    """A canvas of their own clips the frames of groups that are partly scrolled away."""
    space = Canvas(*size, *look.workspace)
    for rect in groups:
        look.frame(space.part(*rect, *look.window).fill())
    return space


def _draw_item(cell: Canvas, look: WindowsLook, item: Item, scale: int, *, chosen: bool) -> None:
    icon = cell.part(0, scale - 1, cell.width, cell.height)
    draw_icon(icon, look, item.icon, item.caption, chosen=chosen, scale=scale)


class Workspace:
    def __init__(self, groups: Mapping[str, Sequence[Item]], open_menu: Callable[[], object]):
        self._all, self._open_menu = groups, open_menu
        self._minimised: set[str] = set()
        self._maximised: str | None = None
        self.sought = ""
        self._since_key = 0.0
        self._top = 0  # In rows.
        self._following = True  # False once the wheel has scrolled away from the chosen icon.
        self._gather()

    # Groups

    def _gather(self, chosen: str = "") -> None:
        """List what is on show, and choose the first icon of that group, or the group's own."""
        names = [self._maximised] if self._maximised else list(self._all)
        self._groups = {name: self._all[name] for name in names if name not in self._minimised}
        if waiting := [name for name in names if name in self._minimised]:
            self._groups[ICONS] = [
                Item(name, icons.PROGRAM_MANAGER, "Open this group.", partial(self.restore, name))
                for name in waiting
            ]
        self._counts = tuple(map(len, self._groups.values()))
        self._items = [(name, item) for name, items in self._groups.items() for item in items]
        names = [name or item.label for name, item in self._items]
        self.choose(names.index(chosen) if chosen else 0)

    @property
    def group(self) -> str:
        """The name of the chosen icon's group, or of the group that it stands for."""
        return self._items[self._at][0] or self.chosen.label

    def restore(self, name: str) -> None:
        self._minimised.discard(name)
        self._maximised = None
        self._gather(name)

    def minimise(self, name: str) -> None:
        self._minimised.add(name)
        self._maximised = None
        self._gather(name)

    def maximise(self, name: str) -> None:
        self._minimised.discard(name)
        self._maximised = name
        self._gather(name)

    # Choosing

    @property
    def chosen(self) -> Item:
        return self._items[self._at][1]

    def choose(self, at: int) -> None:
        self._at, self._following = max(0, min(at, len(self._items) - 1)), True

    def _grid(self, size: Size) -> tuple[Grid, int]:
        """With the icons' scale: large if they all fit so."""
        width, height = size
        for scale in (2, 1):
            grid = lay_out(self._counts, width, scale)
            if grid.height <= height and grid.icons[0][0] > 0:
                return grid, scale
        return lay_out(self._counts, width - SCROLL_BAR, 1), 1

    def _top_row(self, grid: Grid, rows: int) -> int:
        top = self._top
        if self._following:
            _, y, _, height = grid.icons[self._at]
            top = min(y - 2, max(top, y + height + 1 - rows))
        return max(0, min(top, grid.height - rows))

    def _scroll_to(self, top: int) -> None:
        self._top, self._following = top, False

    def wheel(self, step: int, size: Size) -> None:
        self._scroll_to(self._top_row(self._grid(size)[0], size[1]) + step * cell_size(1)[1])

    def advance(self, seconds: float) -> None:
        self._since_key += seconds

    def key(self, key: str, size: Size) -> None:
        grid, scale = self._grid(size)
        self._top = self._top_row(grid, size[1])
        page = max(1, size[1] // cell_size(scale)[1])
        steps = {"left": -1, "right": 1, "home": -len(self._items), "end": len(self._items)}
        rows = {"up": -1, "down": 1, "pageup": -page, "pagedown": page}
        sought = self.sought if self._since_key < TYPING_PAUSE else ""
        self.sought, self._since_key = "", 0.0
        if key in steps:
            self.choose(self._at + steps[key])
        elif key in rows:
            self.choose(neighbour(grid.icons, self._at, rows[key]))
        elif key in ("tab", "shift+tab"):
            names = list(self._groups)
            number = names.index(self._items[self._at][0]) + (1 if key == "tab" else -1)
            self.choose(sum(self._counts[: number % len(names)]))
        elif key == "backspace":
            self._seek(sought[:-1])
        elif typed(key) and not self._seek(sought + typed(key)):
            self._seek(sought + typed(latin_key(key)))

    def _seek(self, sought: str) -> bool:
        """One letter, again and again, goes round the icons that start with it."""
        self.sought = sought = sought.lower().lstrip()[:40]
        labels = [item.label.lower() for _, item in self._items]
        order = [*range(self._at, len(labels)), *range(self._at)]
        found = [at for at in order if labels[at].startswith(sought)]
        if len(set(sought)) == 1 and (len(sought) == 1 or not found):
            found = [at for at in order[1:] + order[:1] if labels[at].startswith(sought[0])]
        found = found or [at for at in order if sought in labels[at]]
        if found:
            self.choose(found[0])
        return bool(found)

    # Drawing

    def draw(self, client: Canvas, look: WindowsLook) -> None:
        space = client.part(0, 0, client.width, client.height, *look.workspace)
        grid, scale = self._grid((space.width, space.height))
        top = self._top_row(grid, space.height)
        cells = self._draw_groups(space, look)

        def draw_chosen() -> None:
            scrolled = self._top_row(grid, space.height) != top
            if cell := (self._draw_groups(space, look) if scrolled else cells).get(self._at):
                _draw_item(cell, look, self.chosen, scale, chosen=True)

        space.cursor_layer(CURSOR_KEYS, draw_chosen)

    def _draw_groups(self, space: Canvas, look: WindowsLook) -> dict[int, Canvas]:
        """All but the choice. Returns the place of each icon that shows."""
        grid, scale = self._grid((space.width, space.height))
        top = self._top_row(grid, space.height) - max(0, space.height - grid.height) // 2
        framed = {
            name: (x, y - top, width, height)
            for name, (x, y, width, height) in zip(self._groups, grid.groups, strict=True)
            if name != ICONS and -height <= y - top <= space.height
        }
        space.paste(0, 0, _empty_groups(look, (space.width, space.height), tuple(framed.values())))
        for name, (x, y, width, _) in framed.items():
            self._draw_title(space.part(x, y, width, 1), look, name)
        cells = {
            at: space.part(x, y - top, width, height, *self._ink(look, at))
            for at, (x, y, width, height) in enumerate(grid.icons)
            if -height < y - top < space.height
        }
        for at, cell in cells.items():
            item = self._items[at][1]
            cell.clickable(partial(self._clicked, at, top), double=item.open)
            _draw_item(cell, look, item, scale, chosen=False)
            if item.progress():
                cell.centre(cell.height - 1, "in progress", look.link)
        if grid.height > space.height:
            bar = space.part(space.width - SCROLL_BAR, 0, SCROLL_BAR, space.height)
            scroll_bar(bar, look, top, space.height, grid.height, self._scroll_to)
        return cells

    def _ink(self, look: WindowsLook, at: int) -> Ink:
        return look.workspace if self._items[at][0] == ICONS else look.window

    def _draw_title(self, bar: Canvas, look: WindowsLook, name: str) -> None:
        maximised, minimise = self._maximised == name, partial(self.minimise, name)
        toggle = partial(self.restore if maximised else self.maximise, name)
        menu = partial(self._menu_of, name)
        boxes = window_boxes(menu, minimise, minimise, toggle, maximised=maximised)
        roomy = bar.width > 24  # A group of one icon has room only for its name.
        look.title_bar(bar.clickable(double=toggle), name, boxes if roomy else [], active=False)

    def _menu_of(self, name: str) -> None:
        self._gather(name)
        self._open_menu()

    def _clicked(self, at: int, top: int) -> None:
        """Nothing scrolls, or the second click of a double one would miss."""
        self.choose(at)
        self._scroll_to(top)
