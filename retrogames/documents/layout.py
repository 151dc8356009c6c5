"""Fitting a manual's blocks to a width."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from retrogames.display.text import breaks
from retrogames.documents.document import PLAIN, Emphasis, Span
from retrogames.documents.markup import QUOTE_BAR, Block, Extent, Kind, Markup
from retrogames.documents.shaped_line import measure, shape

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
            lines.append(Line(line.place, [*trim, *line.trim] if trim else line.trim, line.pieces))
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
        shaped = shape(text, start, end)
        cells, offsets = shaped.cells, shaped.offsets
        if "\xa0" in text[start:end]:  # It shows as a space, but no line may end at it.
            cells = ["~" if text[at] == "\xa0" else cells[n] for n, at in enumerate(offsets[:-1])]
        for first, last in breaks(cells, room):
            yield Piece(left, last - first, offsets[first] if first else start, offsets[last])


def _table(text: str, block: Block, left: int, room: int) -> Iterator[Line]:
    widths = _column_widths(text, block.rows, room - 3 * len(block.alignments) - 1)
    edges = list(accumulate((width + 3 for width in widths), initial=left))
    bars = [Span(edge, "│", Emphasis.RULE) for edge in edges]

    def rule(joints: str) -> list[Span]:
        middle = joints[1].join("─" * (width + 2) for width in widths)
        return [Span(left, joints[0] + middle + joints[2], Emphasis.RULE)]

    halves = [{"center": 1, "right": 2}.get(alignment, 0) for alignment in block.alignments]

    def cell(extent: Extent, column: int) -> list[Piece]:
        left, room, words = edges[column] + 2, widths[column], text[extent[0] : extent[1]]
        if (width := measure(words)) <= room:  # Most cells fit, and a table may have 400,000.
            return [Piece(left + (room - width) * halves[column] // 2, width, *extent)]
        return [
            piece._replace(column=left + (room - piece.width) * halves[column] // 2)
            for piece in _wrap(text, extent, left, room)
        ]

    rows = [[cell(extent, column) for column, extent in enumerate(row)] for row in block.rows]
    # Without lines between them, rows that wrap would run together.
    wraps = any(len(pieces) > 1 for row in rows[1:] for pieces in row)
    between = rule("├┼┤")
    yield Line(block.extent[0], rule("┌┬┐"))
    for number, (extents, row) in enumerate(zip(block.rows, rows, strict=True), start=1):
        for depth in range(max(map(len, row))):
            pieces = [pieces[depth] for pieces in row if depth < len(pieces)]
            yield Line(extents[0][0] + depth, bars, pieces)
        if number == len(rows):
            yield Line(extents[-1][1] + 1, rule("└┴┘"))
        elif number == 1 or wraps:
            yield Line(extents[-1][1] + 1, between)


def _column_widths(text: str, rows: list[list[Extent]], room: int) -> list[int]:
    """Narrow the widest columns first, and break words only when nothing else will do."""
    columns = [{text[start:end] for start, end in column} for column in zip(*rows, strict=True)]
    widths = [min(max(1, *map(measure, cells)), max(room, _NARROWEST_CELL)) for cells in columns]
    if sum(widths) <= room:
        return widths
    words = [max(map(measure, " ".join(cells).split(" "))) for cells in columns]
    for floors in words, [0] * len(widths):
        for widest in range(max(widths), _NARROWEST_CELL, -1):
            loose = [at for at, floor in enumerate(floors) if floor < widths[at] == widest]
            for at in loose[: max(0, sum(widths) - room)]:
                widths[at] -= 1
    return widths
