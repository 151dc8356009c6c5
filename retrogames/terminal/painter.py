"""A frame onto the curses screen. Only the runs of cells that changed are written."""

import curses
import os
from contextlib import suppress
from itertools import groupby

from retrogames.contract.colours import Colour, Vga
from retrogames.display.frame import BOLD, UNDERLINE, Frame, Style
from retrogames.display.text import width_of
from retrogames.terminal.glyphs import BLOCKS, WITHOUT_BLOCKS, Font, translation
from retrogames.terminal.palette import ink

# `color_pair` wraps round silently at 256. The last 64 are kept for the eight plain colours,
# which stand in on a screen that has too many.
MOST_PAIRS = 255 - 64
_FOR_UNDERLINE = {Colour.BLACK: Vga.RED, Colour.WHITE: Vga.YELLOW}
# Our colour numbers are ANSI's. On Windows, curses has red and blue the other way round.
_NUMBERS = {1: curses.COLOR_RED, 3: curses.COLOR_YELLOW, 4: curses.COLOR_BLUE, 6: curses.COLOR_CYAN}
_NUMBERS |= {ours + 8: theirs + 8 for ours, theirs in _NUMBERS.items()}
_PICTURE = f" {BLOCKS}"


class Painter:
    def __init__(self, window: curses.window, font: Font, *, sixteen_colours: bool = False) -> None:
        self._window, self.font = window, font
        self.colours = 0
        if curses.has_colors() and not os.environ.get("NO_COLOR"):
            curses.start_color()
            self.colours = 256 if curses.COLORS == 256 else min(8, curses.COLORS)
            if sixteen_colours:
                self.colours = 16
            with suppress(curses.error):  # Or each paint would end by setting white on black.
                curses.use_default_colors()
        # The Linux console cannot underline in colour.
        self._underlines = not self.colours or not max(0, curses.tigetnum("ncv")) & 2
        self._table: dict[int, str] | None = None
        self._rows: dict[int, tuple[list[str], list[Style]]] = {}  # As they were last written.
        self._size = (0, 0)
        self._pairs: dict[tuple[int, int], int] = {}
        self._attributes: dict[Style, tuple[int, int | None]] = {}
        self._out_of_pairs = False
        self.forget()

    def forget(self) -> None:
        """The screen holds nobody knows what: paint all of the next frame."""
        self._rows.clear()
        self._window.clearok(True)

    def paint(self, frame: Frame, glyphs: str) -> None:
        table, size = translation(glyphs, self.font), (frame.width, frame.height)
        if table is not self._table or size != self._size:
            self._table, self._size, self._rows = table, size, {}
        frame.repair_wide_cells()
        self._write(frame)
        if self._out_of_pairs:  # Earlier screens used them up: deal them afresh for this one.
            self._pairs.clear()
            self._attributes.clear()
            self._rows.clear()
            self._write(frame)
            self._out_of_pairs = False
        # Screen readers follow the cursor, even while it is hidden.
        x, y = frame.cursor or (0, frame.height - 1)
        with suppress(curses.error):
            self._window.move(y, x)
        self._window.refresh()

    def _write(self, frame: Frame) -> None:
        rows, table, known = self._rows, self._table, self._attributes
        for y, row in enumerate(zip(frame.chars, frame.styles, strict=True)):
            if row == rows.get(y):
                continue
            (chars, styles), (old_chars, old_styles), end = row, rows.get(y, ([], [])), 0
            rows[y] = chars.copy(), styles.copy()
            for style, group in groupby(styles):
                run = list(group)
                x, end = end, end + len(run)
                shown = chars[x:end]
                if shown == old_chars[x:end] and run == old_styles[x:end]:
                    continue
                attribute, for_blocks = known.get(style) or self._attribute(style)
                if frame.has_wide and "" in shown:
                    self._write_wide(x, y, shown, attribute)
                    continue
                text = "".join(shown)
                if for_blocks is None:
                    text = text.translate(WITHOUT_BLOCKS)
                elif for_blocks != attribute and not text.strip(_PICTURE):
                    attribute = for_blocks
                if table is not None:
                    text = text.translate(table)
                try:  # noqa: SIM105 - `suppress` costs more than the call
                    self._window.addstr(y, x, text, attribute)
                except curses.error:
                    pass  # The bottom right cell is drawn, and then the cursor has nowhere to go.

    def _write_wide(self, left: int, y: int, shown: list[str], attribute: int) -> None:
        """Cell by cell: a run may start on a second half, and curses may not know a width."""
        for x, char in enumerate(shown, left):
            if not char:
                continue
            stand_in = char if self._table is None else char.translate(self._table)
            for text in (" " * width_of(char), stand_in):
                with suppress(curses.error):
                    self._window.addstr(y, x, text, attribute)

    def _attribute(self, style: Style) -> tuple[int, int | None]:
        """One for text and one for pictures; None where a block would not show."""
        fg, bg, emphasis = style
        if emphasis == UNDERLINE and not self._underlines:
            fg = _FOR_UNDERLINE.get(fg, fg)
        shown = ink(fg, bg, self.colours, bold=bool(emphasis & BOLD))
        if len(self._pairs) >= MOST_PAIRS and (shown.fg, shown.bg) not in self._pairs:
            self._out_of_pairs = True
            shown = ink(fg, bg, 8)
        shared = curses.A_REVERSE if shown.reverse else 0
        if emphasis & UNDERLINE:
            shared |= curses.A_UNDERLINE
        self._attributes[style] = (
            shared | self._pair(shown.fg, shown.bg) | (curses.A_BOLD if shown.bold else 0),
            None if shown.block is None else shared | self._pair(shown.block, shown.bg),
        )
        return self._attributes[style]

    def _pair(self, fg: int, bg: int) -> int:
        if self.colours < 8:
            return 0
        if (fg, bg) not in self._pairs:
            number = len(self._pairs) + 1
            curses.init_pair(number, _NUMBERS.get(fg, fg), _NUMBERS.get(bg, bg))
            self._pairs[fg, bg] = curses.color_pair(number)
        return self._pairs[fg, bg]
