"""A stretch of one line of text as columns, each of which knows where it came from."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from retrogames.display.text import NARROW, printable, width_of
from retrogames.documents.document import Span, Style

TAB = 8
_NARROW_OR_TAB = re.compile(f"[{NARROW}\t]*+")
_LONGEST_CLUSTER = 16
# Joiners, skin tones and the tags of a flag. A pipe gets them, so that an emoji stays whole.
_JOINS = re.compile("[\u200c\u200d\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]")


class _Fillers(dict[int, str]):
    """A table for `str.translate` that gives each character one character for each column."""

    def __missing__(self, code: int) -> str:
        self[code] = "x" * width_of(chr(code))
        return self[code]


_FILLERS = _Fillers({ord("\t"): "\t"})


class ShapedLine(NamedTuple):
    column: int
    cells: Sequence[str]  # a wide character is followed by an empty string
    offsets: Sequence[int]  # where each cell starts in the text, and then where the last ends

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

    def spans(
        self, left: int, width: int, starts: Sequence[int], styles: Sequence[Style]
    ) -> Iterator[Span]:
        """What lies in these columns, cut at the offsets where the text's styles start."""
        first, last = self.within(left, width)
        while first < last:
            following = bisect_right(starts, self.offsets[first])
            end = last
            if following < len(starts):
                end = bisect_left(self.offsets, starts[following], first, last)
            yield Span(self.column + first, self.text(first, end), *styles[following - 1])
            first = end


def shape(text: str, start: int, end: int, column: int = 0) -> ShapedLine:
    """Put part of a line in columns: tabs, wide characters and combining marks."""
    if _NARROW_OR_TAB.fullmatch(text, start, end) and text.find("\t", start, end) < 0:
        return ShapedLine(column, text[start:end], range(start, end + 1))
    cells: list[str] = []
    offsets: list[int] = []
    base = -1
    for offset, char in enumerate(text[start:end], start):
        if char == "\t":
            added: Sequence[str] = " " * (TAB - (column + len(cells)) % TAB)
        elif columns := len(_FILLERS[ord(char)]):
            added = (printable(char), *[""] * (columns - 1))
        else:
            belongs = unicodedata.category(char)[0] == "M" or _JOINS.match(char)
            if cells and belongs and len(cells[base]) < _LONGEST_CLUSTER:
                cells[base] = unicodedata.normalize("NFC", cells[base] + char)
            continue
        base = len(cells)
        cells += added
        offsets += [offset] * len(added)
    offsets.append(end)
    return ShapedLine(column, cells, offsets)


def shown(text: str) -> str:
    """A whole line as it reads on the screen."""
    if text.isprintable():
        return unicodedata.normalize("NFC", text)
    if _NARROW_OR_TAB.fullmatch(text):
        return text.expandtabs(TAB)
    return "".join(shape(text, 0, len(text)).cells)


def measure(text: str, column: int = 0) -> int:
    """How many cells `shape` would give, at a small part of its cost."""
    if not _NARROW_OR_TAB.fullmatch(text):
        text = text.translate(_FILLERS)
    if "\t" not in text:
        return len(text)
    lead = column % TAB
    return len((" " * lead + text).expandtabs(TAB)) - lead


def cut_near(text: str, offset: int, end: int) -> int:
    """The next offset at which a line can be cut without parting a character from its marks."""
    end = min(end, offset + _LONGEST_CLUSTER)
    while offset < end and not _FILLERS[ord(text[offset])]:
        offset += 1
    return min(offset, end)
