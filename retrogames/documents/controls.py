"""What the control codes of a DOS text file mean."""

import re
from functools import lru_cache

from retrogames.documents.escapes import SEQUENCE
from retrogames.documents.shaped_line import TAB

# The pictures that the PC showed for the low codes. Those marked ? move the cursor or end the text.
_LOW = "?☺☻♥♦♣♠•???♂??♫☼►◄↕‼¶§▬↨↑↓?←∟↔▲▼"
GLYPHS = {chr(code): glyph for code, glyph in enumerate(_LOW) if glyph != "?"} | {"\x7f": "⌂"}
_UNSTARTED_BREAK = re.compile(rb"\f(?<=[^\n]\f)")
_UNENDED_BREAK = re.compile(rb"\f(?!\r*\n)")
_STROKE = re.compile(f"{SEQUENCE}|[^\b\r\x1b]+|.")
_ERASED = re.compile(r".*(?:\r\x1b\[[02]?K|\x1b\[2K\r)")  # as a progress bar clears its line
_MOST_STRIKES = 4


def with_page_breaks(data: bytes) -> bytes:
    """Each form feed on a line of its own."""
    if b"\f" not in data:
        return data
    return _UNENDED_BREAK.sub(b"\f\n", _UNSTARTED_BREAK.sub(b"\n\f", data))


def with_glyphs(text: str) -> str:
    # On long texts `replace` is many times quicker than `translate`.
    for code, glyph in GLYPHS.items():
        text = text.replace(code, glyph)
    return text


def printed(text: str) -> str:
    """Carry out returns and backspaces. What was struck twice gets a terminal's codes for that."""
    # A file converted to DOS line ends twice has CR CR LF.
    text = text.replace("\0", "").replace("\r\n", "\n").replace("\r\n", "\n")
    if "\r" not in text and "\b" not in text:
        return text
    lines = text.split("\n")
    return "\n".join(_overprint(line) if "\r" in line or "\b" in line else line for line in lines)


def _overprint(line: str) -> str:
    if "\r" in line:
        erased = _ERASED.match(line)
        line = line[erased.end() if erased else 0 :].expandtabs(TAB)
    strikes: list[str] = []  # All that was printed in each column.
    escapes: dict[int, list[str]] = {}
    column = 0
    for found in _STROKE.finditer(line):
        stroke = found[0]
        if stroke in "\b\r":
            column = max(0, column - 1) if stroke == "\b" else 0
        elif stroke[0] == "\x1b" and stroke[1:]:
            escapes.setdefault(column, []).append(stroke)
        else:
            over = min(len(stroke), len(strikes) - column)
            for at, char in enumerate(stroke[:over], column):
                strikes[at] = (strikes[at] + char.strip(" "))[-_MOST_STRIKES:]
            strikes += stroke[over:]
            column += len(stroke)
    shown = [*map(_struck, strikes), ""]
    for column, codes in escapes.items():
        shown[column] = "".join(codes) + shown[column]
    return "".join(shown)


@lru_cache(maxsize=1024)
def _struck(strikes: str) -> str:
    """What a printer would leave: twice the same is bold, and with an underscore, underlined."""
    marks = strikes.lstrip(" ") or " "
    letters = marks.replace("_", "") or marks
    shown = f"\x1b[1m{letters[-1]}\x1b[22m" if letters.count(letters[-1]) > 1 else letters[-1]
    return shown if letters == marks else f"\x1b[4m{shown}\x1b[24m"
