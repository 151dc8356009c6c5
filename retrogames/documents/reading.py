"""Opening a file or a pipe as a document, or saying why it cannot be one."""

import re
from math import inf
from pathlib import Path
from typing import BinaryIO

from retrogames.display.text import printable
from retrogames.documents.controls import END_OF_TEXT, GLYPHS, unpadded
from retrogames.documents.document import Document
from retrogames.documents.manual import Manual
from retrogames.documents.plain import PlainText

_MB = 1024 * 1024
LIMIT = 100 * _MB
MARKDOWN_LIMIT = 1 * _MB  # a manual is parsed whole before its first page shows

# Several of these have a Ctrl-Z in their first bytes, and would open as a line of nonsense.
_SIGNATURES = {
    b"\xd0\xcf\x11\xe0": "a Word or other Office document",
    b"\xdb\xa5-\0": "a Word document",
    b"1\xbe\0\0": "a Word or Write document",
    b"\xffWPC": "a WordPerfect document",
    b"?_\x03\0": "a Windows help file",
    b"%PDF-": "a PDF document",
    b"PK\x03\x04": "a ZIP archive or Office document",
    b"Rar!\x1a": "a RAR archive",
    b"\x1f\x8b": "a gzip archive",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}
_SAMPLE = 8192


class Unreadable(Exception):
    """One line that names the file and the cause."""

    def __init__(self, name: object, cause: str) -> None:
        super().__init__(printable(f"{name}: {cause}"))


def read_file(path: Path) -> Document:
    markdown = path.suffix.lower() in (".md", ".markdown")
    limit, kind = (MARKDOWN_LIMIT, "Markdown") if markdown else (LIMIT, "text")
    try:
        with path.open("rb") as stream:
            _check_size(path.stat().st_size, path, limit, kind)
            text = _read(stream, path, limit, kind)
    except OSError as error:
        raise Unreadable(path, _cause(error)) from error
    title = printable(path.name)
    return Manual(unpadded(text), title) if markdown else PlainText(text, title)


def read_stream(stream: BinaryIO, title: str) -> Document:
    try:
        return PlainText(_read(stream, title, LIMIT, "text"), title)
    except OSError as error:
        raise Unreadable(title, _cause(error)) from error


def _cause(error: OSError) -> str:
    match error:
        case FileNotFoundError() | NotADirectoryError():
            return "there is no such file"
        case IsADirectoryError():
            return "this is a folder, not a file"
        case PermissionError():
            return "you have no permission to read it"
    return f"it cannot be read ({error.strerror or error})"


def _check_size(size: int, name: object, limit: int, kind: str) -> None:
    if size > limit:
        raise Unreadable(name, f"it is larger than the limit of {limit // _MB} MB for {kind}")


def _read(stream: BinaryIO, name: object, limit: int, kind: str) -> str:
    # A pipe or a device has no size to ask for, and may never end.
    data = bytearray()
    while chunk := stream.read(_MB):
        data += chunk
        _check_size(len(data), name, limit, kind)
    for signature, what in _SIGNATURES.items():
        if data.startswith(signature):
            raise Unreadable(name, f"this is a binary file ({what}), not text")
    text = _decode(bytes(data))
    if text is None or _is_binary(text[:_SAMPLE]):
        raise Unreadable(name, "this is a binary file, or UTF-16 with no byte-order mark")
    return text


def _decode(data: bytes) -> str | None:
    from charset_normalizer import from_bytes

    best = from_bytes(
        data,
        # Only once ASCII has been tried does the library settle for UTF-8 that reads well.
        # With utf_16_le here, text full of overstrikes or escapes would be taken for Chinese.
        cp_isolation=["ascii", "utf_8", "utf_16", "cp437", "cp1252"],
        threshold=inf,  # Box drawing counts as mess, and would turn real documents away.
        steps=128,  # The usual five samples miss the only box in a long text.
        language_threshold=inf,  # A guess at the language rules out CP437, or outvotes UTF-8.
    ).best()
    return None if best is None else str(best)


def _is_binary(sample: str) -> bool:
    """DOS text may be padded with NULs or drawn with low codes, but is not strewn with both."""
    if len(re.findall("\0+", sample)) < 4:
        return False
    shown, _, hidden = sample.partition(END_OF_TEXT)
    if len(hidden) > _SAMPLE // 8 and len(shown.split()) < 2 and "\n" not in shown:
        return True
    strays = len(re.findall("[^\0\r\n]\0+(?=[^\0\r\n])", shown)) + sum(map(shown.count, GLYPHS))
    return strays * 25 > len(shown.replace("\0", ""))
