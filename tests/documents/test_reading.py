"""Opening a file or a pipe: encodings, and every cause of refusal."""

import errno
import io
import random
from pathlib import Path

import charset_normalizer  # noqa: F401  Or pyfakefs would unload these after each test.
import markdown_it  # noqa: F401
import pytest
from pyfakefs import helpers

from retrogames.documents import reading
from retrogames.documents.reading import Unreadable, read_file, read_stream

PROSE = "Throw the dice and take the numbers that make their total.\n"
BOX = "╔════════════╗\n║ ▒▒ RULES ▒▒ ║\n╚════════════╝\n"
WINDOWS = "Don’t hurry – the café’s “best” players never do.\n"
WORLD = "Zoë plays 骰子游戏 with Пётр 🎲\n"


@pytest.fixture
def read(fs):
    def lines(data, name="/GAME.DOC"):
        Path(name).write_bytes(data)
        return list(read_file(Path(name)).text(40))

    return lines


def refusal(path):
    with pytest.raises(Unreadable) as raised:
        read_file(Path(path))
    return str(raised.value)


@pytest.mark.parametrize(
    ("special", "encoding"),
    [(BOX, "cp437"), (WINDOWS, "cp1252")]
    + [(text, code) for text in (BOX, WINDOWS, WORLD) for code in ("utf-8", "utf-8-sig", "utf-16")],
    ids={BOX: "box", WINDOWS: "quotes", WORLD: "world"}.get,
)
@pytest.mark.parametrize(("before", "after"), [(0, 3), (40, 300)], ids=["short", "long"])
def test_each_encoding_reads_as_written(read, special, encoding, before, after):
    text = PROSE * before + special + PROSE * after
    assert read(text.replace("\n", "\r\n").encode(encoding)) == text.splitlines()


def test_utf_16_with_the_big_end_first(read):
    assert read(f"\ufeff{WORLD}".encode("utf-16-be")) == [WORLD.strip()]


def test_a_few_chinese_words_do_not_turn_utf_8_into_cp437(read):
    assert read((PROSE * 20 + "端代绝讲\n").encode())[-1] == "端代绝讲"


@pytest.mark.parametrize(
    ("data", "shown"),
    [
        (b"b\bbo\bol\bld\bd _\bu\n\n" * 20, "bold u"),
        (b"\x1b[31mred\x1b[0m\r\n" * 20, "←[31mred←[0m"),
        (b"\x03\x04\x05\x06 suits\r\n" * 20, "♥♦♣♠ suits"),
        (b"Hi\r\n".ljust(128, b"\0") * 8, "Hi"),
        (b"Hi\r\n\x1aSAUCE00" + b"\1\0\0\0" * 30, "Hi"),
    ],
    ids=["overstrike", "escapes", "low codes", "padded records", "a record after Ctrl-Z"],
)
def test_text_full_of_control_codes_is_still_text(read, data, shown):
    assert read(data)[0] == shown


@pytest.mark.parametrize("name", ["/EMPTY.DOC", "/empty.md"])
def test_an_empty_file_opens(read, name):
    assert read(b"", name) == []
    page = read_file(Path(name)).page(40)
    assert (len(page), page.spans(0, 0, 40), page.find("a", 0, -1)) == (1, [], None)


def test_only_a_markdown_file_is_reflowed(read):
    data = b"# Rules\r\nThrow\r\n**again**.\0\0\x1aHidden"
    assert read(data, "/RULES.MD") == ["Rules", "Throw again."]
    assert read(data, "/RULES.TXT") == ["# Rules", "Throw", "**again**."]


def test_a_pipe_is_read_as_a_file_is():
    document = read_stream(io.BytesIO((BOX + PROSE).encode("cp437")), "Pipe")
    assert (document.title, list(document.text(10))) == ("Pipe", (BOX + PROSE).splitlines())


def test_missing_a_folder_and_forbidden(fs):
    fs.create_file("/games/SECRET.DOC", st_mode=0o100000)
    helpers.set_uid(1000)  # Permissions do not bind root.
    assert refusal("/NONE.DOC") == "/NONE.DOC: there is no such file"
    assert refusal("/games") == "/games: this is a folder, not a file"
    assert refusal("/games/SECRET.DOC") == "/games/SECRET.DOC: you have no permission to read it"


def test_a_failing_read_gives_the_systems_cause():
    class Scratched(io.BytesIO):
        def read(self, size):
            raise OSError(errno.EIO, "Input/output error")

    with pytest.raises(Unreadable, match=r"^Pipe: it cannot be read \(Input/output error\)$"):
        read_stream(Scratched(), "Pipe")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + PROSE.encode(), "a Word or other Office document"),
        (b"PK\x03\x04" + PROSE.encode(), "a ZIP archive"),
        (b"%PDF-1.4\n" + PROSE.encode(), "a PDF document"),
        (b"MZ" + b"\x90\0\x03\0\0\0\x04\0" * 50, "a binary file"),
        (b"\x07\x1a" + b"data\0" * 500, "a binary file"),
        (random.Random(1).randbytes(20_000), "a binary file"),
        (PROSE.encode("utf-16-le"), "UTF-16 with no byte-order mark"),
    ],
    ids=["Word", "ZIP", "PDF", "program", "early Ctrl-Z", "noise", "bare UTF-16"],
)
def test_a_binary_file_is_named_as_one(fs, data, cause):
    fs.create_file("/GAME.DOC", contents=data)
    assert cause in refusal("/GAME.DOC")


@pytest.mark.parametrize(("name", "megabytes"), [("/BIG.TXT", 100), ("/big.md", 1)])
def test_a_file_past_the_limit_is_refused_unread(fs, name, megabytes):
    fs.create_file(name, st_size=(megabytes << 20) + 1)  # pyfakefs fails any reading of it.
    assert f"larger than the limit of {megabytes} MB" in refusal(name)


def test_an_endless_pipe_stops_at_the_limit(monkeypatch):
    class Endless(io.BytesIO):
        def read(self, size):
            return b"y" * size

    monkeypatch.setattr(reading, "LIMIT", 2 << 20)
    with pytest.raises(Unreadable, match="limit of 2 MB"):
        read_stream(Endless(), "Pipe")


def test_a_files_name_is_no_control_sequence_either(fs):
    assert refusal("/\x1b[2J") == "/?[2J: there is no such file"
    fs.create_file("/\x1b[2J")
    assert read_file(Path("/\x1b[2J")).title == "?[2J"
