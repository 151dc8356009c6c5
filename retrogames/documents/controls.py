"""What the control codes of a DOS text file mean."""

import re

END_OF_TEXT = "\x1a"
# The codes that the PC showed as pictures. Those marked ? move the cursor or end the text.
_LOW = "?☺☻♥♦♣♠•???♂??♫☼►◄↕‼¶§▬↨↑↓?←∟↔▲▼"
GLYPHS = {chr(code): glyph for code, glyph in enumerate(_LOW) if glyph != "?"} | {"\x7f": "⌂"}
_BACKSPACES = re.compile("\b\b+")


def unpadded(text: str) -> str:
    return text.partition(END_OF_TEXT)[0].replace("\0", "")


def tidy(text: str) -> str:
    """Leave only line feeds, tabs, backspaces, and form feeds on lines of their own.

    Each step is a `str.replace`, many times quicker on a large file than a pattern or a table.
    """
    text = unpadded(text)
    if "\r" in text:
        # A file converted to DOS line ends twice has CR CR LF.
        text = text.replace("\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if "\f" in text:
        text = text.replace("\n\f", "\f").replace("\f\n", "\f").replace("\f", "\n\f\n")
        text = text.replace("\f\n\n\f", "\f\n\f").replace("\f\n\n\f", "\f\n\f")
        text = text[1:] if text.startswith("\n\f") else text
    for code, glyph in GLYPHS.items():
        if code in text:
            text = text.replace(code, glyph)
    return _strike_singly(text) if "\b" in text else text


def _strike_singly(text: str) -> str:
    """Rewrite a word that is backed over and struck as a whole as one strike for each letter."""
    parts: list[str] = []
    done = 0
    for run in _BACKSPACES.finditer(text):
        start, end = run.start() - len(run[0]), run.end() + len(run[0])
        under, over = text[start : run.start()], text[run.end() : end]
        if start >= done and end <= len(text) and (under + over).isprintable():
            parts += text[done:start], "".join(map("\b".join, zip(under, over, strict=True)))
            done = end
    return "".join([*parts, text[done:]])
