"""The SAUCE record, in which the last 128 bytes of a picture or a text describe it."""

import re
import struct
from typing import NamedTuple

from retrogames.documents.code_pages import DOS

_RECORD = struct.Struct("<5s2x35s20s20s8s4xBBH6xBB22s")
_COMMENTS, _COMMENT_WIDTH = b"COMNT", 64
_UNSTATED, _CHARACTERS = 0, 1  # Kinds of data.
# Kinds of characters: ANSI, still or moving; and ASCII, HTML and source code.
_ART, _TEXT = (1, 2), (0, 6, 7)


class Sauce(NamedTuple):
    facts: tuple[tuple[str, str], ...] = ()  # Title, author and so on, each with its label.
    encoding: str | None = None
    readable: bool = True
    art: bool = False
    width: int = 0
    ice: bool = False


def split_sauce(data: bytes) -> tuple[bytes, Sauce]:
    """The file without its record, and what the record says."""
    end = len(data) - _RECORD.size
    if end < 0 or not data.startswith(b"SAUCE0", end):
        return data, Sauce()
    _, *credits, kind, form, width, lines, flags, font = _RECORD.unpack_from(data, end)
    title, author, group, date = map(_text, credits)
    facts = [("Title", title), ("Author", author), ("Group", group)]
    facts.append(("Date", re.sub(r"(\d{4})(\d\d)(\d\d)", r"\1-\2-\3", date)))
    start = end - lines * _COMMENT_WIDTH
    if lines and data.endswith(_COMMENTS, 0, max(0, start)):
        comments = (data[at : at + _COMMENT_WIDTH] for at in range(start, end, _COMMENT_WIDTH))
        facts.append(("Comments", "\n".join(map(_text, comments)).strip()))
        end = start - len(_COMMENTS)
    characters = kind == _CHARACTERS
    return data[:end], Sauce(
        tuple(fact for fact in facts if fact[1]),
        _encoding_of(_text(font)),
        kind == _UNSTATED or (characters and form in _ART + _TEXT),
        characters and form in _ART,
        width if characters else 0,
        bool(flags & 1),
    )


def _text(field: bytes) -> str:
    return field.partition(b"\0")[0].decode(DOS).strip()


def _encoding_of(font: str) -> str | None:
    if font.startswith("Amiga"):
        return "iso8859-1"
    found = re.fullmatch(r"IBM \w+(?: (437|7(?:20|37|75)|85[02578]|86[0-69]))?", font)
    return f"cp{found[1] or 437}" if found else None
