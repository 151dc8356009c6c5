"""Opening a file or a pipe as a document, or saying why it cannot be one."""

import codecs
import io
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from retrogames.display.text import printable
from retrogames.documents import art
from retrogames.documents.code_pages import DOS, ENCODINGS
from retrogames.documents.document import Document, Unreadable
from retrogames.documents.escapes import SEQUENCE
from retrogames.documents.guessing import guess
from retrogames.documents.manual import Manual
from retrogames.documents.plain import PlainText
from retrogames.documents.sauce import Sauce, split_sauce

_MB = 1024 * 1024
LIMIT = 100 * _MB
LINE_LIMIT = 25 * _MB  # A line is decoded whole, and so are a manual and a picture.
MARKDOWN_LIMIT = 1 * _MB
ART_LIMIT = 2 * _MB
_PLACES_CURSOR = re.compile(rb"\x1b\[(?:\d+C|\d+;\d+[Hf])")
_COLOURED_BLOCK = re.compile(rb"\x1b\[[\d;]*m *[\xb0-\xb2\xdb-\xdf]")


class TextFile(NamedTuple):
    """A file's bytes are kept, so that they can be read again in another encoding."""

    path: Path
    data: bytes
    sauce: Sauce
    encoding: str
    guessed: bool

    def document(self) -> Document:
        """Raises Unreadable."""
        title = printable(self.path.name)
        data, encoding = self._in_bytes()
        data = data.partition(b"\x1a")[0].removeprefix(codecs.BOM_UTF8)  # Ctrl-Z ends a DOS text.
        if b"\n" not in data:  # The old Macintosh ended its lines with a bare CR.
            data = data.replace(b"\r", b"\n")
        if _is_markdown(self.path):
            return Manual(re.sub(f"\0|{SEQUENCE}", "", data.decode(encoding, "replace")), title)
        if _named_art(self.path, self.sauce):
            return self._picture(data, encoding, title)
        signs = [_PLACES_CURSOR, _COLOURED_BLOCK] if encoding == DOS else [_PLACES_CURSOR]
        if len(data) <= ART_LIMIT and any(sign.search(data) for sign in signs):
            with suppress(Unreadable):  # Too long for a picture, so probably a program's log.
                return self._picture(data, encoding, title)
        text = PlainText(data, title, encoding)
        _check_size(text.largest_block, self.path, LINE_LIMIT, "one line")
        return text

    def _in_bytes(self) -> tuple[bytes, str]:
        """The text in an encoding that can be cut at any line feed."""
        encoding = self.encoding
        if encoding in ENCODINGS and encoding != "utf-16":
            return self.data, encoding
        if encoding == "utf-16" and self.data[:2] not in (codecs.BOM_LE, codecs.BOM_BE):
            encoding = "utf-16-le"
        text = io.TextIOWrapper(io.BytesIO(self.data), encoding, "replace", newline="")
        recoded = io.BytesIO()
        try:
            while part := text.read(_MB):
                recoded.write(part.encode(errors="replace"))
        except UnicodeError as error:
            raise Unreadable(self.path, f"it cannot be read as {encoding} ({error})") from None
        return recoded.getvalue(), "utf-8"

    def _picture(self, data: bytes, encoding: str, title: str) -> Document:
        _check_size(len(data), self.path, ART_LIMIT, "a picture")
        text = data.decode(encoding, "replace")
        width = self.sauce.width or art.COLUMNS
        ice = self.sauce.ice or self.path.suffix.lower() == ".ice"
        try:
            return PlainText(art.draw(text, width, ice=ice), title, columns=width)
        except art.TooLarge:
            cause = f"it is larger than the limit of {art.MOST_CELLS:,} cells for a picture"
            raise Unreadable(self.path, cause) from None


def read_file(path: Path, encoding: str | None = None, *, pipes: bool = False) -> TextFile:
    """Only a command line may name a pipe, as `<(ls)` does: the desktop must never wait."""
    with _naming_errors(path):
        if pipes and path.is_fifo():
            return _read_pipe(path, encoding)
        if path.exists() and not path.is_file():
            kind = "folder" if path.is_dir() else "pipe" if path.is_fifo() else "device"
            raise Unreadable(path, f"this is a {kind}, not a file")
        with path.open("rb") as stream:
            _check_size(path.stat().st_size, path, *_limit(path))
            return read_stream(stream, path, encoding)


def _read_pipe(path: Path, encoding: str | None) -> TextFile:
    # A plain `open` would wait for ever if nothing writes to the pipe.
    with open(os.open(path, os.O_RDONLY | getattr(os, "O_NONBLOCK", 0)), "rb") as stream:
        if hasattr(os, "set_blocking"):
            os.set_blocking(stream.fileno(), True)
        if not stream.peek():
            raise Unreadable(path, "this is a pipe, and nothing was written to it")
        return read_stream(stream, path, encoding)


def read_stream(stream: BinaryIO, path: Path, encoding: str | None = None) -> TextFile:
    limit, kind = _limit(path)
    with _naming_errors(path):
        data = stream.read(limit + 1) or b""  # A pipe may never end.
    _check_size(len(data), path, limit, kind)
    data, sauce = split_sauce(data)
    if not sauce.readable:
        raise Unreadable(path, "its SAUCE record says that it is neither text nor ANSI art")
    stated = encoding or sauce.encoding
    # A picture may use every control code, so chardet takes some for binary.
    usual = DOS if _named_art(path, sauce) and b"\x1b[" in data[:100] else None
    if (encoding := stated or guess(data) or usual) is None:
        cause = "this is a binary file, such as a word processor's or an archive, not plain text"
        raise Unreadable(path, cause)
    return TextFile(path, data, sauce, encoding, guessed=not stated)


def _named_art(path: Path, sauce: Sauce) -> bool:
    return sauce.art or path.suffix.lower() in (".ans", ".ice")


def _is_markdown(path: Path) -> bool:
    return path.suffix.lower() in (".md", ".markdown")


def _limit(path: Path) -> tuple[int, str]:
    return (MARKDOWN_LIMIT, "Markdown") if _is_markdown(path) else (LIMIT, "text")


def _check_size(size: int, path: Path, limit: int, kind: str) -> None:
    if size > limit:
        raise Unreadable(path, f"it is larger than the limit of {limit // _MB} MB for {kind}")


@contextmanager
def _naming_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except (FileNotFoundError, NotADirectoryError):
        raise Unreadable(path, "there is no such file") from None
    except PermissionError:
        raise Unreadable(path, "you have no permission to read it") from None
    except OSError as error:
        raise Unreadable(path, f"it cannot be read ({error.strerror or error})") from None
