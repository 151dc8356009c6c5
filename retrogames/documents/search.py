"""Finding a phrase in a document's text, and the columns that show it."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from retrogames.documents.shaped_line import ShapedLine

# Both bounds keep a match short, so that marking a line need only look at the text around it.
_LONGEST_GAP = 1000
_LONGEST_CHARACTER = 4  # with its marks
_STEP = 8192
_PART = re.compile(r"\S(?:[^\n]*\S)?")  # what a match has on one line, without the margins


class Phrase:
    """Matches in any case and across any white space. A space at either end means a word's edge."""

    def __init__(self, phrase: str) -> None:
        words = unicodedata.normalize("NFC", phrase).split()
        gap = rf"\s{{1,{_LONGEST_GAP}}}+"
        pattern = gap.join("".join(map(_spellings, word)) for word in words)
        before = r"(?<!\S)" if phrase[:1].isspace() else ""
        after = r"(?!\S)" if phrase[-1:].isspace() else ""
        self._pattern = re.compile(before + pattern + after if words else "(?!)", re.IGNORECASE)
        self._reach = (len(phrase) + 1) * _LONGEST_CHARACTER + len(words[1:]) * _LONGEST_GAP

    def matches(self, text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
        """Every match that starts in this range, overlapping ones too."""
        while (match := self._pattern.search(text, start, end + self._reach)) is not None:
            if match.start() >= end:
                return
            yield match.span()
            start = match.start() + 1

    def last_before(self, text: str, start: int, end: int) -> tuple[int, int] | None:
        for stop in range(end, start, -_STEP):
            if found := max(self.matches(text, max(start, stop - _STEP), stop), default=None):
                return found
        return None

    def marks(self, text: str, shaped: ShapedLine, left: int, width: int) -> list[tuple[int, int]]:
        """The (column, width) of what matches in some columns of a line; overlaps are joined."""
        first, last = shaped.within(left, width)
        if first == last:
            return []
        start, end = shaped.offsets[first], shaped.offsets[last]
        marks: list[tuple[int, int]] = []
        for match in self.matches(text, max(0, start - self._reach), end + _LONGEST_CHARACTER):
            for part in _PART.finditer(text, *match) if match[1] > start else ():
                begin, stop = shaped.covering(*part.span())
                begin, stop = max(begin, first), min(stop, last)
                if begin < stop:
                    marks.append((begin, stop))
        joined: list[tuple[int, int]] = []
        for begin, stop in sorted(marks):
            if joined and begin < joined[-1][1]:
                begin, earlier_stop = joined.pop()
                stop = max(stop, earlier_stop)
            joined.append((begin, stop))
        return [(shaped.column + begin, stop - begin) for begin, stop in joined]


def _spellings(char: str) -> str:
    """An accented letter may be stored as one character, or as a letter and a mark."""
    apart = unicodedata.normalize("NFD", char)
    return re.escape(char) if apart == char else f"(?:{re.escape(char)}|{re.escape(apart)})"


@lru_cache(maxsize=8)
def phrase_of(phrase: str) -> Phrase:
    return Phrase(phrase)


def first_part(text: str, match: tuple[int, int]) -> tuple[int, int]:
    """As much of a match as lies on its first line."""
    return next(_PART.finditer(text, *match)).span()
