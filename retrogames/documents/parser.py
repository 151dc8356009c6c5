"""markdown-it-py, with two rules of our own that keep the work in step with the text's size."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, table
from markdown_it.token import Token

_DEEPEST = 40  # A list takes two levels, and a quote one.
_BAR = re.compile(r"(?<!\\)\|")
_MARKUP = re.compile(r"[\\`*_\[<&\t]|  ")


class _Parser(MarkdownIt):
    def normalizeLink(self, url: str) -> str:
        return url  # as written, not percent-encoded


def rows_of(markdown: str) -> list[Sequence[Any]]:
    parser = _Parser("commonmark", {"maxNesting": 100}).enable("table")
    parser.block.ruler.at("table", _table, {"alt": ["paragraph", "reference"]})
    parser.block.ruler.before("table", "too_deep", _too_deep)
    references: dict[str, Any] = {}

    @cache
    def cell(text: str) -> Sequence[Any]:
        return rows(parser.parseInline(text, references)[0].children or ())

    def children(token: Token) -> list[Sequence[Any]]:
        if token.type != "table":
            return rows(token.children or ())
        return [[cell(c) if _MARKUP.search(c) else c for c in row] for row in token.meta["rows"]]

    def rows(tokens: Sequence[Token]) -> list[Sequence[Any]]:
        return [
            (t.type, t.tag, t.nesting, t.level, t.content, t.attrs, children(t)) for t in tokens
        ]

    return rows(parser.parse(markdown, references))


def _line(state: StateBlock, line: int) -> str:
    return state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]].strip()


def _too_deep(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Past its own limit markdown-it drops the rest of the text. Show each line as written."""
    if state.level < _DEEPEST:
        return False
    state.push("html_block", "", 0).content = _line(state, start)
    state.line = start + 1
    return True


def _table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """markdown-it reads the heading. For the rest it would make three tokens of every cell."""
    before = len(state.tokens)
    if not (found := table(state, start, min(end, start + 2), silent)) or silent:
        return found
    styles = [str(t.attrs.get("style")) for t in state.tokens[before:] if t.type == "th_open"]
    del state.tokens[before:]
    lines, parent = [_line(state, start), _line(state, start + 1)], state.parentType
    state.parentType, enders = "table", state.md.block.ruler.getRules("blockquote")
    for at in range(start + 2, end):
        line = _line(state, at)
        if not line or not 0 <= state.sCount[at] - state.blkIndent < 4:
            break
        if line[0] != "|" and any(ends(state, at, end, True) for ends in enders):
            break
        lines.append(line)
    state.line, state.parentType = start + len(lines), parent
    if len(styles) * len(lines) > sum(map(len, lines)):  # Nearly all its cells are left out.
        state.push("code_block", "", 0).content = "\n".join(lines)
    else:
        token = state.push("table", "", 0)
        token.content = " ".join(style.removeprefix("text-align:") for style in styles)
        token.meta["rows"] = [_cells(line, len(styles)) for line in (lines[0], *lines[2:])]
    return True


def _cells(line: str, count: int) -> list[str]:
    cells = _BAR.split(line.removeprefix("|"))[:count]
    return [cell.replace("\\|", "|").strip() for cell in cells] + [""] * (count - len(cells))
