"""A Markdown manual, which reflows to the window."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator
from functools import cached_property, lru_cache
from operator import attrgetter
from typing import NamedTuple

from retrogames.display.text import printable, width_of
from retrogames.documents.document import Document, Found, Page, Span
from retrogames.documents.layout import Line, Piece, lay_out
from retrogames.documents.markup import Kind, Markup
from retrogames.documents.search import first_part, phrase_of
from retrogames.documents.shaped_line import ShapedLine, shape
from retrogames.documents.tokens import Parse, parse


class Topic(NamedTuple):
    title: str
    anchor: str  # as a git host makes it, so that a link works there and here
    level: int
    place: int


class Manual(Document):
    def __init__(self, markdown: str, title: str = "", parse: Parse = parse) -> None:
        self._markup = Markup(parse(markdown))
        self._page: _ManualPage | None = None
        self.links = self._markup.links
        self.topics = list(_topics(self._markup))
        self.title = (self.topics[0].title if self.topics else "") or title

    def page(self, width: int) -> Page:
        if self._page is None or self._page.width != width:
            self._page = _ManualPage(self._markup, width)
        return self._page

    def text(self, width: int) -> Iterator[str]:
        page = self.page(width)
        for line in range(len(page) if self._markup.blocks else 0):
            text, column = "", 0
            for span in page.spans(line, 0, page.line_width(line)):
                text += " " * (span.column - column) + span.text
                column = span.column + width_of(span.text)
            yield text.rstrip()


def _topics(markup: Markup) -> Iterator[Topic]:
    taken: Counter[str] = Counter()
    for block in markup.blocks:
        if block.kind is Kind.HEADING:
            start, end = block.extent
            title = markup.text[start:end].strip()
            anchor = slug = re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")
            while anchor in taken:
                anchor = f"{slug}-{taken[slug]}"
                taken[slug] += 1
            taken[anchor] = 1
            yield Topic(printable(title), anchor, block.level, start)


def _width_of(line: Line) -> int:
    ends = [span.column + len(span.text) for span in line.trim]
    ends += [piece.column + piece.width for piece in line.pieces if piece.width]
    return max(ends, default=0)


class _ManualPage(Page):
    """A place is an offset in the manual's flat text, which is also what a search reads."""

    def __init__(self, markup: Markup, width: int) -> None:
        self.width = width
        self._markup = markup
        self._lines = lay_out(markup, width)
        self._widths = list(map(_width_of, self._lines))
        self._strip = lru_cache(maxsize=512)(self._shape)
        self._spans = lru_cache(maxsize=512)(self._cut)
        self._found = lru_cache(maxsize=1)(self._find_all)

    def __len__(self) -> int:
        return len(self._lines)

    def spans(self, line: int, left: int, width: int) -> list[Span]:
        return self._spans(line, left, width)

    def _cut(self, line: int, left: int, width: int) -> list[Span]:
        spans = []
        for column, text, emphasis, _, _ in self._lines[line].trim:
            if text := text[max(0, left - column) : max(0, left + width - column)]:
                spans.append(Span(max(left, column), text, emphasis))
        for piece in self._lines[line].pieces:
            spans += self._styled(self._strip(piece), left, width)
        return sorted(spans, key=attrgetter("column"))

    def line_width(self, line: int) -> int:
        return self._widths[line]

    def place(self, line: int) -> int:
        return self._lines[line].place

    def line_of(self, place: int) -> int:
        return max(0, bisect_right(self._lines, place, key=attrgetter("place")) - 1)

    def find(self, phrase: str, line: int, column: int, *, backward: bool = False) -> Found | None:
        found = self._found(phrase)
        at = (
            bisect_left(found, (line, column)) - 1
            if backward
            else bisect_left(found, (line, column + 1))
        )
        return found[at] if 0 <= at < len(found) else None

    def marks(self, phrase: str, line: int, left: int, width: int) -> list[tuple[int, int]]:
        return [
            mark
            for piece in self._lines[line].pieces
            for mark in phrase_of(phrase).marks(self._markup.text, self._strip(piece), left, width)
        ]

    def _shape(self, piece: Piece) -> ShapedLine:
        return shape(self._markup.text, piece.start, piece.end)._replace(column=piece.column)

    def _styled(self, strip: ShapedLine, left: int, width: int) -> Iterator[Span]:
        starts = self._markup.style_starts
        first, last = strip.within(left, width)
        while first < last:
            following = bisect_right(starts, strip.offsets[first])
            end = last
            if following < len(starts):
                end = bisect_left(strip.offsets, starts[following], first, last)
            style = self._markup.styles[following - 1]
            yield Span(strip.column + first, strip.text(first, end), *style)
            first = end

    @cached_property
    def _pieces(self) -> list[tuple[int, int, Piece]]:
        """Every piece with its start and its line, in the order of the text."""
        lines = enumerate(self._lines)
        return sorted((piece.start, at, piece) for at, line in lines for piece in line.pieces)

    def _find_all(self, phrase: str) -> list[Found]:
        """All matches in the order of the screen, which in a wrapped table is not the text's."""
        text = self._markup.text
        found = []
        for match in phrase_of(phrase).matches(text, 0, len(text)):
            _, line, piece = self._pieces[bisect_left(self._pieces, (match[0] + 1,)) - 1]
            first, last = self._strip(piece).covering(*first_part(text, match))
            found.append(Found(line, piece.column + first, last - first))
        return sorted(found)
