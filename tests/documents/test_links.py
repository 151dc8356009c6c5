"""Topics, links within and between manuals, Contents, and the search of all manuals."""

import os
from pathlib import Path

import pytest

from retrogames.documents.library import (
    Book,
    DeadLink,
    Library,
    Source,
    escaped,
    open_book,
    title_at,
)
from retrogames.documents.manual import Manual

ROOK = "# Rook\n\nA tower.\n\n## Moves\n\nStraight, as a tower, tower.\n\n### Zoë's *Rule*!\n\nNo."
PAWN = "# Pawn\n\n## Moves\n\nIt may become a\ntower."


@pytest.fixture
def library():
    return Library(
        {"rook.md": Source("Rook", lambda: ROOK), "pawn.md": Source("Pawn", lambda: PAWN)}
    )


def test_anchors_are_those_of_a_git_host():
    manual = Manual("# A & B\n## `C` *d*?\n## Keys\n## Keys\n## Keys-1\n## Keys")
    anchors = [topic.anchor for topic in manual.topics]
    assert anchors == ["a--b", "c-d", "keys", "keys-1", "keys-1-1", "keys-2"]


def test_a_heading_with_punctuation_is_found_by_its_label():
    library = Library({"a.md": Source("A", lambda: "# A\n## Player's Pace?")})
    assert title_at(*library.follow("a.md#Player's Pace?")) == "A: Player's Pace?"


def test_the_first_heading_is_the_title_if_there_is_one():
    assert [Manual(text, "a.md").title for text in (ROOK, "Words.")] == ["Rook", "a.md"]


def test_a_link_that_wraps_is_still_one_link():
    page = Manual("[a long way](#x) or [this](#x)").page(8)
    spans = [span for line in range(len(page)) for span in page.spans(line, 0, 8) if span.link]
    assert [(span.text, span.link_id) for span in spans] == [("a long", 0), ("way", 0), ("this", 1)]


@pytest.mark.parametrize(
    ("link", "title"),
    [
        ("#moves", "Rook: Moves"),
        ("#Zo%C3%ABs-rule", "Rook: Zoë's Rule!"),
        ("pawn.md", "Pawn"),
        ("pawn.md#moves", "Pawn: Moves"),
    ],
)
def test_where_a_link_leads(library, link, title):
    book, place = library.follow(link, library.book("rook.md"))
    assert title_at(book, place) == title
    for width in (16, 76):
        line = book.document.page(width).line_of(place)
        assert title.endswith(list(book.document.text(width))[line])


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("#castling", "Rook has no topic called castling."),
        ("king.md", "There is no manual called king.md."),
        ("mailto:ann", "This link leads outside the manuals: mailto:ann"),
    ],
)
def test_a_dead_link_says_why(library, link, cause):
    with pytest.raises(DeadLink, match=cause):
        library.follow(link, library.book("rook.md"))


def test_a_file_links_to_its_neighbours_before_the_manuals(library, fs):
    for name in ("index.md", "rook.md", "my notes.txt"):
        fs.create_file(f"/docs/{name}", contents="# Mine")
    here = open_book(Path("/docs/index.md"))
    links = ("rook.md", "my%20notes.txt", "pawn.md")
    titles = [library.follow(link, here)[0].document.title for link in links]
    assert titles == ["Mine", "my notes.txt", "Pawn"]


@pytest.mark.skipif(os.name == "nt", reason="no named pipes")
@pytest.mark.parametrize("link", ["lost.md", "a%00b.md", "x" * 300, "pipe", "word.doc"])
def test_a_link_to_what_cannot_be_read_is_dead(library, tmp_path, link):
    """On real files: a fake disk takes any name, and has no pipe to wait on."""
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "word.doc").write_bytes(b"\xd0\xcf\x11\xe0".ljust(512, b"\0"))
    with pytest.raises(DeadLink):
        library.follow(link, Book(Manual(""), folder=tmp_path))


def test_contents_lists_the_topics_and_then_the_manuals(library):
    rook = library.book("rook.md")
    contents = library.contents(rook)
    assert list(contents.text(40))[:3] == ["Contents: Rook", "• Moves", "  - Zoë's Rule!"]
    titles = [title_at(*library.follow(link, rook)) for link in contents.links]
    assert titles == ["Rook: Moves", "Rook: Zoë's Rule!", "Rook", "Pawn"]


def test_a_search_of_all_manuals_gives_each_topic_once(library):
    found = [title_at(*each) for each in library.search("TOWER")]
    assert found == ["Rook", "Rook: Moves", "Pawn: Moves"]


def test_escaped_words_show_as_they_were_typed():
    words = r"# *a* _b_ `c` [d](e) <f> &amp; \ | !"
    assert list(Manual(escaped(words)).text(80)) == [words]
