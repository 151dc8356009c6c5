"""Drawing. Everything is clipped, so a game can neither fail at an edge nor leave its window."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import Protocol

from retrogames.contract.actions import Action, checked_action
from retrogames.contract.colours import Colour
from retrogames.display.events import Button
from retrogames.display.frame import BOLD, UNDERLINE, Area, Frame, Hotspot, Style
from retrogames.display.text import cells, width_of

RGB = 0xFFFFFF  # Masking makes a colour that is no number fail here, in the game's own call.


@lru_cache(maxsize=1024)
def style_of(fg: int, bg: int, emphasis: int) -> Style:
    """Equal styles share one object, so that a row which has not changed is quick to recognise."""
    return fg, bg, emphasis


class Picture(Protocol):
    def on(self, background: int) -> Canvas: ...


class ButtonPainter(Protocol):
    def button(
        self, canvas: Canvas, label: str, *, down: bool, focused: bool, action: Action
    ) -> None: ...


class Canvas:
    """A rectangle of cells. `x` counts columns and `y` rows, from 0 at the top left.

    `fg` and `bg` are the colours of whatever is drawn without its own.
    """

    __slots__ = ("bg", "clip", "fg", "frame", "height", "left", "look", "top", "width")

    def __init__(
        self, width: int, height: int, fg: int = Colour.BLACK, bg: int = Colour.SILVER
    ) -> None:
        self.frame = Frame(width, height, style_of(fg & RGB, bg & RGB, 0))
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
        part.frame, part.look = self.frame, self.look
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
        frame = self.frame
        if shown is not text and "" in shown:
            frame.has_wide = True
        x += self.left
        end = x + len(shown)
        if x < left or end > right:
            start, end = max(x, left), min(end, right)
            if start >= end:
                return
            shown, x = shown[start - x : end - x], start
        style = style_of(
            self.fg if fg is None else fg & RGB,
            self.bg if bg is None else bg & RGB,
            (BOLD if bold else 0) | (UNDERLINE if underline else 0),
        )
        frame.chars[y][x:end] = shown
        frame.styles[y][x:end] = [style] * (end - x)

    def centre(
        self, y: int, text: str, fg: int | None = None, bg: int | None = None, *, bold: bool = False
    ) -> None:
        self.text((self.width - width_of(text)) // 2, y, text, fg, bg, bold=bold)

    def fill(self, char: str = " ") -> Canvas:
        """Cover the whole canvas with one narrow character, and return the canvas."""
        left, top, right, bottom = self.clip
        if left < right and top < bottom:
            chars = [cells(char)[0]] * (right - left)
            styles = [style_of(self.fg, self.bg, 0)] * (right - left)
            for row in self.frame.chars[top:bottom]:
                row[left:right] = chars
            for style_row in self.frame.styles[top:bottom]:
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
        source, frame = picture.frame, self.frame
        frame.has_wide |= source.has_wide
        x, y = x + self.left, y + self.top
        here, whole = slice(left, right), right - left == picture.width
        for row in range(top, bottom):
            chars, styles = source.chars[row - y], source.styles[row - y]
            frame.chars[row][here] = chars if whole else chars[left - x : right - x]
            frame.styles[row][here] = styles if whole else styles[left - x : right - x]

    def sprite(self, x: int, y: int, sprite: Picture) -> None:
        self.paste(x, y, sprite.on(self.bg))

    def clickable(
        self,
        click: Action | None = None,
        *,
        double: Action | None = None,
        drag: Callable[[int, int], object] | None = None,
        drop: Callable[[int, int], object] | None = None,
        right: Action | None = None,
        middle: Action | None = None,
    ) -> Canvas:
        """Make the whole canvas answer the mouse, and return it."""
        for action in (click, right, middle):
            if action is not None:
                checked_action(action, "a click's action")

        def release(x: int, y: int, button: Button) -> object:
            if button == "left":
                return drop(x, y) if drop else None
            inside = 0 <= x < self.width and 0 <= y < self.height
            return {"right": right, "middle": middle}[button] if inside else None

        origin = self.left, self.top
        self.frame.hotspots.append(Hotspot(self.clip, origin, click, double, drag, release))
        return self

    @property
    def pressed(self) -> tuple[int, int, Button] | None:
        """While something clickable in this canvas is pressed: the pointer, and the button."""
        if (press := self.frame.press) is None:
            return None
        left, top, right, bottom = self.clip
        area = press.area
        if left <= area[0] and top <= area[1] and area[2] <= right and area[3] <= bottom:
            return press.x - self.left, press.y - self.top, press.button
        return None

    def focus(self) -> Canvas:
        """Mark this canvas as the chosen thing, where screen readers look, and return it."""
        left, top, right, bottom = self.clip
        in_sight = left < right and top < bottom
        self.frame.cursor = (left, (top + bottom - 1) // 2) if in_sight else None
        return self

    def cursor_layer(self, keys: str, draw: Callable[[], object]) -> None:
        """Call `draw`, as the last thing on this canvas. After one of `keys`, only it is called."""
        self.frame.add_layer(draw, keys.split(), self.clip)

    def button(self, label: str, action: Action, *, focused: bool = False) -> None:
        """Draw the whole canvas as a button. `&` in the label underlines the next letter."""
        if self.look is None:
            raise ValueError("a button belongs on the canvas that `draw` was given")
        down = self.frame.held == self.clip or self.frame.flashing == action
        self.look.button(self, label, down=down, focused=focused, action=action)
        self.clickable(action)
        if focused:
            self.focus()
