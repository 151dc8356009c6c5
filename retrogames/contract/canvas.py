"""Drawing. Everything is clipped, so a game can neither fail at an edge nor leave its window."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

from retrogames.contract.colours import Colour
from retrogames.contract.sheet import BOLD, UNDERLINE, Area, Hotspot, Sheet
from retrogames.contract.text import cells, width_of
from retrogames.contract.view import Action, checked_action

if TYPE_CHECKING:
    from retrogames.contract.sprite import Sprite

RGB = 0xFFFFFF  # Masking makes a colour that is no number fail here, in the game's own call.


class ButtonPainter(Protocol):
    def button(self, canvas: Canvas, label: str, *, down: bool, focused: bool) -> None: ...


class Canvas:
    """A rectangle of cells. `x` counts columns and `y` rows, from 0 at the top left.

    `fg` and `bg` are the colours of whatever is drawn without its own.
    """

    __slots__ = ("bg", "clip", "fg", "height", "left", "look", "sheet", "top", "width")

    def __init__(
        self, width: int, height: int, fg: int = Colour.BLACK, bg: int = Colour.SILVER
    ) -> None:
        self.sheet = Sheet(width, height, (fg & RGB, bg & RGB, 0))
        self.left = self.top = 0
        self.width, self.height = width, height
        self.clip: Area = (0, 0, width, height)
        self.fg, self.bg = fg, bg
        self.look: ButtonPainter | None = None

    def part(
        self, x: int, y: int, width: int, height: int, fg: int | None = None, bg: int | None = None
    ) -> Canvas:
        """A rectangle of this canvas, with its own corner and colours."""
        part = Canvas.__new__(Canvas)
        part.sheet, part.look = self.sheet, self.look
        part.left, part.top = self.left + x, self.top + y
        part.width, part.height = width, height
        part.clip = self._area(x, y, width, height)
        part.fg = self.fg if fg is None else fg & RGB
        part.bg = self.bg if bg is None else bg & RGB
        return part

    def _area(self, x: int, y: int, width: int, height: int) -> Area:
        # Conditionals, since calls to min and max here were a fifth of each frame's time.
        left, top, right, bottom = self.clip
        x += self.left
        y += self.top
        return (
            x if x > left else left,
            y if y > top else top,
            x + width if x + width < right else right,
            y + height if y + height < bottom else bottom,
        )

    def text(
        self,
        x: int,
        y: int,
        text: str,
        fg: int | None = None,
        bg: int | None = None,
        *,
        bold: bool = False,
        underline: bool = False,
    ) -> None:
        left, top, right, bottom = self.clip
        y += self.top
        if not top <= y < bottom:
            return
        shown = cells(text)
        sheet = self.sheet
        if shown is not text and "" in shown:
            sheet.has_wide = True
        x += self.left
        end = x + len(shown)
        if x < left or end > right:
            start, end = max(x, left), min(end, right)
            if start >= end:
                return
            shown, x = shown[start - x : end - x], start
        style = (
            self.fg if fg is None else fg & RGB,
            self.bg if bg is None else bg & RGB,
            bold * BOLD | underline * UNDERLINE,
        )
        sheet.chars[y][x:end] = shown
        sheet.styles[y][x:end] = [style] * (end - x)

    def centre(
        self, y: int, text: str, fg: int | None = None, bg: int | None = None, *, bold: bool = False
    ) -> None:
        self.text((self.width - width_of(text)) // 2, y, text, fg, bg, bold=bold)

    def fill(self, char: str = " ") -> Canvas:
        """Cover the whole canvas with one narrow character, and return the canvas."""
        left, top, right, bottom = self.clip
        if left < right and top < bottom:
            chars = [cells(char)[0]] * (right - left)
            styles = [(self.fg, self.bg, 0)] * (right - left)
            for row in self.sheet.chars[top:bottom]:
                row[left:right] = chars
            for style_row in self.sheet.styles[top:bottom]:
                style_row[left:right] = styles
        return self

    def box(self, title: str = "", *, double: bool = False) -> Canvas:
        """Clear the canvas, draw a line round its edge, and return the inside."""
        across, down, corners = ("═", "║", "╔╗╚╝") if double else ("─", "│", "┌┐└┘")
        line = across * (self.width - 2)
        self.fill(down)
        self.text(0, 0, corners[0] + line + corners[1])
        self.text(0, self.height - 1, corners[2] + line + corners[3])
        if title:
            self.part(1, 0, self.width - 2, 1).centre(0, f" {title} ")
        return self.part(1, 1, self.width - 2, self.height - 2).fill()

    def paste(self, x: int, y: int, picture: Canvas) -> None:
        """Copy a canvas made with `Canvas(width, height)`: the quick way to redraw a still part."""
        left, top, right, bottom = self._area(x, y, picture.width, picture.height)
        if left >= right:
            return
        source, sheet = picture.sheet, self.sheet
        sheet.has_wide |= source.has_wide
        columns = slice(left - self.left - x, right - self.left - x)
        for row in range(top, bottom):
            sheet.chars[row][left:right] = source.chars[row - self.top - y][columns]
            sheet.styles[row][left:right] = source.styles[row - self.top - y][columns]

    def sprite(self, x: int, y: int, sprite: Sprite) -> None:
        self.paste(x, y, sprite.on(self.bg))

    def clickable(
        self,
        click: Action | None = None,
        *,
        double: Action | None = None,
        drag: Callable[[int, int], object] | None = None,
    ) -> Canvas:
        """Make the whole canvas answer the mouse, and return it."""
        if click is not None:
            checked_action(click, "a click's action")
        self.sheet.hotspots.append(Hotspot(self.clip, (self.left, self.top), click, double, drag))
        return self

    def button(self, label: str, action: Action, *, focused: bool = False) -> None:
        """Draw the whole canvas as a button. `&` in the label underlines the next letter."""
        if self.look is None:
            raise ValueError("a button belongs on the canvas that `draw` was given")
        down = self.sheet.held == self.clip or self.sheet.struck == action
        self.look.button(self, label, down=down, focused=focused)
        self.clickable(action)
