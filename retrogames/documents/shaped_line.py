"""A stretch of one line of text as columns, each of which knows where it came from."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from retrogames.display.text import printable, width_of
from retrogames.documents.document import PLAIN, Emphasis

_TAB = 8
# Latin letters, punctuation and box drawing stand for themselves, in one column each.
_NARROW = " -~\xa1-\xac\xae-\u02ff\u2010-\u2027\u2030-\u205e\u2190-\u2207\u2500-\u25fc"
_ALL_NARROW = re.compile(f"[{_NARROW}]*+")
_NARROW_OR_MOTION = re.compile(f"[{_NARROW}\t\b]*+")
_STACK = re.compile("\t|[^\b](?:\b+[^\b\t])*")  # a character, and all that is struck over it
_STRUCK_STACK = re.compile("[^\b\t](?:\b+[^\b\t])+")
_STRUCK_OVER = re.compile("(?<=[^\b\t])\b+[^\b\t]")
_LONGEST_CLUSTER = 16


class _Fillers(dict[int, str]):
    """A table for `str.translate` that gives each character one character for each column."""

    def __missing__(self, code: int) -> str:
        self[code] = "x" * width_of(chr(code))
        return self[code]


_FILLERS = _Fillers({ord("\t"): "\t", ord("\b"): ""})


class ShapedLine(NamedTuple):
    column: int
    cells: Sequence[str]  # a wide character is followed by an empty string
    offsets: Sequence[int]  # where each cell starts in the text, and then where the strip ends
    struck: Sequence[Emphasis] = ()  # what overstriking did to each cell, if there was any

    def within(self, left: int, width: int) -> tuple[int, int]:
        """The slice of cells that lies in these columns."""
        first = min(max(0, left - self.column), len(self.cells))
        return first, max(first, min(len(self.cells), left + width - self.column))

    def covering(self, start: int, end: int) -> tuple[int, int]:
        """The slice of cells that shows this part of the text."""
        holder = self.offsets[max(0, bisect_right(self.offsets, start) - 1)]
        return bisect_left(self.offsets, holder), min(
            bisect_left(self.offsets, end), len(self.cells)
        )

    def text(self, first: int, last: int) -> str:
        """A slice of cells, with a space for the half of a wide character at either end."""
        if isinstance(self.cells, str):
            return self.cells[first:last]
        cells = list(self.cells[first:last])
        if cells and last < len(self.cells) and not self.cells[last]:
            cells[-1] = " "
        if cells and not cells[0]:
            cells[0] = " "
        return "".join(cells)


def shape(text: str, start: int, end: int, column: int = 0) -> ShapedLine:
    """Put part of a line in columns: tabs, overstrike, wide characters and combining marks."""
    if _ALL_NARROW.fullmatch(text, start, end):
        return ShapedLine(column, text[start:end], range(start, end + 1))
    cells: list[str] = []
    offsets: list[int] = []
    struck: list[Emphasis] = []
    base = -1
    for stack in _STACK.finditer(text, start, end):
        char, emphasis = stack[0], PLAIN
        if len(char) > 1:
            char, emphasis = _overstruck(char)
        if char == "\t":
            added: Sequence[str] = " " * (_TAB - (column + len(cells)) % _TAB)
        elif columns := len(_FILLERS[ord(char)]):
            added = (printable(char), *[""] * (columns - 1))
        else:
            if cells:
                cells[base] = printable(cells[base] + char)
            continue
        base = len(cells)
        cells += added
        offsets += [stack.start()] * len(added)
        struck += [emphasis] * len(added)
    offsets.append(end)
    return ShapedLine(column, cells, offsets, struck if any(struck) else ())


@lru_cache(maxsize=1024)
def _overstruck(stack: str) -> tuple[str, Emphasis]:
    """What a printer would leave: twice the same is bold, and with an underscore, underlined."""
    strikes = stack.replace("\b", "")
    letters = strikes.replace("_", "") or strikes
    emphasis = Emphasis.BOLD if letters.count(letters[-1]) > 1 else PLAIN
    return letters[-1], emphasis | Emphasis.UNDERLINE if letters != strikes else emphasis


def shown(text: str) -> str:
    """A whole line as it reads on the screen."""
    if "\b" not in text and _NARROW_OR_MOTION.fullmatch(text):
        return text.expandtabs(_TAB)
    return "".join(shape(text, 0, len(text)).cells)


def measure(text: str, column: int = 0) -> int:
    """How many cells `shape` would give, at a small part of its cost."""
    if not _NARROW_OR_MOTION.fullmatch(text):
        if "\b" in text:  # The strike that shows may be wider than those under it.
            text = _STRUCK_STACK.sub(lambda stack: _overstruck(stack[0])[0], text)
        text = text.translate(_FILLERS)
    elif "\b" in text:
        text = _STRUCK_OVER.sub("", text).replace("\b", "")
    if "\t" not in text:
        return len(text)
    lead = column % _TAB
    return len((" " * lead + text).expandtabs(_TAB)) - lead


def cut_near(text: str, offset: int, end: int) -> int:
    """The next offset at which a line can be cut without parting a character from its marks."""
    end = min(end, offset + _LONGEST_CLUSTER)
    while offset < end and (text[offset - 1] == "\b" or not _FILLERS[ord(text[offset])]):
        offset += 1
    return min(offset, end)
