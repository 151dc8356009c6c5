"""Markdown as one flat text, with the blocks and styles that lie over it, at no width."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from retrogames.documents.document import PLAIN, Emphasis, Style
from retrogames.documents.tokens import Rows, Token, tokens_in

Extent = tuple[int, int]
QUOTE_BAR = "│ "
_BULLETS = "•-"
# Follows each text, so that the blank lines and table lines between texts have places of their own.
_PADDING = "\n\n\n"
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_SPACES = re.compile("[ \t\n]+")
_EMPHASES = {"strong": Emphasis.BOLD, "em": Emphasis.ITALIC}


class Kind(Enum):
    PARAGRAPH = auto()
    HEADING = auto()
    CODE = auto()
    RULE = auto()
    TABLE = auto()


class Block(NamedTuple):
    kind: Kind
    extent: Extent
    lead: str  # the bullets and quote bars before its first line
    margin: str  # and before the others
    gap: str | None  # the margin of the blank line above it, if it has one
    level: int
    rows: list[list[Extent]]
    alignments: list[str]


class Markup:
    def __init__(self, rows: Rows) -> None:
        self.blocks: list[Block] = []
        self.links: list[str] = []
        self.styles: list[Style] = []
        self.style_starts: list[int] = []
        self._parts: list[str] = []
        self._length = 0
        self._margins: list[str] = []  # one for each open quote or list item
        self._bullets: dict[int, str] = {}  # not yet shown, by their depth in the margins
        self._lists: list[list[str]] = []  # the bullets that each open list has left, last first
        self._kept = 0  # how many margins have stayed open since the last block
        self._tight = False  # whether the next block needs no blank line above it
        tokens = tokens_in(rows)
        for index in range(len(tokens)):
            self._take(tokens, index)
        self.text = "".join(self._parts)

    def _take(self, tokens: Sequence[Token], index: int) -> None:
        token = tokens[index]
        match token.type:
            case "inline":
                self._inline(tokens[index - 1], tokens_in(token.children))
            case "fence" | "code_block":
                code = token.content.expandtabs(4).rstrip("\n")
                self._add(Kind.CODE, self._text(code, Emphasis.CODE))
            case "html_block":
                if html := _COMMENT.sub("", token.content).strip():
                    self._add(Kind.PARAGRAPH, self._text(html.expandtabs(4)))
            case "hr":
                self._add(Kind.RULE, self._text(""))
            case "table":
                self._table(token)
            case "blockquote_open":
                self._margins.append(QUOTE_BAR)
            case "bullet_list_open" | "ordered_list_open":
                # A list sits right under the paragraph that brings it in.
                self._tight |= index > 0 and tokens[index - 1].type == "paragraph_close"
                self._lists.append(_bullets(tokens, index, len(self._lists))[::-1])
            case "list_item_open":
                bullet = self._bullets[len(self._margins)] = self._lists[-1].pop()
                self._margins.append(" " * len(bullet))
                self._tight |= tokens[index - 1].type == "list_item_close"
            case "list_item_close" | "blockquote_close":
                if self._bullets:
                    self._add(Kind.PARAGRAPH, self._text(""))
                self._margins.pop()
                self._kept = min(self._kept, len(self._margins))
            case "bullet_list_close" | "ordered_list_close":
                self._lists.pop()

    def _inline(self, opener: Token, children: Sequence[Token]) -> None:
        start = self._length
        level = int(opener.tag[1]) if opener.type == "heading_open" else 0
        emphasis = Emphasis.HEADING if level else PLAIN
        if level in (1, 2):
            emphasis |= Emphasis.BOLD
        self._phrases(children, Style(emphasis), start)
        self._add(Kind.HEADING if level else Kind.PARAGRAPH, (start, self._text("")[1]), level)

    def _table(self, token: Token) -> None:
        self._add(Kind.TABLE, self._text(""))
        table, emphasis = self.blocks[-1], Emphasis.BOLD
        table.alignments.extend(token.content.split())
        for row in token.children:
            table.rows.append([self._cell(cell, emphasis) for cell in row])
            emphasis = PLAIN

    def _cell(self, cell: str | Rows, emphasis: Emphasis) -> Extent:
        if isinstance(cell, str):
            return self._text(cell, emphasis)
        start = self._length
        self._phrases(tokens_in(cell), Style(emphasis), start)
        return start, self._text("")[1]

    def _phrases(self, tokens: Sequence[Token], outer: Style, start: int) -> None:
        styles = [outer]
        for token in tokens:
            style = styles[-1]
            if token.nesting < 0:
                styles.pop()
            elif token.type == "link_open":
                href = str(token.attrs["href"])
                styles.append(Style(style.emphasis, href, len(self.links)))
                self.links.append(href)
            elif token.nesting > 0:
                styles.append(style._replace(emphasis=style.emphasis | _EMPHASES[token.tag]))
            elif token.type == "image":
                self._phrases(tokens_in(token.children), style, start)
            elif token.type == "hardbreak":
                self._write("\n", style)
            elif token.type == "code_inline":
                code = token.content.replace("\t", " ")
                self._write(code, style._replace(emphasis=style.emphasis | Emphasis.CODE))
            elif token.type != "html_inline" or not token.content.startswith("<!--"):
                words = " " if token.type == "softbreak" else _SPACES.sub(" ", token.content)
                spaced = self._length == start or self._parts[-1][-1] in " \n"
                self._write(words.lstrip(" ") if spaced else words, style)

    def _write(self, text: str, style: Style) -> None:
        if text:
            if self.styles[-1:] != [style]:
                self.styles.append(style)
                self.style_starts.append(self._length)
            self._parts.append(text)
            self._length += len(text)

    def _text(self, text: str, emphasis: Emphasis = PLAIN) -> Extent:
        start = self._length
        self._write(text + _PADDING, Style(emphasis))
        return start, start + len(text)

    def _add(self, kind: Kind, extent: Extent, level: int = 0) -> None:
        # Rows are scarce: a heading sits on its text, and ruled lines are gap enough.
        above = self.blocks[-1].kind if self.blocks else None
        ruled = kind is not Kind.HEADING and bool({above, kind} & {Kind.TABLE, Kind.RULE})
        headed = above is Kind.HEADING and kind is not Kind.HEADING
        tight = above is None or self._tight or ruled or headed
        gap = None if tight else "".join(self._margins[: self._kept])
        lead = "".join(self._bullets.get(at, margin) for at, margin in enumerate(self._margins))
        self.blocks.append(Block(kind, extent, lead, "".join(self._margins), gap, level, [], []))
        self._bullets.clear()
        self._kept, self._tight = len(self._margins), False


def _bullets(tokens: Sequence[Token], index: int, depth: int) -> list[str]:
    """What stands before each item of the list that opens at this token, all of one width."""
    opener = tokens[index]
    items = 0
    while tokens[index := index + 1].level > opener.level:
        items += tokens[index].type == "list_item_open" and tokens[index].level == opener.level + 1
    if opener.type == "bullet_list_open":
        return [_BULLETS[depth % len(_BULLETS)] + " "] * items
    first = int(opener.attrs.get("start", 1))
    digits = len(str(first + items - 1))
    return [f"{number:>{digits}}. " for number in range(first, first + items)]
