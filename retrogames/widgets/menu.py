"""The menu that drops from the menu bar."""

from functools import partial

from retrogames.contract.canvas import Canvas
from retrogames.contract.colours import Colour
from retrogames.contract.game import Era
from retrogames.display.text import width_of
from retrogames.widgets.chrome import draw_top
from retrogames.widgets.commands import CONTROL, MENU_KEYS, Command, spell
from retrogames.widgets.look import menu_columns
from retrogames.widgets.overlay import Overlay
from retrogames.widgets.paint import accelerator, letter_of, plain
from retrogames.widgets.placing import Rect
from retrogames.widgets.window import Window


def _letters(item: Command) -> list[str]:
    """The underlined one, and any that is shown beside it as its key."""
    return [accelerator(item.label), *(key for key in item.keys[:1] if len(key) == 1)]


class OpenMenu(Overlay):
    window: Window
    transient = is_menu = True

    def __init__(self, window: Window, title: str) -> None:
        super().__init__(window)
        self.title = title
        self.items = window.all_menus[title]
        self.at = 0
        self._commands = [item for item in self.items if item]
        self._keys_width = max(len(spell(c.keys[0])) if c.keys else 0 for c in self._commands)
        self._help_width = max(width_of(command.help) for command in self._commands)
        self._width = max(width_of(plain(c.label)) for c in self._commands) + self._keys_width + 6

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
        letter = letter_of(key)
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
        elif lettered := [n for n, c in enumerate(self.items) if c and letter in _letters(c)]:
            self.at = next((row for row in lettered if row > self.at), lettered[0])
            if len(lettered) == 1:  # A letter that items share only goes round them.
                self.choose(self.command)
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

    @property
    def displaces_status(self) -> bool:
        _, top, across, down = rect = self.window.rect
        _, y, _, height = self._place(rect)
        return y + height >= top + down - 1 or self._help_width > across - 2

    def _place(self, rect: Rect) -> Rect:
        window, (across, down) = self.window, self.window.desktop.size
        (x, y, _, _), width, height = rect, self._width, len(self.items)
        if window.minimised:
            y -= height + 1
        elif window.era is Era.DOS:
            x, y = x + menu_columns(window.menu_titles)[self.title].start + 1, y + 2
        elif self.title == CONTROL:
            y += 1
        else:
            x, y = x + menu_columns(window.menu_titles)[self.title].start, y + 2
        x = max(1, min(x, across - width - 1)) if x else 0
        return x, max(0, min(y, down - height)), width, height

    def draw(self, screen: Canvas) -> None:
        window, look = self.window, self.window.look
        screen.clickable(self.close)
        inside = screen.part(*self._place(window.rect), *look.menu)
        look.frame(inside)
        if not window.minimised:
            draw_top(window, screen, self.title)
        inside.fill().clickable()
        for row, item in enumerate(self.items):
            line = inside.part(0, row, self._width, 1)
            if item is None:
                look.separator(line)
            else:
                self._draw_item(line.clickable(partial(self.choose, item)), item, chosen=False)

        def draw_chosen() -> None:
            line = inside.part(0, self.at, self._width, 1)
            self._draw_item(line, self.command, chosen=True)
            line.part(2, 0, 1, 1).focus()

        inside.cursor_layer("up down tab shift+tab home end", draw_chosen)

    def _draw_item(self, line: Canvas, item: Command, *, chosen: bool) -> None:
        look = self.window.look
        fg, bg = look.chosen if chosen else look.menu
        if not item.enabled():
            fg = Colour.SILVER if chosen else look.disabled
        keys = (spell(item.keys[0]) if item.keys else "").ljust(self._keys_width)
        line.paste(0, 0, look.menu_line(item.label, self._width, (fg, bg), keys))
        if item.checked and item.checked():
            line.text(0, 0, "√", fg, bg)
