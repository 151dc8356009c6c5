"""Finding and marking a phrase, in plain text and in manuals."""

import random
import re

import pytest

from retrogames.documents import lines, plain, search
from retrogames.documents.document import Found
from retrogames.documents.manual import Manual
from retrogames.documents.plain import PlainText

either_kind = pytest.mark.parametrize("kind", [PlainText, Manual])


def every_match(page, phrase, *, backward=False):
    found, position = [], (len(page), 0) if backward else (0, -1)
    while match := page.find(phrase, *position, backward=backward):
        found.append(match)
        position = match[:2]
    return found


@either_kind
@pytest.mark.parametrize(
    ("text", "phrase", "found"),
    [
        ("a Dead END", "dead end", Found(0, 2, 8)),
        ("a dead\xa0end", "dead end", Found(0, 2, 8)),
        ("a dead end", "dead\xa0end", Found(0, 2, 8)),
        ("a CAFE\u0301", "café", Found(0, 2, 4)),
        ("山田 太郎", "太郎", Found(0, 5, 4)),
        ("abc a.c", "a.c", Found(0, 4, 3)),
        ("send end", " end ", Found(0, 5, 3)),
        ("dead end", "deadend", None),
        ("dead end", " ", None),
    ],
)
def test_what_matches(kind, text, phrase, found):
    assert kind(text).page(40).find(phrase, 0, -1) == found


@pytest.mark.parametrize(
    "document", [PlainText("• a dead \r\n  end it"), Manual("- a dead end it")]
)
def test_a_phrase_is_found_and_marked_across_lines(document):
    page = document.page(10)
    assert every_match(page, "dead end") == [Found(0, 4, 4)]
    assert [page.marks("dead end", line, 0, 10) for line in (0, 1)] == [[(4, 4)], [(2, 3)]]


@either_kind
def test_every_match_in_view_is_marked(kind):
    page = kind("aaa b aa").page(40)
    assert [found.column for found in every_match(page, "aa")] == [0, 1, 6]
    assert page.marks("aa", 0, 0, 40) == [(0, 3), (6, 2)]
    assert page.marks("aa", 0, 2, 5) == [(2, 1), (6, 1)]


def test_overstruck_words_are_found_as_they_read():
    page = PlainText("\tD\bDe\bea\bad\bd _\be_\bn_\bd.").page(40)
    assert every_match(page, "dead end") == [Found(0, 8, 8)]
    assert page.marks("dead end", 0, 0, 40) == [(8, 8)]


def test_a_phrase_is_found_across_colour_codes():
    page = PlainText("The \x1b[1;32mgreen\x1b[0m door").page(40)
    assert every_match(page, "green door") == [Found(0, 4, 10)]


def test_a_manual_is_searched_as_it_shows_not_as_it_is_written():
    page = Manual("**dead** [end](street.md)").page(40)
    assert (every_match(page, "dead end"), every_match(page, "street")) == ([Found(0, 0, 8)], [])


def test_matches_in_a_wrapped_table_come_in_the_order_of_the_screen():
    page = Manual("|x|y|\n|-|-|\n|one two die|die|").page(17)
    assert [found.line for found in every_match(page, "die")] == [3, 4]


@either_kind
@pytest.mark.parametrize("seed", range(5))
def test_both_directions_find_just_what_the_screen_shows(kind, seed, monkeypatch):
    for module, name in ((plain, "_BLOCK"), (lines, "_CHUNK"), (search, "_STEP")):
        monkeypatch.setattr(module, name, 32)  # So that matches straddle every kind of boundary.
    bits = random.Random(seed).choices(
        ["die ", "DIE\t", "dice ", "é ", "\n\n"], [9, 9, 9, 9, 1], k=400
    )
    document = kind("".join(bits))
    shown = [
        Found(line, match.start(), 3)
        for line, text in enumerate(document.text(30))
        for match in re.finditer("die", text, re.IGNORECASE)
    ]
    page = document.page(30)
    assert every_match(page, "die") == every_match(page, "die", backward=True)[::-1] == shown
    marks = [(n, *mark) for n in range(len(page)) for mark in page.marks("die", n, 0, 9999)]
    assert marks == shown
