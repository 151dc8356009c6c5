"""ANSI art, drawn as ANSI.SYS drew it, on a screen that grows downward instead of scrolling."""

import re
from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter

from retrogames.contract.colours import channels
from retrogames.display.text import cells
from retrogames.documents.controls import with_glyphs
from retrogames.documents.escapes import INK, PAPER, SEQUENCE, Pen, parts_of, pen_after
from retrogames.documents.shaped_line import TAB

COLUMNS = 80
MOST_CELLS = 1_000_000
LOWEST_MOVE = 1000  # Only text and line feeds take the cursor below this row.
_STROKE = re.compile(f"{SEQUENCE}|[^\b\t\n\r\x1b]+|.", re.DOTALL)
_BLANK = " ", (INK, PAPER)


class TooLarge(Exception):
    pass


def draw(text: str, width: int, *, ice: bool) -> str:
    """The finished picture, as lines that have colour codes and no others."""
    screen = _Screen(width, ice)
    for stroke in _STROKE.findall(text.replace("\0", " ").replace("\f", "♀")):
        screen.take(stroke)
    lines = []
    for row in screen.rows:
        while row and row[-1][0] == " " and row[-1][1][1] == PAPER:
            row.pop()
        runs = groupby(row, itemgetter(1))
        lines.append("".join(_code(*ink) + "".join(c for c, _ in run) for ink, run in runs))
    return "\n".join(lines).rstrip("\n")


def _code(fg: int, bg: int) -> str:
    return "\x1b[38;2;{};{};{};48;2;{};{};{}m".format(*channels(fg), *channels(bg))


class _Screen:
    def __init__(self, width: int, ice: bool) -> None:
        self.rows: list[list[tuple[str, tuple[int, int]]]] = []
        self._width, self._ice = width, ice
        self._x = self._y = 0
        self._saved = 0, 0
        self._pen, self._wraps = Pen(), True

    def take(self, stroke: str) -> None:
        if stroke == "\n":
            self._x, self._y = 0, self._y + 1
        elif stroke in ("\r", "\b", "\t"):
            column = {"\r": 0, "\b": self._x - 1, "\t": (self._x // TAB + 1) * TAB}[stroke]
            self._move(column, self._y)
        elif stroke in ("\x1b[=7h", "\x1b[?7h", "\x1b[=7l", "\x1b[?7l"):
            self._wraps = stroke[-1] == "h"
        elif stroke[0] == "\x1b" and stroke[1:]:
            self._pen = pen_after(self._pen, stroke)
            self._obey(*parts_of(stroke))
        else:
            self._write(cells(with_glyphs(stroke)))

    def _obey(self, letter: str, numbers: list[int]) -> None:
        first, second = (max(1, number) for number in [*numbers, 0, 0][:2])
        steps = {"A": (0, -first), "B": (0, first), "C": (first, 0), "D": (-first, 0)}
        if letter in steps:
            self._move(self._x + steps[letter][0], self._y + steps[letter][1])
        elif letter in ("H", "f"):
            self._move(second - 1, first - 1)
        elif letter == "s":
            self._saved = self._x, self._y
        elif letter == "u":
            self._x, self._y = self._saved
        elif letter == "J" and first == 2:
            self.rows, self._x, self._y = [], 0, 0
        elif letter == "K":
            self._put(" " * (self._width - self._x))

    def _move(self, x: int, y: int) -> None:
        lowest = max(LOWEST_MOVE - 1, self._y, len(self.rows) - 1)
        self._x, self._y = max(0, min(x, self._width - 1)), max(0, min(y, lowest))

    def _write(self, chars: Sequence[str]) -> None:
        """The cursor wraps as soon as the last column is filled."""
        done = 0
        while done < len(chars):
            part = chars[done : done + self._width - self._x]
            self._put(part)
            done += len(part)
            self._x += len(part)
            if self._x == self._width:
                self._x, self._y = (0, self._y + 1) if self._wraps else (self._x - 1, self._y)

    def _put(self, chars: Sequence[str]) -> None:
        if (self._y + 1) * self._width > MOST_CELLS:
            raise TooLarge
        self.rows += ([] for _ in range(len(self.rows), self._y + 1))
        row, ink = self.rows[self._y], self._pen.colours(ice=self._ice)
        row += [_BLANK] * (self._x - len(row))
        row[self._x : self._x + len(chars)] = [(char, ink) for char in chars]
