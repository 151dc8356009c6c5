"""What the pager needs from a document, whatever its kind."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from enum import IntFlag, auto
from typing import NamedTuple

from retrogames.display.text import printable


class Unreadable(Exception):
    """One line that names the file and the cause."""

    def __init__(self, name: object, cause: str) -> None:
        super().__init__(printable(f"{name}: {cause}"))


class Emphasis(IntFlag):
    BOLD = auto()
    ITALIC = auto()
    UNDERLINE = auto()
    CODE = auto()
    HEADING = auto()
    RULE = auto()  # table lines, horizontal rules and page breaks


PLAIN = Emphasis(0)


class Style(NamedTuple):
    emphasis: Emphasis = PLAIN
    link: str | None = None
    # Shared by the pieces of one link, the same at every width, rising through the document.
    link_id: int = -1
    ink: tuple[int, int] | None = None  # Text and background, where the file chose them.


class Span(NamedTuple):
    """A piece of a line, and then the fields of its `Style`."""

    column: int
    text: str
    emphasis: Emphasis = PLAIN
    link: str | None = None
    link_id: int = -1
    ink: tuple[int, int] | None = None


class Found(NamedTuple):
    """Where a match starts, and how many columns of that line it covers."""

    line: int
    column: int
    width: int


class Page(ABC):
    """A document laid out for one width.

    A search ignores case and takes any run of white space, line ends included, as one space.
    """

    @abstractmethod
    def __len__(self) -> int:
        """How many lines there are: at least one."""

    @abstractmethod
    def spans(self, line: int, left: int, width: int) -> list[Span]:
        """What shows of a line in `width` columns from `left`."""

    @abstractmethod
    def line_width(self, line: int) -> int:
        """How many columns the line takes.

        A very long one may be counted only to well past the furthest spans that were asked for.
        """

    @abstractmethod
    def place(self, line: int) -> int:
        """A position that means the same at every width: 0 at the top, and rising."""

    @abstractmethod
    def line_of(self, place: int) -> int:
        """The line that holds a place."""

    @abstractmethod
    def find(self, phrase: str, line: int, column: int, *, backward: bool = False) -> Found | None:
        """The nearest match that starts strictly after (or before) a position; no wrap-around."""

    @abstractmethod
    def marks(self, phrase: str, line: int, left: int, width: int) -> list[tuple[int, int]]:
        """The (column, width) of every part of a match that shows in those columns of a line."""


class Document(ABC):
    title: str
    dark = False  # It has a terminal's colours, which were chosen for a black screen.
    columns = 0  # The width of a picture.
    whole = True  # False while only the start of a long manual has been parsed.

    def read_rest(self) -> None:
        self.whole = True

    @abstractmethod
    def page(self, width: int) -> Page:
        """The document laid out for a window of this width."""

    @abstractmethod
    def text(self, width: int) -> Iterator[str]:
        """Plain lines for a pipe, with no control codes."""
