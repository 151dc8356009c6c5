"""Finding lines and columns in a text. A long line is measured only as far as it is looked at."""

from bisect import bisect_left, bisect_right
from functools import lru_cache
from itertools import accumulate

from retrogames.documents.shaped_line import ShapedLine, cut_near, measure, shape

_CHUNK = 1024  # A long line is measured and shaped by the chunk.


class Lines:
    def __init__(self, text: str) -> None:
        self.text = text
        self._starts = list(accumulate((len(line) + 1 for line in text.split("\n")), initial=0))
        # For each long line, the offsets and columns of its chunks, as far as they are measured.
        self._chunks: dict[int, tuple[list[int], list[int]]] = {}
        self._shape = lru_cache(maxsize=256)(lambda *where: shape(text, *where))

    def extent(self, line: int) -> tuple[int, int]:
        """The offsets at which a line starts and ends."""
        return self._starts[line], self._starts[line + 1] - 1

    def is_page_break(self, line: int) -> bool:
        return self.text.startswith("\f", self._starts[line])

    def width(self, line: int) -> int:
        """As far as the line is measured, which is a chunk beyond any part that was shaped."""
        return self._measured(line, column=_CHUNK)[1][-1]

    def shaped(self, line: int, left: int, width: int) -> ShapedLine:
        """A shaped line that holds at least these columns of a line, if the line reaches them."""
        start, end = self.extent(line)
        if end - start <= _CHUNK:
            return self._shape(start, end, 0)
        offsets, columns = self._measured(line, column=left + width + _CHUNK)
        first = max(0, bisect_right(columns, left) - 1)
        last = min(max(first, bisect_left(columns, left + width)), len(columns) - 1)
        return self._shape(offsets[first], offsets[last], columns[first])

    def shaped_over(self, start: int, end: int) -> tuple[int, ShapedLine]:
        """The line on which this part of the text lies, and a shaped line that holds it."""
        line = bisect_right(self._starts, start) - 1
        offsets, columns = self._measured(line, offset=end)
        first = bisect_right(offsets, start) - 1
        return line, self._shape(offsets[first], offsets[bisect_left(offsets, end)], columns[first])

    def offset(self, line: int, column: int) -> int:
        """The offset of the first character that starts at or after a position."""
        if line >= len(self._starts) - 1:
            return len(self.text)
        if line < 0 or column <= 0:
            return self.extent(max(0, line))[0]
        shaped = self.shaped(line, column - 1, 1)
        if column - shaped.column >= len(shaped.cells):
            return shaped.offsets[-1]
        return shaped.offsets[
            bisect_right(shaped.offsets, shaped.offsets[column - 1 - shaped.column])
        ]

    def _measured(self, line: int, column: int = 0, offset: int = 0) -> tuple[list[int], list[int]]:
        """A line's chunks, measured at least as far as this column and this offset."""
        start, end = self.extent(line)
        offsets, columns = chunks = [start], [0]
        if end - start > _CHUNK:
            offsets, columns = self._chunks.setdefault(line, chunks)
        while offsets[-1] < end and (columns[-1] < column or offsets[-1] < offset):
            cut = cut_near(self.text, offsets[-1] + _CHUNK, end)
            columns.append(columns[-1] + measure(self.text[offsets[-1] : cut], columns[-1]))
            offsets.append(cut)
        return offsets, columns
