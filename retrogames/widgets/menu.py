"""The menu bar, and the menu that drops from it."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from retrogames.contract.canvas import Canvas
from retrogames.contract.colours import Colour
from retrogames.contract.game import Era
from retrogames.widgets.commands import MENU_KEYS, Command, spell
from retrogames.widgets.overlay import Overlay
from retrogames.widgets.paint import Drag, accelerator, plain

if TYPE_CHECKING:
    from retrogames.widgets.window import Window

CONTROL = "≡"  # The control menu comes first, and the arrow keys reach it like any other.


def columns(window: Window) -> dict[str, int]:
    """Where each menu's title starts on the bar. In Windows the control menu is not on it."""
    found, x = {}, 0
    for title in window.all_menus:
        if title != CONTROL or window.era is Era.DOS:
            found[title] = x
            x += len(plain(title)) + 2
    return found


def draw_bar(window: Window, bar: Canvas, open_title: str = "") -> None:
    look = window.look
    for title, x in columns(window).items():
        ink = look.chosen if title == open_title else look.menu
        item = bar.part(x, 0, len(plain(title)) + 2, 1, *ink).fill()
        look.label(item, 1, 0, title)
        item.clickable(drag=_opener(window, title, open_title))


def _opener(window: Window, title: str, open_title: str) -> Drag:
    """A menu opens on the press, so that the pointer can slide down it and let go."""
    pressed: list[bool] = []

    def drag(x: int, y: int) -> None:
        if not pressed:
            pressed.append(True)
            window.open_menu("" if title == open_title else title)
        elif window.overlays and isinstance(menu := window.overlays[-1], OpenMenu):
            menu.point_at(y - 1 - (window.era is Era.DOS))

    return drag


class OpenMenu(Overlay):
    fleeting = True

    def __init__(self, window: Window, title: str) -> None:
        super().__init__(window)
        self.title = title
        self.items = window.all_menus[title]
        self.at = 0

    @property
    def command(self) -> Command:
        command = self.items[self.at]
        assert command is not None
        return command

    @property
    def hint(self) -> str:
        return self.command.help if self.command.enabled() else "This is not available now."

    @property
    def topic(self) -> str:
        return self.command.topic

    def point_at(self, row: int) -> None:
        if 0 <= row < len(self.items) and self.items[row]:
            self.at = row

    def key(self, key: str) -> None:
        titles = [CONTROL] if self.window.minimised else list(self.window.all_menus)
        letter = key.removeprefix("alt+").lower()
        lettered = [item for item in self.items if item and accelerator(item.label) == letter]
        if key in ("up", "down", "tab", "shift+tab"):
            self.wheel(1 if key in ("down", "tab") else -1)
        elif key in ("home", "end"):
            self.at = 0 if key == "home" else len(self.items) - 1
        elif key in ("left", "right"):
            step = 1 if key == "right" else -1
            self.window.open_menu(titles[(titles.index(self.title) + step) % len(titles)])
        elif key in ("enter", "space"):
            self.choose(self.command)
        elif key == "esc" or key in MENU_KEYS:
            self.close()
        elif lettered:
            self.choose(lettered[0])
        elif title := next((t for t in titles if accelerator(t) == letter), None):
            self.window.open_menu(title)
        else:
            self.window.desktop.beep()

    def wheel(self, step: int) -> None:
        self.at = (self.at + step) % len(self.items)
        if self.items[self.at] is None:
            self.wheel(step)

    def choose(self, command: Command) -> None:
        if command.enabled():
            self.close()
        self.window.run(command)

    def draw(self, screen: Canvas) -> None:
        window, look = self.window, self.window.look
        screen.clickable(self.close)
        commands = [item for item in self.items if item]
        keys = max(len(spell(item.keys[0])) if item.keys else 0 for item in commands)
        width = max(len(plain(item.label)) for item in commands) + keys + 6
        height = len(self.items)
        x, y, _, _ = window.rect
        if window.minimised:
            y -= height + 1
        elif window.era is Era.DOS:
            x, y = x + columns(window)[self.title] + 1, y + 2
        else:
            x, y = x + columns(window).get(self.title, 0), y + 1 + (self.title != CONTROL)
        x = max(1, min(x, screen.width - width - 1)) if x else 0
        y = max(0, min(y, screen.height - height))
        inside = screen.part(x, y, width, height, *look.menu)
        look.frame(inside)
        if not window.minimised:
            window.draw_top(screen, open_title=self.title)
        inside.fill().clickable()
        for row, item in enumerate(self.items):
            line = inside.part(0, row, width, 1)
            if item is None:
                look.separator(line)
                continue
            fg, bg = look.chosen if row == self.at else look.menu
            if not item.enabled():
                fg = Colour.SILVER if row == self.at else look.disabled
            line = line.part(0, 0, width, 1, fg, bg).fill()
            line.clickable(partial(self.choose, item))
            look.label(line, 2, 0, item.label)
            if item.checked and item.checked():
                line.text(0, 0, "√")
            if item.keys:
                line.text(width - keys - 1, 0, spell(item.keys[0]))
