"""A reader's place in a document: scrolling, the chosen link, and the search."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, partial

from retrogames.contract.canvas import Canvas
from retrogames.display.frame import BOLD, UNDERLINE
from retrogames.display.text import width_of
from retrogames.documents.document import Emphasis, Page, Span
from retrogames.documents.library import Book, topics_of
from retrogames.widgets.look import Look
from retrogames.widgets.paint import tint

SIDEWAYS = 20


class Reader:
    def __init__(self, book: Book, place: int = 0) -> None:
        self.book = book
        self.place = place  # Only scrolling changes it, so that no resize can make it drift.
        self.left = 0
        self.link = -1
        self.size = (74, 16)
        self._top = (0, 0)  # A width, and the top line at that width.
        self._found: tuple[int, int, int] | None = None  # A width, and the last match's position.

    @property
    def page(self) -> Page:
        return self.book.document.page(self.size[0])

    @property
    def top(self) -> int:
        """A topic near the end may be at the top; plain scrolling stops at the last full page."""
        width, top = self._top
        return top if width == self.size[0] else self.page.line_of(self.place)

    @property
    def last_top(self) -> int:
        return max(0, len(self.page) - self.size[1])

    @property
    def lines(self) -> range:
        return range(self.top, min(len(self.page), self.top + self.size[1]))

    def scroll_to(self, top: int) -> None:
        self._put_on_top(max(0, min(top, max(self.top, self.last_top))))

    def _put_on_top(self, line: int) -> None:
        self._top, self.place = (self.size[0], line), self.page.place(line)

    def sideways(self, step: int) -> None:
        widest = max(map(self.page.line_width, self.lines))
        self.left = max(0, min(self.left + step * SIDEWAYS, max(self.left, widest - self.size[0])))

    def browse(self, step: int) -> bool:
        """Go to the next or the previous topic, if there is one."""
        lines = [self.page.line_of(topic.place) for topic in topics_of(self.book)]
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
        page = self.page
        start = (self.lines[-1] + 1, 0) if backward else (self.top, -1)
        if self._found and not afresh and self._found[0] == self.size[0]:
            start = self._found[1:] if self._found[1] in self.lines else start
        ahead = page.find(phrase, *start, backward=backward)
        end = (len(page), 0) if backward else (0, -1)
        found = ahead or page.find(phrase, *end, backward=backward)
        if found is None:
            return None
        self._found = self.size[0], found.line, found.column
        self._reveal(found.line)
        if not self.left <= found.column <= self.left + self.size[0] - found.width:
            fits = found.column + found.width <= self.size[0]
            self.left = 0 if fits else max(0, found.column - SIDEWAYS)
        return ahead is not None

    def draw(self, text: Canvas, look: Look, phrase: str, follow: Callable[[str], object]) -> None:
        """A line may pass the reader's width, if the canvas then holds all of it."""
        page, left = self.page, self.left
        for y, line in enumerate(self.lines):
            cut = page.line_width(line) > left + text.width
            width = self.size[0] if cut else text.width
            for span in page.spans(line, left, width):
                self._draw_span(text, span.column - left, y, span, look, follow)
            if cut:
                text.text(width, y, "»", look.link)
            for column, columns in page.marks(phrase, line, left, width) if phrase else ():
                current = self._found == (self.size[0], line, column)
                ink = look.chosen if current else look.mark
                tint(text.part(column - left, y, columns, 1, *ink), BOLD | UNDERLINE)

    def _draw_span(
        self, text: Canvas, x: int, y: int, span: Span, look: Look, follow: Callable[[str], object]
    ) -> None:
        if span.link is not None:
            ink = look.chosen if span.link_id == self.link else (look.link, text.bg)
            text.text(x, y, span.text, *ink, underline=True)
            text.part(x, y, width_of(span.text), 1).clickable(partial(follow, span.link))
        elif span.emphasis:
            fg, bold, underline = _style(span.emphasis, look)
            text.text(x, y, span.text, fg, bold=bold, underline=underline)
        else:
            text.text(x, y, span.text)


@lru_cache(maxsize=64)
def _style(emphasis: Emphasis, look: Look) -> tuple[int | None, bool, bool]:
    """Colour, bold and underline. Few terminals have italics."""
    fg = look.heading if Emphasis.HEADING in emphasis else None
    return (
        look.code if Emphasis.CODE in emphasis else fg,
        bool(emphasis & (Emphasis.BOLD | Emphasis.HEADING)),
        bool(emphasis & (Emphasis.UNDERLINE | Emphasis.ITALIC)),
    )
