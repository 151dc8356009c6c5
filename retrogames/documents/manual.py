"""A Markdown manual, which reflows to the window."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator
from functools import cached_property, lru_cache
from operator import attrgetter
from typing import NamedTuple

from retrogames.display.text import printable
from retrogames.documents.document import Document, Found, Page, Span
from retrogames.documents.layout import Piece, lay_out
from retrogames.documents.markup import Kind, Markup
from retrogames.documents.search import first_part, phrase_of
from retrogames.documents.shaped_line import ShapedLine, shape, shown
from retrogames.documents.tokens import Parse, parse

# So much of a longer manual is parsed for its first pages. The rest waits until it is wanted.
_FIRST_PART = 48_000


class Topic(NamedTuple):
    title: str
    anchor: str  # as a git host makes it, so that a link works there and here
    level: int
    place: int


class Manual(Document):
    def __init__(self, markdown: str, title: str = "", parse: Parse = parse) -> None:
        self._markdown, self._parse = markdown, parse
        self.whole = len(markdown) <= 2 * _FIRST_PART
        self._take(markdown if self.whole else markdown[:_FIRST_PART])
        self.title = (self._topics[0].title if self._topics else "") or title

    def _take(self, markdown: str) -> None:
        self._markup = Markup(self._parse(markdown))
        self._topics = list(_topics(self._markup))
        self._page: _ManualPage | None = None

    def read_rest(self) -> None:
        if not self.whole:
            self._take(self._markdown)
        super().read_rest()

    @property
    def links(self) -> list[str]:
        self.read_rest()
        return self._markup.links

    @property
    def topics(self) -> list[Topic]:
        self.read_rest()
        return self._topics

    def page(self, width: int) -> Page:
        if self._page is None or self._page.width != width:
            self._page = _ManualPage(self._markup, width)
        return self._page

    def text(self, width: int) -> Iterator[str]:
        self.read_rest()
        flat = self._markup.text
        for line in lay_out(self._markup, width) if self._markup.blocks else ():
            parts = [(span.column, len(span.text), span.text) for span in line.trim]
            parts += [(at, size, shown(flat[start:end])) for at, size, start, end in line.pieces]
            text, column = "", 0
            for at, size, words in sorted(parts):
                text += " " * (at - column) + words
                column = at + size
            yield text.rstrip()


def slug(heading: str) -> str:
    """A heading's anchor, as a git host makes it. That of an anchor is the anchor itself."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def _topics(markup: Markup) -> Iterator[Topic]:
    taken: Counter[str] = Counter()
    for block in markup.blocks:
        if block.kind is Kind.HEADING:
            start, end = block.extent
            title = markup.text[start:end].strip()
            anchor = plain = slug(title)
            while anchor in taken:
                anchor = f"{plain}-{taken[plain]}"
                taken[plain] += 1
            taken[anchor] = 1
            yield Topic(printable(title), anchor, block.level, start)


class _ManualPage(Page):
    """A place is an offset in the manual's flat text, which is also what a search reads."""

    def __init__(self, markup: Markup, width: int) -> None:
        self.width = width
        self._markup = markup
        self._lines = lay_out(markup, width)
        self._shaped = lru_cache(maxsize=512)(self._shape)
        self._found = lru_cache(maxsize=1)(self._find_all)

    def __len__(self) -> int:
        return len(self._lines)

    def spans(self, line: int, left: int, width: int) -> list[Span]:
        spans = []
        for column, text, emphasis, *_ in self._lines[line].trim:
            if text := text[max(0, left - column) : max(0, left + width - column)]:
                spans.append(Span(max(left, column), text, emphasis))
        styles = self._markup.style_starts, self._markup.styles
        for piece in self._lines[line].pieces:
            spans += self._shaped(piece).spans(left, width, *styles)
        return sorted(spans, key=attrgetter("column"))

    def line_width(self, line: int) -> int:
        _, trim, pieces = self._lines[line]
        ends = [span.column + len(span.text) for span in trim]
        ends += [piece.column + piece.width for piece in pieces if piece.width]
        return max(ends, default=0)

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
            for mark in phrase_of(phrase).marks(self._markup.text, self._shaped(piece), left, width)
        ]

    def _shape(self, piece: Piece) -> ShapedLine:
        return shape(self._markup.text, piece.start, piece.end, piece.column)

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
            first, last = self._shaped(piece).covering(*first_part(text, match))
            found.append(Found(line, piece.column + first, last - first))
        return sorted(found)
