"""ANSI pictures, and the SAUCE record."""

import io
import struct
from pathlib import Path

import pytest

from retrogames import Vga
from retrogames.documents import art
from retrogames.documents.document import Unreadable
from retrogames.documents.reading import read_stream


def sauce(kind=(1, 1), width=0, flags=0, font=b"", comments=()):
    block = b"COMNT" + b"".join(line.ljust(64) for line in comments) if comments else b""
    credits = b"Sunset".ljust(35) + b"Ann".ljust(40) + b"19940317"
    numbers = struct.pack("<4xBBH6xBB22s", *kind, width, len(comments), flags, font)
    return b"\x1a" + block + b"SAUCE00" + credits + numbers


def opened(data, name="A.ANS"):
    return read_stream(io.BytesIO(data.replace(b"~", b"\x1b[")), Path(name))


def lines(data, name="A.ANS"):
    return list(opened(data, name).document().text(80))


PICTURES = {
    "moves": (b"a~2Cb~Bc~A~4Dd", ["ad b", "    c"]),
    "places": (b"~2;3Ha~Hb~;2fc", ["bc", "  a"]),
    "save and restore": (b"a~s\r\nb~uc", ["ac", "b"]),
    "clearing": (b"old\r\nold~2Jnew one~4D~K", ["new"]),
    "edges stop a move": (b"~9A~9Da~200C~Db", ["a" + " " * 77 + "b"]),
    "the wrap comes at once": (b"x" * 80 + b"\r\ny", ["x" * 80, "", "y"]),
    "wrapping off": (b"~=7l" + b"x" * 90 + b"y", ["x" * 79 + "y"]),
    "the record's width": (b"abcdefg" + sauce(width=3), ["abc", "def", "g"]),
    "a return overwrites": (b"abc\r_ \r\n", ["_ c"]),
    "low codes": (b"\x01\0\x0c\x1b~0m[2J\tx", ["☺ ♀←[2J x"]),
}


@pytest.mark.parametrize(("data", "shown"), PICTURES.values(), ids=PICTURES)
def test_drawing(data, shown):
    assert lines(data) == shown


@pytest.mark.parametrize(("flags", "paper"), [(0, Vga.BLUE), (1, Vga.LIGHT_BLUE)])
def test_bold_is_bright_and_with_ice_colours_so_is_blink(flags, paper):
    [span] = opened(b"~1;5;33;44m " + sauce(flags=flags)).document().page(80).spans(0, 0, 80)
    assert (span.text, span.ink, span.emphasis) == (" ", (Vga.YELLOW, paper), 0)


@pytest.mark.parametrize(
    ("data", "columns"),
    [(b"~4Cx", 80), (b"~31m\xdb\xdb\xdb\xdb", 80), (b"x" + sauce(), 80), (b"~31mlog~K\n~1A", 0)],
)
def test_a_picture_is_known_without_its_name(data, columns):
    assert opened(data, "pipe").document().columns == columns


def test_no_move_makes_a_picture_larger_than_the_limit():
    shown = lines(b"~999999;999999H~99999B" * 50 + b"x")
    assert (len(shown), shown[-1]) == (art.LOWEST_MOVE, " " * 79 + "x")
    with pytest.raises(Unreadable, match="limit of 1,000,000 cells"):
        lines(b"~999Bx" + sauce(width=65535))


def test_a_long_log_that_moves_the_cursor_is_read_as_text():
    assert lines(b"~2Cstart\n" + b"line\n" * 20_000, "build.log") == ["start"] + ["line"] * 20_000


def test_the_record_gives_the_credits_and_the_code_page():
    file = opened(b"\x84\xa0" + sauce((1, 0), font=b"IBM VGA 866", comments=[b"Hi", b"all"]), "A")
    assert (list(file.document().text(80)), file.guessed) == (["Да"], False)
    facts = {"Title": "Sunset", "Author": "Ann", "Date": "1994-03-17", "Comments": "Hi\nall"}
    assert dict(file.sauce.facts) == facts


def test_a_record_of_another_kind_of_file_is_refused():
    with pytest.raises(Unreadable, match="neither text nor ANSI art"):
        opened(b"x\x07" * 80 + sauce((5, 40), font=b"IBM VGA"))
