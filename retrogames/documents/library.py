"""All the manuals, and the links between them."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import quote, unquote

from retrogames.documents.document import Document, Unreadable
from retrogames.documents.manual import Manual, Topic, slug
from retrogames.documents.tokens import Parse, parse

if TYPE_CHECKING:
    from retrogames.documents.reading import TextFile

SEARCH_WIDTH = 76


class Book(NamedTuple):
    """A document, and what its links are relative to."""

    document: Document
    name: str = ""  # In the library.
    folder: Path | None = None
    about: Book | None = None  # A Contents page's links are those of the book that it lists.
    file: TextFile | None = None


class Source(NamedTuple):
    title: str
    markdown: Callable[[], str]
    folder: Path | None = None


class DeadLink(Exception):
    pass


def escaped(text: str) -> str:
    """Somebody's words, safe to put into Markdown."""
    return "".join(f"\\{c}" if c in "\\`*_[]<>|&#~!" else " " if c in "\r\n" else c for c in text)


class Library:
    def __init__(
        self, sources: Mapping[str, Source], parser_of: Callable[[str], Parse] = lambda _: parse
    ) -> None:
        self.sources, self._parser_of = sources, parser_of
        self._manuals: dict[str, Manual] = {}

    def manual(self, name: str) -> Manual:
        if name not in self._manuals:
            source = self.sources[name]
            self._manuals[name] = Manual(source.markdown(), source.title, self._parser_of(name))
        return self._manuals[name]

    def book(self, name: str) -> Book:
        return Book(self.manual(name), name, self.sources[name].folder)

    def follow(self, link: str, here: Book | None = None) -> tuple[Book, int]:
        """The book and the place in it that a link leads to. Raises DeadLink."""
        target, _, anchor = (unquote(part) for part in link.partition("#"))
        if ":" in target:
            raise DeadLink(f"This link leads outside the manuals: {link}")
        outside = here.folder if here and not here.name else None
        if here and not target:
            book = here
        elif target in self.sources and not (outside and (outside / target).exists()):
            book = self.book(target)
        elif here and here.folder and os.path.isfile(here.folder / target):  # A pipe would hang.
            try:
                book = open_book(here.folder / target)
            except Unreadable as error:
                raise DeadLink(str(error)) from None
        else:
            raise DeadLink(f"There is no manual called {target}.")
        if not anchor:
            return book, 0
        places = {topic.anchor: topic.place for topic in topics_of(book)}
        if slug(anchor) not in places:
            raise DeadLink(f"{book.document.title} has no topic called {anchor}.")
        return book, places[slug(anchor)]

    def contents(self, here: Book) -> Manual:
        """A page of links: to the topics of `here`, then to every manual."""
        lines = [f"# Contents: {escaped(here.document.title)}", ""]
        topics = topics_of(here)
        topics = topics[1:] if topics and topics[0].level == 1 else topics
        depth, top = -1, min((topic.level for topic in topics), default=0)
        for topic in topics:
            depth = min(depth + 1, topic.level - top)
            lines.append(f"{'  ' * depth}- [{escaped(topic.title)}](#{quote(topic.anchor)})")
        lines += ["", "## All manuals", ""]
        lines += [f"- [{escaped(s.title)}]({quote(name)})" for name, s in self.sources.items()]
        return Manual("\n".join(lines))

    def search(self, phrase: str) -> Iterator[tuple[Book, int]]:
        """The place of the first match in each topic of each manual."""
        for name in self.sources:
            book = self.book(name)
            book.document.read_rest()
            page = book.document.page(SEARCH_WIDTH)
            found, last = page.find(phrase, 0, -1), ""
            while found:
                place = page.place(found.line)
                if (title := title_at(book, place)) != last:
                    last = title
                    yield book, place
                found = page.find(phrase, found.line, found.column)


def open_book(path: Path, encoding: str | None = None) -> Book:
    from retrogames.documents.reading import read_file  # Help starts without all that this loads.

    file = read_file(path, encoding)
    return Book(file.document(), folder=path.parent, file=file)


def topics_of(book: Book) -> list[Topic]:
    return book.document.topics if isinstance(book.document, Manual) else []


def title_at(book: Book, place: int) -> str:
    """The document's title, with that of the topic which holds the place."""
    before = [topic.title for topic in topics_of(book) if topic.place <= place]
    return ": ".join(dict.fromkeys([book.document.title, *before[-1:]]))
