"""People's text as terminal cells. All text passes through here, so none becomes a control code."""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache

# For a pattern's brackets: Latin letters, punctuation, arrows, lines, blocks, faces and suits. Each
# stands for itself in one column, so there is no need to load wcwidth.
NARROW = (
    " -~\xa1-\xac\xae-\u02ff\u2010-\u2027\u2030-\u205e\u2074-\u208e\u2190-\u2302\u2500-\u25fc"
    "\u263a-\u2642\u2660-\u266b\u2713-\u2718"
)
_NARROW_RANGES = list(zip(NARROW[::3], NARROW[2::3], strict=True))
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
    if any(first <= char <= last for first, last in _NARROW_RANGES):
        return char, 1
    if "\U0001f1e6" <= char <= "\U0001f1ff":  # Half of a flag.
        return char, 1
    if category == "Mc":  # A spacing mark. wcwidth gives it no column, but curses does.
        return char, 2 if unicodedata.east_asian_width(char) == "W" else 1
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


def breaks(found: Sequence[str], width: int) -> Iterator[tuple[int, int]]:
    """Cells as lines: each ends at a space, after a wide character, or inside a long word."""
    start, width = 0, max(2, width)
    while len(found) - start > width:
        limit = start + width
        places = range(limit, start, -1)
        ends = (at for at in places if found[at] == " " or (found[at] and not found[at - 1]))
        end = next(ends, limit if found[limit] else limit - 1)
        yield start, end
        start = end
        while start < len(found) and found[start] == " ":
            start += 1
    if start < len(found) or not found:
        yield start, len(found)


def cut(text: str, width: int) -> str:
    """The text in at most `width` columns."""
    return fit(text, min(width, width_of(text)))


def wrap(text: str, width: int) -> list[str]:
    """Lines of at most `width` columns. A newline always ends one."""
    paragraphs = map(cells, text.split("\n"))
    return ["".join(found[a:b]) for found in paragraphs for a, b in breaks(found, width)]
