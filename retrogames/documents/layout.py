"""Fitting a manual's blocks to a width."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from retrogames.documents.document import PLAIN, Emphasis, Span
from retrogames.documents.markup import QUOTE_BAR, Block, Extent, Kind, Markup
from retrogames.documents.shaped_line import ShapedLine, measure, shape

_NARROWEST_TEXT = 8
_NARROWEST_CELL = 3
_CODE_INDENT = 2
_MARGIN_PART = re.compile(r"\S+")


class Piece(NamedTuple):
    """Part of the manual's text, put on a line."""

    column: int
    width: int
    start: int
    end: int


class Line(NamedTuple):
    place: int
    trim: Sequence[Span]  # bullets and ruled lines: drawn, but no part of the text
    pieces: Sequence[Piece] = ()


def lay_out(markup: Markup, width: int) -> list[Line]:
    lines = []
    for block in markup.blocks:
        if block.gap is not None:
            lines.append(Line(block.extent[0] - 1, _margin(block.gap)))
        left = len(block.margin)
        trim, margin = _margin(block.lead), _margin(block.margin)
        for line in _block(markup.text, block, left, max(_NARROWEST_TEXT, width - left)):
            lines.append(Line(line.place, [*trim, *line.trim], line.pieces))
            trim = margin
    return lines or [Line(0, ())]


def _margin(text: str) -> list[Span]:
    return [
        Span(part.start(), part[0], Emphasis.RULE if part[0] in QUOTE_BAR else PLAIN)
        for part in _MARGIN_PART.finditer(text)
    ]


def _block(text: str, block: Block, left: int, room: int) -> Iterator[Line]:
    if block.kind is Kind.TABLE:
        yield from _table(text, block, left, room)
    elif block.kind is Kind.RULE:
        yield Line(block.extent[0], [Span(left, "─" * room, Emphasis.RULE)])
    elif block.kind is Kind.CODE:
        rows = [(measure(text[start:end]), start, end) for start, end in _split(text, block.extent)]
        # A diagram that only just fits keeps the columns that the indent would take.
        left += max(0, min(_CODE_INDENT, room - max(rows)[0]))
        yield from (Line(row[1], (), [Piece(left, *row)]) for row in rows)
    else:
        yield from (
            Line(piece.start, (), [piece]) for piece in _wrap(text, block.extent, left, room)
        )


def _split(text: str, extent: Extent) -> Iterator[Extent]:
    start, end = extent
    for line in text[start:end].split("\n"):
        yield start, start + len(line)
        start += len(line) + 1


def _wrap(text: str, extent: Extent, left: int, room: int) -> Iterator[Piece]:
    for start, end in _split(text, extent):
        strip = shape(text, start, end)
        offsets, count = strip.offsets, len(strip.cells)
        first = 0
        while True:
            last = count if count - first <= room else _break(text, strip, first, first + room)
            yield Piece(left, last - first, offsets[first] if first else start, offsets[last])
            first = last
            while first < count and text[offsets[first]] == " ":
                first += 1
            if first == count:
                break


def _break(text: str, strip: ShapedLine, first: int, limit: int) -> int:
    """Where to end a line: at a space (never a no-break one), by a wide character, or mid-word."""
    cells = strip.cells
    for at in range(limit, first, -1):
        if text[strip.offsets[at]] == " " or (cells[at] and not cells[at - 1]):
            return at
    return limit if cells[limit] else limit - 1


def _table(text: str, block: Block, left: int, room: int) -> Iterator[Line]:
    widths = _column_widths(text, block.rows, room - 3 * len(block.alignments) - 1)
    edges = list(accumulate((width + 3 for width in widths), initial=left))
    bars = [Span(edge, "│", Emphasis.RULE) for edge in edges]

    def rule(place: int, joints: str) -> Line:
        middle = joints[1].join("─" * (width + 2) for width in widths)
        return Line(place, [Span(left, joints[0] + middle + joints[2], Emphasis.RULE)])

    def cell(extent: Extent, column: int) -> list[Piece]:
        halves = {"center": 1, "right": 2}.get(block.alignments[column], 0)
        return [
            piece._replace(column=piece.column + (widths[column] - piece.width) * halves // 2)
            for piece in _wrap(text, extent, edges[column] + 2, widths[column])
        ]

    rows = [[cell(extent, column) for column, extent in enumerate(row)] for row in block.rows]
    # Without lines between them, rows that wrap would run together.
    wraps = any(len(pieces) > 1 for row in rows[1:] for pieces in row)
    yield rule(block.extent[0], "┌┬┐")
    for number, (extents, row) in enumerate(zip(block.rows, rows, strict=True), start=1):
        for depth in range(max(map(len, row))):
            pieces = [pieces[depth] for pieces in row if depth < len(pieces)]
            yield Line(extents[0][0] + depth, bars, pieces)
        if number == len(rows):
            yield rule(extents[-1][1] + 1, "└┴┘")
        elif number == 1 or wraps:
            yield rule(extents[-1][1] + 1, "├┼┤")


def _column_widths(text: str, rows: list[list[Extent]], room: int) -> list[int]:
    """Narrow the widest columns first, and break words only when nothing else will do."""
    columns = [[text[start:end] for start, end in column] for column in zip(*rows, strict=True)]
    widths = [min(max(1, *map(measure, cells)), max(room, _NARROWEST_CELL)) for cells in columns]
    if sum(widths) <= room:
        return widths
    words = [max(map(measure, " ".join(cells).split(" "))) for cells in columns]
    for floors in words, [0] * len(widths):
        for _ in range(sum(widths) - room):
            loose = [
                at for at, floor in enumerate(floors) if widths[at] > max(floor, _NARROWEST_CELL)
            ]
            if not loose:
                break
            widths[max(loose, key=widths.__getitem__)] -= 1
    return widths
