"""A sheet onto the curses screen. Only the runs of cells that changed are written."""

import curses
import os
from itertools import groupby

from retrogames.contract.colours import brightness
from retrogames.contract.sheet import BOLD, UNDERLINE, Sheet, Style
from retrogames.terminal.glyphs import BLOCKS, translation
from retrogames.terminal.palette import ink

MOST_PAIRS = 256  # `color_pair` wraps round silently from here.


class Painter:
    def __init__(self, window: curses.window, *, unicode: bool) -> None:
        self._window, self._unicode = window, unicode
        self.colours = 0
        if curses.has_colors() and not os.environ.get("NO_COLOR"):
            curses.start_color()
            self.colours = curses.COLORS
        self._glyphs = ""
        self._table: dict[int, str] = {}
        self._last: Sheet | None = None
        self._pairs: dict[tuple[int, int], int] = {}
        self._attributes: dict[Style, tuple[int, bool]] = {}
        self._out_of_pairs = False

    def forget(self) -> None:
        """The screen holds nobody knows what: paint all of the next sheet."""
        self._last = None
        self._window.clearok(True)

    def paint(self, sheet: Sheet, glyphs: str) -> None:
        if glyphs != self._glyphs:
            self._glyphs, self._table = glyphs, translation(glyphs, unicode=self._unicode)
            self._last = None
        sheet.mend()
        self._write(sheet)
        if self._out_of_pairs:  # Earlier screens used them up: deal them afresh for this one.
            self._pairs.clear()
            self._attributes.clear()
            self.forget()
            self._write(sheet)
            self._out_of_pairs = False
        self._last = sheet
        self._window.refresh()

    def _write(self, sheet: Sheet) -> None:
        last, table, known = self._last, self._table, self._attributes
        if last and (last.width, last.height) != (sheet.width, sheet.height):
            last = None
        for y, (chars, styles) in enumerate(zip(sheet.chars, sheet.styles, strict=True)):
            old_chars, old_styles = (last.chars[y], last.styles[y]) if last else ([], [])
            if chars == old_chars and styles == old_styles:
                continue
            end = 0
            for style, group in groupby(styles):
                run = list(group)
                x, end = end, end + len(run)
                shown = chars[x:end]
                if shown == old_chars[x:end] and run == old_styles[x:end]:
                    continue
                attribute, flat = known.get(style) or self._attribute(style)
                text = "".join(shown).translate(BLOCKS) if flat else "".join(shown)
                try:  # noqa: SIM105 - `suppress` costs more than the call
                    self._window.addstr(y, x, text.translate(table) if table else text, attribute)
                except curses.error:
                    pass  # The bottom right cell is drawn, and then the cursor has nowhere to go.

    def _attribute(self, style: Style) -> tuple[int, bool]:
        fg, bg, emphasis = style
        shown = ink(fg, bg, self.colours)
        attribute = self._pair(shown.fg, shown.bg, brightness(bg)) if self.colours >= 8 else 0
        # With eight colours, bold black is grey.
        faded = self.colours < 256 and shown.fg == 0
        attribute |= curses.A_BOLD * (shown.bold or bool(emphasis & BOLD and not faded))
        attribute |= curses.A_UNDERLINE * bool(emphasis & UNDERLINE)
        attribute |= curses.A_REVERSE * shown.reverse
        self._attributes[style] = attribute, shown.flat
        return attribute, shown.flat

    def _pair(self, fg: int, bg: int, lightness: float) -> int:
        if (fg, bg) not in self._pairs:
            number = len(self._pairs) + 1
            if number >= min(MOST_PAIRS, curses.COLOR_PAIRS):
                self._out_of_pairs = True
                return curses.A_REVERSE * (lightness > 0.5)
            curses.init_pair(number, fg, bg)
            self._pairs[fg, bg] = curses.color_pair(number)
        return self._pairs[fg, bg]
