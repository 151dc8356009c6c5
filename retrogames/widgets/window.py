"""A program's window: its place, its chrome, its menus and its stack of dialogs."""

from __future__ import annotations

from functools import cached_property, partial
from typing import TYPE_CHECKING

from retrogames.contract.actions import Action
from retrogames.contract.canvas import Canvas
from retrogames.contract.game import Era
from retrogames.contract.sprite import Sprite
from retrogames.display.text import fit, width_of
from retrogames.widgets.commands import MENU_KEYS, Command, Menus
from retrogames.widgets.look import Look
from retrogames.widgets.menu import CONTROL, OpenMenu, draw_bar
from retrogames.widgets.overlay import Overlay
from retrogames.widgets.paint import accelerator, around, dragger

if TYPE_CHECKING:
    from retrogames.widgets.desktop import Desktop

Rect = tuple[int, int, int, int]  # x, y, width, height; the frame lies just outside.

GRIP = 8  # Columns of a title bar that always stay on the screen.


class Window:
    """A DOS window always has the whole screen."""

    icon: Sprite
    least = (40, 12)  # The smallest that it can be, chrome included.
    resizable = True
    reminder = "F1=Help  Esc=Menu"

    def __init__(self, desktop: Desktop, era: Era = Era.WINDOWS) -> None:
        self.desktop, self.era = desktop, era
        self.overlays: list[Overlay] = []
        self.minimised = False
        self.maximised = era is Era.DOS
        # As the user left them. `rect` fits them to the screen, so that a resize loses nothing.
        self.place: tuple[int, int] | None = None
        self.size: tuple[int, int] | None = None

    # What a program fills in

    @property
    def title(self) -> str:
        raise NotImplementedError

    def menus(self) -> Menus:
        raise NotImplementedError

    def draw_client(self, client: Canvas) -> None:
        raise NotImplementedError

    def natural_size(self) -> tuple[int, int]:
        return self.least

    def status(self) -> str:
        return ""

    def corner(self) -> str:
        """For the right end of the menu bar."""
        return ""

    def press(self, key: str) -> None:
        """A key that no overlay or command took."""

    def wheel(self, step: int) -> None:
        pass

    def can_perform(self, action: Action) -> bool:
        """False greys a button that `draw_client` draws for this action."""
        return True

    def perform(self, action: Action) -> None:
        if callable(action):
            action()

    def help(self, topic: str = "") -> None:
        raise NotImplementedError

    def advance(self, seconds: float) -> None:
        """Time passes only for the active window, and only while nothing lies on top of it."""

    def rest(self) -> None:
        """Time has stopped passing for this window."""

    @property
    def deadline(self) -> float | None:
        return None

    def close(self) -> None:
        """The user asks to close it."""
        self.desktop.remove(self)

    def closed(self) -> None:
        """It has left the desktop."""

    # Place

    @property
    def look(self) -> Look:
        return self.desktop.looks[self.era]

    @property
    def rect(self) -> Rect:
        across, down = self.desktop.size
        if self.minimised:
            return self.desktop.icon_rect(self)
        if self.maximised:
            return 0, 0, across, down
        width, height = self.size or self.natural_size()
        width = max(self.least[0], min(width, across))
        height = max(self.least[1], min(height, down))
        x, y = self.place or ((across - width) // 2, (down - height) // 2)
        return max(GRIP - width, min(x, across - GRIP)), max(0, min(y, down - 2)), width, height

    @property
    def client_size(self) -> tuple[int, int]:
        _, _, width, height = self.rect
        return width, height - chrome_rows(self.era)

    def reshape(self, rect: Rect, edges: str, dx: int, dy: int) -> None:
        """Move some of the left, top, right and bottom edges of `rect`; all four move it."""
        x, y, width, height = rect
        if edges == "ltrb":
            self.place = x + dx, y + dy
            return
        across, down = self.desktop.size
        wider = dx * (("r" in edges) - ("l" in edges))
        taller = min(dy * (("b" in edges) - ("t" in edges)), y if "t" in edges else down)
        new_width = max(self.least[0], min(width + wider, across))
        new_height = max(self.least[1], min(height + taller, down))
        self.size = new_width, new_height
        self.place = (
            x + (width - new_width) * ("l" in edges),
            y + (height - new_height) * ("t" in edges),
        )

    def toggle_maximised(self) -> None:
        self.maximised = not self.maximised

    # Keys

    @cached_property
    def all_menus(self) -> Menus:
        return {CONTROL: self.desktop.control_menu(self), **self.menus()}

    @cached_property
    def _commands(self) -> dict[str, Command]:
        items = [item for menu in self.all_menus.values() for item in menu if item]
        return {key: item for item in items for key in item.keys}

    def open_menu(self, title: str) -> None:
        """Drop that menu in place of any that is open; with no title, just close it."""
        self.close_fleeting()
        if title:
            OpenMenu(self, CONTROL if self.minimised else title).show()

    def close_fleeting(self) -> None:
        self.overlays = [overlay for overlay in self.overlays if not overlay.fleeting]

    def run(self, command: Command) -> None:
        if command.enabled():
            command.run()
        else:
            self.desktop.beep()

    def key(self, key: str) -> None:
        top = self.overlays[-1] if self.overlays else None
        titles = {f"alt+{accelerator(title) or 'space'}": title for title in self.all_menus}
        if self.minimised and not isinstance(top, OpenMenu):
            self.desktop.activate(self) if key == "enter" else self.open_menu(CONTROL)
        elif key == "f1":
            self.help(top.topic if top else "")
        elif top:
            top.key(key)
        elif command := self._commands.get(key):
            self.run(command)
        elif key in titles:
            self.open_menu(titles[key])
        elif key in MENU_KEYS or key == "esc":
            self.open_menu(list(self.all_menus)[1])
        else:
            self.press(key)

    # Drawing

    def _whole(self, screen: Canvas) -> Canvas:
        return screen.part(*self.rect, *self.look.window)

    def draw_chrome(self, screen: Canvas) -> None:
        whole = self._whole(screen).clickable()
        if not self.maximised:
            self.look.frame(whole)
            self._frame_handles(whole, self.rect)
        self.draw_top(screen)

    def draw_inside(self, screen: Canvas) -> None:
        whole, rows = self._whole(screen), chrome_rows(self.era)
        self.draw_client(whole.part(0, rows - 1, whole.width, whole.height - rows))

    def draw_overlays(self, screen: Canvas) -> None:
        """With the status line, which speaks for the top one."""
        whole = self._whole(screen)
        self._draw_status(whole.part(0, whole.height - 1, whole.width, 1, *self.look.status).fill())
        for overlay in self.overlays:
            whole.clickable(self.desktop.beep)
            overlay.draw(screen)

    def _frame_handles(self, whole: Canvas, rect: Rect) -> None:
        across = {"l": (-1, 1), "": (0, whole.width), "r": (whole.width, 1)}
        down = {"t": (-1, 1), "": (0, whole.height), "b": (whole.height, 1)}
        for side, (x, width) in across.items():
            for end, (y, height) in down.items():
                if side or end:
                    edges = side + end if self.resizable else "ltrb"
                    drag = dragger(partial(self.reshape, rect, edges))
                    around(whole, x, y, width, height).clickable(drag=drag)

    def draw_top(self, screen: Canvas, open_title: str = "") -> None:
        """The title bar, where there is one, and the menu bar."""
        rect = x, y, width, _ = self.rect
        if self.era is Era.WINDOWS:
            self._draw_title(screen.part(x, y, width, 1), rect, open_title)
            y += 1
        bar = screen.part(x, y, width, 1, *self.look.menu).fill()
        corner = self.corner()
        bar.text(width - width_of(corner) - 1, 0, corner)
        draw_bar(self, bar, open_title)

    def _draw_title(self, bar: Canvas, rect: Rect, open_title: str) -> None:
        look, desktop = self.desktop.windows_look, self.desktop
        drag = None if self.maximised else dragger(partial(self.reshape, rect, "ltrb"))
        bar.clickable(double=self.toggle_maximised, drag=drag)
        look.title_bar(bar, self.title, active=desktop.active is self, boxes=7)
        menu = partial(self.open_menu, "" if open_title == CONTROL else CONTROL)
        look.title_box(bar.part(0, 0, 3, 1), " ─ ", menu, self.close)
        look.size_boxes(bar, self.maximised, partial(desktop.minimise, self), self.toggle_maximised)

    def _draw_status(self, line: Canvas) -> None:
        text = (self.overlays[-1].hint if self.overlays else "") or self.status()
        line.text(1, 0, fit(text, line.width - 2))
        reminder = "F1=Help" if self.overlays else self.reminder
        if width_of(text) + len(reminder) + 4 <= line.width:
            line.text(line.width - len(reminder) - 1, 0, reminder)


def chrome_rows(era: Era) -> int:
    """The menu bar, the status line and, in Windows, the title bar."""
    return 2 if era is Era.DOS else 3
