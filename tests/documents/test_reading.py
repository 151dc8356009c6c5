"""Opening a file or a pipe: encodings, and every cause of refusal."""

import errno
import io
import os
import random
from pathlib import Path

import pytest
from pyfakefs import helpers

from retrogames.documents import reading
from retrogames.documents.document import Unreadable
from retrogames.documents.reading import read_file, read_stream

PROSE = "Throw the dice and take the numbers that make their total.\n"
BOX = "╔════════════╗\n║ ▒▒ RULES ▒▒ ║\n╚════════════╝\n"
WINDOWS = "Don’t hurry – the café’s “best” players never do.\n"
WORLD = "Zoë plays 骰子游戏 with Пётр 🎲\n"
LANGUAGES = {
    "cp850": "As instruções estão no cartão. Não é possível voltar atrás.\n",
    "cp852": "Każdy gracz rzuca kośćmi, a zwycięzcą zostaje ten, kto skończy pierwszy.\n",
    "cp866": "Каждый игрок бросает кости, и побеждает тот, кто закончит первым.\n",
}


@pytest.fixture
def read(fs):
    def lines(data, name="/GAME.DOC", encoding=None):
        Path(name).write_bytes(data)
        return list(read_file(Path(name), encoding).document().text(40))

    return lines


def refusal(path):
    with pytest.raises(Unreadable) as raised:
        read_file(Path(path)).document()
    return str(raised.value)


@pytest.mark.parametrize(
    ("special", "encoding"),
    [(BOX, "cp437"), ("  ■ Undo\n  ■ Redo\n", "cp437"), (WINDOWS, "cp1252")]
    + [(text, code) for code, text in LANGUAGES.items()]
    + [(text, code) for text in (BOX, WINDOWS, WORLD) for code in ("utf-8", "utf-8-sig", "utf-16")],
    ids=lambda value: value[:9].strip(),
)
@pytest.mark.parametrize(("before", "after"), [(0, 3), (40, 300)], ids=["short", "long"])
def test_each_encoding_reads_as_written(read, special, encoding, before, after):
    text = PROSE * before + special + PROSE * after
    assert read(text.replace("\n", "\r\n").encode(encoding)) == text.splitlines()


@pytest.mark.parametrize("mark", ["\ufeff", ""])
@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_in_either_order_with_or_without_its_mark(read, mark, encoding):
    text = "".join(f"{n} {PROSE}{WORLD}{LANGUAGES['cp866']}Ünd Ø\n" for n in range(30))
    assert read((mark + text).encode(encoding)) == text.splitlines()


def test_a_few_chinese_words_do_not_turn_utf_8_into_cp437(read):
    assert read((PROSE * 20 + "端代绝讲\n").encode())[-1] == "端代绝讲"


@pytest.mark.parametrize(
    ("data", "shown"),
    [
        (b"b\bbo\bol\bld\bd _\bu\n\n" * 20, "bold u"),
        (b"\x1b[31mred\x1b[0m\r\n" * 20, "red"),
        (b"\x03\x04\x05\x06 suits\r\n" * 20, "♥♦♣♠ suits"),
        (b"Hi\r\n".ljust(128, b"\0") * 8, "Hi"),
        (b"Hi there\r\n\x1a" + b"\1\0\0\0" * 30, "Hi there"),
    ],
    ids=["overstrike", "escapes", "low codes", "padded records", "a record after Ctrl-Z"],
)
def test_text_full_of_control_codes_is_still_text(read, data, shown):
    assert read(data)[0] == shown


@pytest.mark.parametrize("name", ["/EMPTY.DOC", "/empty.md"])
def test_an_empty_file_opens(read, name):
    assert read(b"", name) == []
    page = read_file(Path(name)).document().page(40)
    assert (len(page), page.spans(0, 0, 40), page.find("a", 0, -1)) == (1, [], None)


def test_only_a_markdown_file_is_reflowed(read):
    data = b"# Rules\r\n\x1b[32mThrow\x1b[m\r\n**again**.\r\n\0\0\0\0\x1aHidden"
    assert read(data, "/RULES.MD") == ["Rules", "Throw again."]
    assert read(data, "/RULES.TXT") == ["# Rules", "Throw", "**again**."]


def test_a_pipe_is_read_as_a_file_is():
    document = read_stream(io.BytesIO((BOX + PROSE).encode("cp437")), Path("Pipe")).document()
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
        read_stream(Scratched(), Path("Pipe"))


BINARY = {
    "Word": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1".ljust(512, b"\0") + PROSE.encode() * 900,
    "Write": b"1\xbe\0\0\0\xab".ljust(128, b"\0") + LANGUAGES["cp866"].encode("cp866") * 900,
    "WordStar": b"Thro\xf7 th\xe5 dic\xe5 an\xe4 tak\xe5 \x8d\nthe numbers.\r\n" * 9,
    "ZIP": b"PK\x03\x04\x14\0\0\0\x08\0" + random.Random(2).randbytes(900),
    "PDF": b"%PDF-1.4\n" + PROSE.encode(),
    "program": b"MZ" + b"\x90\0\x03\0\0\0\x04\0" * 50,
    "early Ctrl-Z": b"\x07\x1a" + b"data\0" * 500,
    "noise": random.Random(1).randbytes(20_000),
    "zeros": bytes(5000),
}


@pytest.mark.parametrize("data", BINARY.values(), ids=BINARY)
def test_a_binary_file_is_named_as_one(fs, data):
    fs.create_file("/GAME.DOC", contents=data)
    assert refusal("/GAME.DOC").startswith("/GAME.DOC: this is a binary file")


def test_utf_8_that_is_cut_in_its_last_character(read):
    assert read("Zoë and René".encode()[:-1]) == ["Zoë and Ren\ufffd"]
    assert read(f"{PROSE}and so on …".encode()[:-1])[-1] == "and so on \ufffd"


def test_a_ruled_line_does_not_outweigh_the_words(read):
    text = "─" * 70 + "\n" + LANGUAGES["cp852"] + "═" * 70
    assert read(text.encode("cp852")) == text.splitlines()


@pytest.mark.parametrize("encoding", ["koi8-r", "cp866", "utf-16-be", "utf-32", "iso2022_jp"])
def test_a_named_encoding_is_believed(read, encoding):
    assert read("Да\nНет".encode(encoding), encoding=encoding) == ["Да", "Нет"]


def test_bare_returns_end_the_lines_of_a_file_with_no_line_feed(read):
    assert read(b"one\rtwo\r") == ["one", "two"]


def test_a_line_past_the_limit_is_refused(fs, monkeypatch):
    monkeypatch.setattr(reading, "LINE_LIMIT", 1 << 20)
    fs.create_file("/ONE.TXT", contents="word " * 300_000)
    assert "limit of 1 MB for one line" in refusal("/ONE.TXT")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_device_or_an_idle_pipe_is_refused_without_waiting(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    assert refusal(os.devnull).endswith("this is a device, not a file")
    assert refusal(tmp_path / "pipe").endswith("this is a pipe, not a file")
    with pytest.raises(Unreadable, match="nothing was written"):
        read_file(tmp_path / "pipe", pipes=True)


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
        read_stream(Endless(), Path("Pipe"))


def test_a_files_name_is_no_control_sequence_either(fs):
    assert refusal("/\x1b[2J") == "/?[2J: there is no such file"
    fs.create_file("/\x1b[2J")
    assert read_file(Path("/\x1b[2J")).document().title == "?[2J"
