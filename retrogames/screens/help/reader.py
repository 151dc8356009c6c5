"""A reader's place in a document: scrolling, the chosen link, and the search."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import lru_cache, partial

from retrogames.contract.canvas import Canvas
from retrogames.display.frame import BOLD, UNDERLINE
from retrogames.display.text import width_of
from retrogames.documents.document import Emphasis, Page, Span
from retrogames.documents.library import Book, topics_of
from retrogames.widgets.look import Ink, Look
from retrogames.widgets.paint import tint

SIDEWAYS = 20


class Reader:
    def __init__(self, book: Book, place: int = 0) -> None:
        self.book = book
        self.place = place  # Only scrolling changes it, so that no resize can make it drift.
        self.left = 0
        self.link = -1
        self.size = (74, 16)
        self._top: tuple[Page | None, int] = None, 0  # A layout, and the top line in it.
        self._found: tuple[Page, int, int] | None = None  # A layout, and the last match in it.
        self._next_page: Iterable[object] = ()  # Going through it fills the cache of rows.

    @property
    def page(self) -> Page:
        document, (width, rows) = self.book.document, self.size
        if not document.whole and len(document.page(width)) <= self._top[1] + 2 * rows:
            document.read_rest()
        return document.page(width)

    @property
    def top(self) -> int:
        """A topic near the end may be at the top; plain scrolling stops at the last full page."""
        if self._top[0] is not (page := self.page):
            self._top = page, page.line_of(self.place)
        return self._top[1]

    @property
    def last_top(self) -> int:
        return max(0, len(self.page) - self.size[1])

    @property
    def lines(self) -> range:
        top = self.top
        return range(top, min(len(self.page), top + self.size[1]))

    def scroll_to(self, top: int) -> None:
        if top > self.last_top:
            self.book.document.read_rest()
        self._put_on_top(max(0, min(top, max(self.top, self.last_top))))

    def _put_on_top(self, line: int) -> None:
        self._top, self.place = (self.page, line), self.page.place(line)

    def sideways(self, step: int) -> None:
        widest = max(map(self.page.line_width, self.lines))
        self.left = max(0, min(self.left + step * SIDEWAYS, max(self.left, widest - self.size[0])))

    def browse(self, step: int) -> bool:
        """Go to the next or the previous topic, if there is one."""
        topics = topics_of(self.book)
        lines = [self.page.line_of(topic.place) for topic in topics]
        beyond = [line for line in lines[::step] if (line - self.top) * step > 0]
        if beyond:
            self._put_on_top(beyond[0])
        return bool(beyond)

    def _links(self, line: int) -> list[Span]:
        spans = self.page.spans(line, 0, self.left + self.size[0])
        return [span for span in spans if span.link is not None]

    def chosen_link(self) -> str | None:
        if self.link < 0:
            return None
        spans = (span for line in self.lines for span in self._links(line))
        return next((span.link for span in spans if span.link_id == self.link), None)

    def step_link(self, step: int) -> bool:
        """Choose the next or the previous link, going round at the ends."""
        if not getattr(self.book.document, "links", ()):
            return False
        count, showing = len(self.page), self.lines
        start, after = showing[0 if step > 0 else -1], self.chosen_link() is not None
        for distance in range(count + len(showing)):
            line = (start + step * distance) % count
            wrapped = not 0 <= start + step * distance < count
            for span in self._links(line)[::step]:
                if wrapped or not after or (span.link_id - self.link) * step > 0:
                    self.link = span.link_id
                    self._reveal(line)
                    return True
        return False

    def _reveal(self, line: int) -> None:
        if line not in self.lines:
            self._put_on_top(max(0, min(line - self.size[1] // 3, self.last_top)))

    def find(self, phrase: str, *, backward: bool = False, afresh: bool = False) -> bool | None:
        """True at a match, False at one reached by going round the end, None if there is none."""
        self.book.document.read_rest()
        page = self.page
        start = (self.lines[-1] + 1, 0) if backward else (self.top, -1)
        if self._found and not afresh and self._found[0] is page:
            start = self._found[1:] if self._found[1] in self.lines else start
        ahead = page.find(phrase, *start, backward=backward)
        end = (len(page), 0) if backward else (0, -1)
        found = ahead or page.find(phrase, *end, backward=backward)
        if found is None:
            return None
        self._found = page, found.line, found.column
        self._reveal(found.line)
        if not self.left <= found.column <= self.left + self.size[0] - found.width:
            fits = found.column + found.width <= self.size[0]
            self.left = 0 if fits else max(0, found.column - SIDEWAYS)
        return ahead is not None

    def read_ahead(self) -> None:
        """Draw the next page's lines, so that turning to it need not."""
        list(self._next_page)

    def draw(self, text: Canvas, look: Look, phrase: str, follow: Callable[[str], object]) -> None:
        """A line may pass the reader's width, if the canvas then holds all of it."""
        page, left, widths = self.page, self.left, (self.size[0], text.width)
        text.part(0, 0, 1, 1).focus()
        lines, row_of = self.lines, partial(_row, page, left, widths, look, (text.fg, text.bg))
        self._next_page = map(row_of, range(lines.stop, min(len(page), lines.stop + len(lines))))
        for y, line in enumerate(lines):
            row, links = row_of(line)
            text.paste(0, y, row)
            for span in reversed(links):
                jump = text.part(span.column - left, y, width_of(span.text), 1)
                jump.clickable(partial(follow, span.link or ""))
                if span.link_id == self.link:
                    jump.focus().text(0, 0, span.text, *look.chosen, underline=True)
            for column, columns in page.marks(phrase, line, left, row.width) if phrase else ():
                ink = look.chosen if self._found == (page, line, column) else look.mark
                tint(text.part(column - left, y, columns, 1, *ink), BOLD | UNDERLINE)


@lru_cache(maxsize=256)
def _row(
    page: Page, left: int, widths: tuple[int, int], look: Look, ink: Ink, line: int
) -> tuple[Canvas, list[Span]]:
    """A line's picture and its links. Scrolling by a line draws only the new one."""
    usual, widest = widths
    length = page.line_width(line) - left
    width = usual if length > widest else max(0, length)
    row = Canvas(width + 1 if length > widest else width, 1, *ink)
    spans = page.spans(line, left, width)
    for span in spans:
        fg, bold, underline = _style(span.emphasis, span.link is not None, look)
        colours = span.ink or (fg, None)
        row.text(span.column - left, 0, span.text, *colours, bold=bold, underline=underline)
    row.text(width, 0, "»", look.link)  # Only a line that was cut has room for it.
    return row, [span for span in spans if span.link is not None]


@lru_cache(maxsize=64)
def _style(emphasis: Emphasis, link: bool, look: Look) -> tuple[int | None, bool, bool]:
    """Colour, bold and underline. Few terminals have italics."""
    if link:
        return look.link, False, True
    fg = look.heading if Emphasis.HEADING in emphasis else None
    return (
        look.code if Emphasis.CODE in emphasis else fg,
        bool(emphasis & (Emphasis.BOLD | Emphasis.HEADING)),
        bool(emphasis & (Emphasis.UNDERLINE | Emphasis.ITALIC)),
    )
