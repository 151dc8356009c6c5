"""People's text as terminal cells. All text passes through here, so none becomes a control code."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache

# Latin letters, arrows, box drawing and blocks: one column each, and no need to load wcwidth.
_NARROW = (range(0xA0, 0x300), range(0x2010, 0x2300), range(0x2500, 0x25FD))
_LONGEST_CACHED = 600
_MOST_MARKS = 3


@lru_cache(maxsize=4096)
def _shown(char: str) -> tuple[str, int]:
    """What stands for a character on screen, and in how many columns."""
    category = unicodedata.category(char)
    # Terminals disagree about joiners and variation selectors, and direction marks reorder a row.
    if category == "Cf" or "\ufe00" <= char <= "\ufe0f" or "\U0001f3fb" <= char <= "\U0001f3ff":
        return "", 0
    if char in "\t\n\r\xa0" or category in ("Zl", "Zp"):
        return " ", 1
    if category in ("Cc", "Cs", "Cn"):
        return "?", 1
    if char.isascii() or (category[0] != "M" and any(ord(char) in block for block in _NARROW)):
        return char, 1
    from wcwidth import wcwidth

    return char, max(0, wcwidth(char))


def _cells(text: str) -> Sequence[str]:
    found: list[str] = []
    last = -1
    for char in unicodedata.normalize("NFC", text):
        shown, columns = _shown(char)
        if columns:
            last = len(found)
            found += (shown, "")[:columns]
        elif found and len(found[last]) <= _MOST_MARKS:
            found[last] += shown
    return tuple(found)


_cached_cells = lru_cache(maxsize=1024)(_cells)


def cells(text: str) -> Sequence[str]:
    """One string for each column. A wide character is followed by an empty string."""
    if text.isascii() and text.isprintable():
        return text
    return _cached_cells(text) if len(text) <= _LONGEST_CACHED else _cells(text)


def width_of(text: str) -> int:
    """How many columns the text takes."""
    return len(cells(text))


def printable(text: str) -> str:
    """The text on one line, with nothing that a terminal would obey."""
    return "".join(cells(text))


def clean(text: str) -> str:
    """A name as it is kept: trimmed and without control codes, but with emoji left whole."""
    return "".join(c for c in text if unicodedata.category(c) not in ("Cc", "Cs")).strip()


def fit(text: str, width: int) -> str:
    """The text in exactly `width` columns: padded, or cut and ended with an ellipsis."""
    found = cells(text)
    if len(found) <= width:
        return "".join(found) + " " * (width - len(found))
    if width < 1:
        return ""
    kept = width - 1 if found[width - 1] else width - 2
    return "".join(found[:kept]) + "…".ljust(width - kept)


def wrap(text: str, width: int) -> list[str]:
    """Lines of at most `width` columns, broken at spaces and newlines, or inside a long word."""
    lines = []
    width = max(2, width)
    for paragraph in text.split("\n"):
        found = list(cells(paragraph))
        start = 0
        while len(found) - start > width:
            end = next((at for at in range(start + width, start, -1) if found[at] == " "), None)
            if end is None:
                end = start + width - (found[start + width] == "")
            lines.append("".join(found[start:end]))
            start = end + (found[end] == " ")
        lines.append("".join(found[start:]))
    return lines
