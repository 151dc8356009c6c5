"""A text file as it was typed: never reflowed."""

from collections.abc import Iterator
from itertools import groupby

from retrogames.documents.controls import tidy
from retrogames.documents.document import Document, Emphasis, Found, Page, Span
from retrogames.documents.lines import Lines
from retrogames.documents.search import first_part, phrase_of
from retrogames.documents.shaped_line import shown

_PAGE_BREAK = "─"


class PlainText(Document):
    def __init__(self, text: str, title: str = "") -> None:
        self.title = title
        self._lines = Lines(tidy(text))
        self._page = _PlainPage(self._lines, 0, "\b" in self._lines.text)

    def page(self, width: int) -> Page:
        if self._page.width != width:
            self._page = _PlainPage(self._lines, width, self._page.overstruck)
        return self._page

    def text(self, width: int) -> Iterator[str]:
        for line in range(len(self._lines) if self._lines.text else 0):
            start, end = self._lines.extent(line)
            text = self._lines.text[start:end]
            yield _PAGE_BREAK * width if text == "\f" else shown(text)


class _PlainPage(Page):
    """Only a page break depends on the width, so a line's number serves as its place."""

    def __init__(self, lines: Lines, width: int, overstruck: bool) -> None:
        self._lines = lines
        self.width = width
        self.overstruck = overstruck

    def __len__(self) -> int:
        return len(self._lines)

    def spans(self, line: int, left: int, width: int) -> list[Span]:
        strip = self._lines.strip(line, left, width)
        if self._lines.text.startswith("\f", strip.offsets[0]):
            rule = _PAGE_BREAK * min(width, self.width - left)
            return [Span(left, rule, Emphasis.RULE)] if rule else []
        first, last = strip.within(left, width)
        if not strip.struck:
            return [Span(strip.column + first, strip.text(first, last))] if first < last else []
        spans = []
        for emphasis, run in groupby(strip.struck[first:last]):
            end = first + len(list(run))
            spans.append(Span(strip.column + first, strip.text(first, end), emphasis))
            first = end
        return spans

    def line_width(self, line: int) -> int:
        if self._lines.text.startswith("\f", self._lines.extent(line)[0]):
            return self.width
        return self._lines.width(line)

    def place(self, line: int) -> int:
        return line

    def line_of(self, place: int) -> int:
        return max(0, min(place, len(self) - 1))

    def find(self, phrase: str, line: int, column: int, *, backward: bool = False) -> Found | None:
        text, wanted = self._lines.text, phrase_of(phrase, self.overstruck)
        if backward:
            match = wanted.last_before(text, self._lines.offset(line, column))
        else:
            match = next(
                wanted.matches(text, self._lines.offset(line, column + 1), len(text)), None
            )
        if match is None:
            return None
        part = first_part(text, match)
        line, strip = self._lines.strip_over(*part)
        first, last = strip.covering(*part)
        return Found(line, strip.column + first, last - first)

    def marks(self, phrase: str, line: int, left: int, width: int) -> list[tuple[int, int]]:
        strip = self._lines.strip(line, left, width)
        return phrase_of(phrase, self.overstruck).marks(self._lines.text, strip, left, width)
