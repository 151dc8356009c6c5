"""Markdown parsed by markdown-it-py, as plain rows that can be kept as JSON."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

Rows = Sequence[Sequence[Any]]
Parse = Callable[[str], Rows]


class Token(NamedTuple):
    """As much of markdown-it's token as the pager reads."""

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
    from markdown_it import MarkdownIt
    from markdown_it.token import Token as Parsed

    class Parser(MarkdownIt):
        def normalizeLink(self, url: str) -> str:
            return url  # as written, not percent-encoded

    def rows(tokens: Sequence[Parsed]) -> Rows:
        return [
            (t.type, t.tag, t.nesting, t.level, t.content, t.attrs, rows(t.children or ()))
            for t in tokens
        ]

    # Whatever is nested deeper than the limit is dropped, and the default allows only nine lists.
    return rows(Parser("commonmark", {"maxNesting": 100}).enable("table").parse(markdown))
