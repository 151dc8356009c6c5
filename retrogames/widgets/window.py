"""A program's window: its place, its menus, its keys and its stack of dialogs."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import Protocol

from retrogames.contract.actions import Action
from retrogames.contract.canvas import Canvas
from retrogames.contract.game import Era
from retrogames.contract.sprite import Sprite
from retrogames.display.events import latin_key
from retrogames.widgets.commands import CONTROL, MENU_KEYS, Command, Menus
from retrogames.widgets.look import DOS_LOOK, Look, WindowsLook
from retrogames.widgets.overlay import Overlay
from retrogames.widgets.paint import accelerator
from retrogames.widgets.placing import Rect, Size, fitted

GRIP = 8  # Columns of a title bar that always stay on the screen.


class WindowManager(Protocol):
    """The desktop, as its windows see it."""

    windows: list[Window]
    size: Size
    windows_look: WindowsLook

    @property
    def active(self) -> Window: ...
    def activate(self, window: Window) -> None: ...
    def minimise(self, window: Window) -> None: ...
    def remove(self, window: Window) -> None: ...
    def icon_rect(self, window: Window) -> Rect: ...
    def automatic_rect(self, window: Window) -> Rect: ...
    def control_menu(self, window: Window) -> list[Command | None]: ...
    def drop_menu(self, window: Window, title: str) -> None: ...
    def flash_button(self, action: Action) -> None: ...
    def beep(self) -> None: ...
    def task_list(self) -> None: ...
    def ask_to_exit(self) -> None: ...


class Window:
    """A DOS window always has the whole screen."""

    icon: Sprite
    gives_way = False  # It stands beside the others only in the room that they leave.
    reminder = "F1=Help  Esc=Menu"
    status_follows_cursor = False

    def __init__(self, desktop: WindowManager, era: Era = Era.WINDOWS) -> None:
        self.desktop, self.era = desktop, era
        self.overlays: list[Overlay] = []
        self.minimised = False
        self.maximised = era is Era.DOS
        # As the user left them. `rect` fits them to the screen, so that a resize loses nothing.
        self.place: tuple[int, int] | None = None
        self.size: tuple[int, int] | None = None
        self.drawing_at: Rect | None = None  # Its place cannot change while it is being drawn.

    # What a program fills in

    @property
    def title(self) -> str:
        raise NotImplementedError

    @property
    def least(self) -> Size:
        """The smallest that it can be, chrome included."""
        return 40, 12

    @property
    def resizable(self) -> bool:
        return True

    def menus(self) -> Menus:
        raise NotImplementedError

    def draw_client(self, client: Canvas) -> None:
        raise NotImplementedError

    def natural_sizes(self) -> Sequence[Size]:
        """The best first, then any that it would take to stand beside another window."""
        return [self.least]

    def status(self) -> str:
        return ""

    def corner(self) -> str:
        """For the right end of the menu bar."""
        return ""

    def press(self, key: str) -> None:
        """A key that no overlay or command took."""

    def paste(self, text: str) -> None:
        """Text that no overlay took."""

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

    def time_stopped(self) -> None:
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
        return DOS_LOOK if self.era is Era.DOS else self.desktop.windows_look

    @property
    def rect(self) -> Rect:
        if self.drawing_at:
            return self.drawing_at
        across, down = self.desktop.size
        if self.minimised:
            return self.desktop.icon_rect(self)
        if self.maximised:
            return 0, 0, across, down
        if self.place is None:
            return self.desktop.automatic_rect(self)
        (x, y), (width, height) = self.place, self.fitted(self.size or self.natural_sizes()[0])
        x, y = max(GRIP - width, min(x, across - GRIP)), max(0, min(y, down - height))
        return x, y, width, height

    def fitted(self, size: Size) -> Size:
        return fitted(size, self.least, self.desktop.size)

    @property
    def client_size(self) -> tuple[int, int]:
        _, _, width, height = self.rect
        return width, height - chrome_rows(self.era)

    def reshape(self, rect: Rect, edges: str, dx: int, dy: int) -> None:
        """Move some of the left, top, right and bottom edges of `rect`; all four move it."""
        x, y, width, height = rect
        if edges == "ltrb":
            self.place = x + dx, y + dy
            if (width, height) != self.fitted(self.natural_sizes()[0]):
                self.size = width, height
            return
        wider = -dx if "l" in edges else dx if "r" in edges else 0
        taller = min(-dy, y) if "t" in edges else dy if "b" in edges else 0
        self.size = new_width, new_height = self.fitted((width + wider, height + taller))
        self.place = (
            x + width - new_width if "l" in edges else x,
            y + height - new_height if "t" in edges else y,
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

    @cached_property
    def _menu_keys(self) -> dict[str, str]:
        return {f"alt+{accelerator(title) or 'space'}": title for title in self.all_menus}

    @cached_property
    def menu_titles(self) -> tuple[str, ...]:
        """Those on the bar. In Windows the control menu is not."""
        return tuple(self.all_menus)[0 if self.era is Era.DOS else 1 :]

    def open_menu(self, title: str) -> None:
        """Drop that menu in place of any that is open; with no title, just close it."""
        self.close_transient()
        if title:
            self.desktop.drop_menu(self, CONTROL if self.minimised else title)

    def close_transient(self) -> None:
        self.overlays = [overlay for overlay in self.overlays if not overlay.transient]

    def run(self, command: Command) -> None:
        if command.enabled():
            command.run()
        else:
            self.desktop.beep()

    def key(self, key: str) -> None:
        top = self.overlays[-1] if self.overlays else None
        if self.minimised and not (top and top.is_menu):
            self.desktop.activate(self) if key == "enter" else self.open_menu(CONTROL)
        elif key == "f1":
            self.help(top.topic if top else "")
        elif top:
            top.key(key)
        elif command := self._commands.get(key) or self._commands.get(latin_key(key)):
            self.run(command)
        elif key in self._menu_keys:
            self.open_menu(self._menu_keys[key])
        elif key in MENU_KEYS or key == "esc":
            self.open_menu(list(self.all_menus)[1])
        else:
            self.press(key)


def chrome_rows(era: Era) -> int:
    """The menu bar, the status line and, in Windows, the title bar."""
    return 2 if era is Era.DOS else 3
