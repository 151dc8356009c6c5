"""Plain text: control codes, overstrike, and lines of any length."""

import random

import pytest

from retrogames import Vga
from retrogames.display.text import cells, width_of
from retrogames.documents import lines, plain
from retrogames.documents.document import PLAIN, Emphasis, Span
from retrogames.documents.plain import PlainText

RULE = "─" * 5
READINGS = {
    "CRLF and LF": ("a\r\nb\nc", ["a", "b", "c"]),
    "a bare CR overprints": ("one two\r    TW\n", ["one TWo"]),
    "a progress bar erases its line": ("90% done\r\x1b[Kok\n", ["ok"]),
    "escape sequences": ("\x1b[1;32ma\x1b(B\x1b[m\x1b[K\x1b]8;;file:b\x1b\\b\x1b]8;;\a", ["ab"]),
    "joined emoji": ("👨\u200d🔬 👍🏽 ❤\ufe0f", ["👨\u200d🔬 👍🏽 ❤\ufe0f"]),
    "converted to CRLF twice": ("a\r\r\nb\r\r\n", ["a", "b"]),
    "blank lines": ("a\r\n\r\n\r\nb\r\n", ["a", "", "", "b"]),
    "tabs": ("\ta\tb\n山\tc", ["        a       b", "山      c"]),
    "a form feed on its own line": ("a\r\n\f\r\nb", ["a", RULE, "b"]),
    "a form feed in a line": ("a\fb", ["a", RULE, "b"]),
    "form feeds first and in a row": ("\fa\f\f\fb", [RULE, "a", RULE, RULE, RULE, "b"]),
    "NUL padding": ("a\r\0\n\0\0b\0\0\0", ["a", "b"]),
    "much padding and no line end": ("a" + "\0" * 9000, ["a"]),
    "low codes": ("\x01\x07\x10\x11\x18\x1b\x1f\x7f", ["☺•►◄↑←▼⌂"]),
    "a backspace with nothing to strike": ("\ba\b\nb", ["a", "b"]),
    "never reflowed": ("one  two three four", ["one  two three four"]),
}


@pytest.mark.parametrize(("text", "shown"), READINGS.values(), ids=READINGS)
def test_what_the_codes_mean(text, shown):
    assert list(PlainText(text).text(5)) == shown
    page = PlainText(text).page(5)
    assert ["".join(s.text for s in page.spans(n, 0, 80)) for n in range(len(page))] == shown


@pytest.mark.parametrize(
    ("struck", "emphasis"),
    [
        ("G\bGo\bo", Emphasis.BOLD),
        ("_\bG_\bo", Emphasis.UNDERLINE),
        ("G\b_o\b_", Emphasis.UNDERLINE),
        ("Go\b\b__", Emphasis.UNDERLINE),
        ("Go\b\bGo", Emphasis.BOLD),
        ("_\bG\bG_\bo\bo", Emphasis.BOLD | Emphasis.UNDERLINE),
    ],
)
def test_overstrike(struck, emphasis):
    spans = PlainText(f"> {struck}!").page(80).spans(0, 0, 80)
    assert spans == [Span(0, "> ", PLAIN), Span(2, "Go", emphasis), Span(4, "!", PLAIN)]


def test_a_page_break_is_as_wide_as_the_window():
    document = PlainText("a\fb")
    for width in (10, 30):
        assert document.page(width).spans(1, 0, 80) == [Span(0, "─" * width, Emphasis.RULE)]


def test_scrolling_sideways_shows_no_half_of_a_wide_character():
    page = PlainText("a山田b").page(2)
    assert page.line_width(0) == 6
    assert [page.spans(0, left, 2)[0].text for left in range(5)] == ["a ", "山", "  ", "田", " b"]
    assert page.spans(0, 6, 2) == []


def test_no_character_reaches_the_terminal_as_a_control():
    codes = [*range(0x1A), *range(0x1C, 0xA1), *range(0x2028, 0x202F), 0x2066, 0xFEFF]
    document = PlainText("".join(f"a{chr(code)}[2J\n" for code in codes))
    page = document.page(80)
    spans = [span.text for line in range(len(page)) for span in page.spans(line, 0, 9999)]
    for shown in ("".join(spans), "".join(document.text(80))):
        assert shown.isprintable() and shown.count("2J") == len(codes)


@pytest.mark.parametrize("seed", range(5))
def test_any_window_on_a_long_line_shows_that_part_of_the_whole(seed, monkeypatch):
    monkeypatch.setattr(plain, "_BLOCK", 64)  # Many blocks and chunks in a small text.
    monkeypatch.setattr(lines, "_CHUNK", 32)
    chance = random.Random(seed)
    bits = ["word ", "─", "\t", "山", "e\u0301", "b\bb", "_\bu", "_\b山", "\b", "\n"]
    document = PlainText("".join(chance.choices(bits, [9] * 8 + [2, 1], k=600)))
    page, whole = document.page(20), list(document.text(20))
    for _ in range(200):
        line = chance.randrange(len(whole))
        left = chance.randrange(width_of(whole[line]) + 1)
        shown = "".join(span.text for span in page.spans(line, left, 20))
        wanted = cells(whole[line])[left : left + 20]
        assert width_of(shown) == len(wanted)
        assert "".join(wanted[1:-2]) in shown
        assert (
            min(left + 21, width_of(whole[line])) <= page.line_width(line) <= width_of(whole[line])
        )


def test_the_first_page_of_a_long_line_does_not_measure_the_rest():
    page = PlainText("山 " * 100_000).page(80)
    page.spans(0, 0, 80)
    assert 80 < page.line_width(0) < 5000
    page.spans(0, 299_990, 80)
    assert page.line_width(0) == 300_000


@pytest.mark.parametrize("separator", ["\n", " "], ids=["many lines", "one line"])
def test_a_page_shapes_only_what_it_shows(separator, monkeypatch):
    shaped, shape = [], lines.shape

    def counted(text, start, end, column):
        shaped.append(end - start)
        return shape(text, start, end, column)

    monkeypatch.setattr(lines, "shape", counted)
    page = PlainText(separator.join(["some\twords"] * 50_000 + ["last"])).page(80)
    found = page.find("last", 0, -1)
    assert page.spans(found.line, found.column, 80) == [Span(found.column, "last")]
    assert sum(shaped) < 5000


@pytest.mark.parametrize("seed", range(10))
def test_blocks_read_as_the_whole_does(seed, monkeypatch):
    chance = random.Random(seed)
    bits = ["dead ", "end ", "é", "\n", "\r\n", "\f", "\0", "_\bu", "\r"]
    text = "".join(chance.choices(bits, k=400))

    def seen():
        document = PlainText(text)
        page = document.page(20)
        rows = [(page.spans(n, 0, 80), page.marks("dead end", n, 0, 80)) for n in range(len(page))]
        finds = [page.find("dead end", n, 0, backward=n % 2) for n in range(len(page))]
        return list(document.text(20)), rows, finds

    whole = seen()
    monkeypatch.setattr(plain, "_BLOCK", 8)
    monkeypatch.setattr(plain, "_OVERLAP", 100)
    assert seen() == whole


def test_the_first_page_of_a_long_text_decodes_one_block(monkeypatch):
    decoded = []
    monkeypatch.setattr(plain, "printed", lambda text: decoded.append(len(text)) or text)
    page = PlainText(b"\xb3 words\n" * 200_000, encoding="cp437").page(80)
    assert (len(page), page.spans(0, 0, 80)) == (200_000, [Span(0, "│ words")])
    assert sum(decoded) < 50_000


def test_a_line_printed_twice_is_bold_or_underlined():
    page = PlainText("RULES\r_____\r\nNOTE\rNOTE\r\n").page(80)
    assert page.spans(0, 0, 80) == [Span(0, "RULES", Emphasis.UNDERLINE)]
    assert page.spans(1, 0, 80) == [Span(0, "NOTE", Emphasis.BOLD)]


@pytest.mark.parametrize(
    ("codes", "emphasis", "ink"),
    [
        ("31", PLAIN, (Vga.RED, Vga.BLACK)),
        ("01;34", Emphasis.BOLD, (Vga.LIGHT_BLUE, Vga.BLACK)),
        ("93;104", PLAIN, (Vga.YELLOW, Vga.LIGHT_BLUE)),
        ("7", PLAIN, (Vga.BLACK, Vga.GREY)),
        ("1;4;31;22;39", Emphasis.UNDERLINE, None),
        ("38;5;208;48;5;232", PLAIN, (0xFF8700, 0x080808)),
        ("38;2;1;2;999;4", Emphasis.UNDERLINE, (0x0102FF, Vga.BLACK)),
        ("38:2::1:2:3", PLAIN, (0x010203, Vga.BLACK)),
    ],
)
def test_colour_codes(codes, emphasis, ink):
    spans = PlainText(f"a\x1b[{codes}mb\x1b[mc").page(80).spans(0, 0, 80)
    assert spans == [Span(0, "a"), Span(1, "b", emphasis, ink=ink), Span(2, "c")]


def test_no_colour_code_is_too_odd_to_read():
    codes = [*map(str, range(120)), "38;2", "38;2;1", "38;5;999", "48;;", "9" * 5000]
    document = PlainText("".join(f"\x1b[{code}mx" for code in codes))
    assert list(document.text(80)) == ["x" * len(codes)]
