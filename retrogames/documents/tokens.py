"""Parsed Markdown, as plain rows that can be kept as JSON."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

Rows = Sequence[Sequence[Any]]
Parse = Callable[[str], Rows]


class Token(NamedTuple):
    """As much of markdown-it's token as the pager reads.

    A table is one token. Its children are its rows, and a cell is plain words or else tokens.
    """

    type: str
    tag: str
    nesting: int
    level: int
    content: str
    attrs: dict[str, Any]
    children: Rows


def tokens_in(rows: Rows) -> list[Token]:
    return list(map(Token._make, rows))


def parse(markdown: str) -> Rows:
    from retrogames.documents.parser import rows_of  # A cached manual opens without markdown-it.

    return rows_of(markdown)
