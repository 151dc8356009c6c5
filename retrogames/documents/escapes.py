"""Escape sequences: colour codes become styles, and the others are dropped."""

import re
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from retrogames.contract.colours import Vga
from retrogames.documents.document import PLAIN, Emphasis, Style

# A control sequence; a terminal's title or hyperlink; a choice of character set.
SEQUENCE = r"\x1b(?:\[[0-?]*[@-~]|\]\d[^\x07\x1b\n]*(?:\x07|\x1b\\)|[()][0AB])"
_SEQUENCE = re.compile(SEQUENCE)
_CONTROL = re.compile(r"\x1b\[([0-9;:]{0,200})([A-Za-z])")
INK, PAPER = Vga.GREY, Vga.BLACK
# In the order of their codes, and then the bright ones.
_VGA = (
    *(Vga.BLACK, Vga.RED, Vga.GREEN, Vga.BROWN, Vga.BLUE, Vga.MAGENTA, Vga.CYAN, Vga.GREY),
    *(Vga.DARK_GREY, Vga.LIGHT_RED, Vga.LIGHT_GREEN, Vga.YELLOW),
    *(Vga.LIGHT_BLUE, Vga.LIGHT_MAGENTA, Vga.LIGHT_CYAN, Vga.WHITE),
)
_BRIGHT = dict(zip(_VGA[:8], _VGA[8:], strict=True))
_CUBE = (0, 95, 135, 175, 215, 255)
_BOLD, _ITALIC, _UNDERLINE, _BLINK, _REVERSE, _HIDDEN = 1, 3, 4, 5, 7, 8
_EMPHASES = {_BOLD: Emphasis.BOLD, _ITALIC: Emphasis.ITALIC, _UNDERLINE: Emphasis.UNDERLINE}


class Pen(NamedTuple):
    """What the colour codes so far have chosen."""

    fg: int | None = None
    bg: int | None = None
    modes: frozenset[int] = frozenset()

    def colours(self, *, ice: bool = False) -> tuple[int, int]:
        """As on a VGA screen. With iCE colours, the code for blinking brightens the background."""
        fg, bg = INK if self.fg is None else self.fg, PAPER if self.bg is None else self.bg
        if _REVERSE in self.modes:
            fg, bg = bg, fg
        if _BOLD in self.modes:
            fg = _BRIGHT.get(fg, fg)
        if ice and _BLINK in self.modes:
            bg = _BRIGHT.get(bg, bg)
        return bg if _HIDDEN in self.modes else fg, bg


def parts_of(sequence: str) -> tuple[str, list[int]]:
    """The letter of a control sequence and its numbers, with 0 for one that is left out."""
    if not (found := _CONTROL.fullmatch(sequence)):
        return "", []
    return found[2], [int(number or 0) for number in re.split(";|:+", found[1])]


@lru_cache(maxsize=1024)
def pen_after(pen: Pen, sequence: str) -> Pen:
    letter, numbers = parts_of(sequence)
    fg, bg, modes = pen
    for code in (codes := iter(numbers if letter == "m" else ())):
        kind, last = divmod(code, 10)
        if code == 0:
            fg, bg, modes = Pen()
        elif kind == 0:
            modes |= {code}
        elif kind == 2:
            modes -= {_BOLD if last == 2 else last}
        elif kind in (3, 4, 9, 10) or code == 58:
            colour: int | None
            if last == 8:
                colour = _extended(list(islice(codes, 3 if next(codes, 0) == 2 else 1)))
            else:
                colour = None if last == 9 else _VGA[last + 8 if kind > 8 else last]
            fg, bg = colour if kind in (3, 9) else fg, colour if kind in (4, 10) else bg
    return Pen(fg, bg, modes)


def _extended(numbers: list[int]) -> int:
    """Red, green and blue, or the number of one of xterm's 256 colours."""
    numbers = [min(255, number) for number in numbers] or [0]
    if len(numbers) < 3:
        if (index := numbers[0]) < 16:
            return _VGA[index]
        cube = [_CUBE[(index - 16) // step % 6] for step in (36, 6, 1)]
        numbers = cube if index < 232 else [8 + 10 * (index - 232)] * 3
    return int.from_bytes(bytes(numbers))


@lru_cache(maxsize=1024)
def _style(pen: Pen) -> Style:
    emphasis = Emphasis(sum(_EMPHASES.get(mode, PLAIN) for mode in pen.modes))
    if pen.fg is None and pen.bg is None and not pen.modes & {_REVERSE, _HIDDEN}:
        return Style(emphasis)
    return Style(emphasis, ink=pen.colours())


def without_escapes(text: str) -> tuple[str, list[int], list[Style]]:
    """The bare text, the offsets in it at which a style starts, and those styles."""
    starts, styles, pen, dropped = [0], [Style()], Pen(), 0
    for sequence in _SEQUENCE.finditer(text) if "\x1b" in text else ():
        pen, offset = pen_after(pen, sequence[0]), sequence.start() - dropped
        if starts[-1] == offset:
            del starts[-1], styles[-1]
        if [style := _style(pen)] != styles[-1:]:
            starts.append(offset)
            styles.append(style)
        dropped += len(sequence[0])
    return _SEQUENCE.sub("", text) if dropped else text, starts, styles
