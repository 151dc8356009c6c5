"""A text file as it was typed: never reflowed, and decoded only where it is looked at."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from retrogames.documents.controls import printed, with_glyphs, with_page_breaks
from retrogames.documents.document import Document, Emphasis, Found, Page, Span, Style
from retrogames.documents.escapes import without_escapes
from retrogames.documents.lines import Lines
from retrogames.documents.search import first_part, phrase_of
from retrogames.documents.shaped_line import shown

_PAGE_BREAK = "─"
_NOT_PADDING = re.compile(rb"[^\0\r]")
_BLOCK = 1 << 15  # The bytes are cut at the first line end after this many.
_OVERLAP = 2048  # A block is decoded with this much on each side, for phrases that cross its ends.


class _Block(NamedTuple):
    lines: Lines
    first: int  # The document's number for line 0 of `lines`.
    own: range  # The document's lines that are not overlap.
    style_starts: list[int]
    styles: list[Style]


class PlainText(Document):
    def __init__(
        self, text: str | bytes, title: str = "", encoding: str = "utf-8", columns: int = 0
    ) -> None:
        data = text.encode(errors="replace") if isinstance(text, str) else text
        self.title, self.columns = title, columns
        self.dark = bool(columns) or (b"\x1b" in data and b"\x1b[" in data)
        self._data, self._encoding = data, encoding
        self._cuts = [0]
        while self._cuts[-1] < len(data) or len(self._cuts) == 1:
            self._cuts.append(data.find(b"\n", self._cuts[-1] + _BLOCK) + 1 or len(data))
        self.largest_block = max(end - start for start, end in pairwise(self._cuts))
        self._firsts = list(accumulate(map(self._count, self._cuts, self._cuts[1:]), initial=0))
        last_line = max(data.rfind(b"\n"), data.rfind(b"\f")) + 1
        if _NOT_PADDING.search(data, last_line):  # No line feed has counted it.
            self._firsts[-1] += 1
        self._empty = not self._firsts[-1]
        self.line_count = self._firsts[-1] = max(1, self._firsts[-1])
        self._block = lru_cache(maxsize=4)(self._decode)
        self._page = _PlainPage(self, 0)

    def _count(self, start: int, end: int) -> int:
        return with_page_breaks(self._data[start:end]).count(b"\n")

    def _decode(self, number: int) -> _Block:
        start, end = self._cuts[number : number + 2]
        before = max(0, start - _OVERLAP)
        text = with_page_breaks(self._data[before : end + _OVERLAP]).decode(
            self._encoding, "replace"
        )
        text, starts, styles = without_escapes(printed(text))
        own = range(*self._firsts[number : number + 2])
        first = own.start - self._count(before, start)
        return _Block(Lines(with_glyphs(text)), first, own, starts, styles)

    def block_at(self, line: int) -> _Block:
        return self._block(bisect_right(self._firsts, line) - 1)

    def page(self, width: int) -> Page:
        if self._page.width != width:
            self._page = _PlainPage(self, width)
        return self._page

    def text(self, width: int) -> Iterator[str]:
        for number in range(0 if self._empty else len(self._cuts) - 1):
            lines, first, own, _, _ = self._block(number)
            for line in lines.text.split("\n")[own.start - first : own.stop - first]:
                text = _PAGE_BREAK * width if line == "\f" else shown(line)
                yield text.rstrip() if self.columns else text


class _PlainPage(Page):
    """Only a page break depends on the width, so a line's number serves as its place."""

    def __init__(self, text: PlainText, width: int) -> None:
        self._text, self.width = text, width

    def __len__(self) -> int:
        return self._text.line_count

    def spans(self, line: int, left: int, width: int) -> list[Span]:
        lines, first, _, starts, styles = self._text.block_at(line)
        if lines.is_page_break(line - first):
            rule = _PAGE_BREAK * min(width, self.width - left)
            return [Span(left, rule, Emphasis.RULE)] if rule else []
        return list(lines.shaped(line - first, left, width).spans(left, width, starts, styles))

    def line_width(self, line: int) -> int:
        lines, first, *_ = self._text.block_at(line)
        return self.width if lines.is_page_break(line - first) else lines.width(line - first)

    def place(self, line: int) -> int:
        return line

    def line_of(self, place: int) -> int:
        return max(0, min(place, len(self) - 1))

    def find(self, phrase: str, line: int, column: int, *, backward: bool = False) -> Found | None:
        wanted, at = phrase_of(phrase), self.line_of(line)
        while 0 <= at < len(self):
            lines, first, own, _, _ = self._text.block_at(at)
            start, end = lines.offset(own.start - first, 0), lines.offset(own.stop - first, 0)
            if backward:
                end = lines.offset(line - first, column) if line in own else end
                match = wanted.last_before(lines.text, start, end)
            else:
                start = lines.offset(line - first, column + 1) if line >= own.start else start
                match = next(wanted.matches(lines.text, start, end), None)
            if match:
                part = first_part(lines.text, match)
                number, shaped = lines.shaped_over(*part)
                begin, stop = shaped.covering(*part)
                return Found(first + number, shaped.column + begin, stop - begin)
            at = own.start - 1 if backward else own.stop
        return None

    def marks(self, phrase: str, line: int, left: int, width: int) -> list[tuple[int, int]]:
        lines, first, *_ = self._text.block_at(line)
        shaped = lines.shaped(line - first, left, width)
        return phrase_of(phrase).marks(lines.text, shaped, left, width)
