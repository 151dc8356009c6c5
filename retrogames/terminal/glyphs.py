"""Stand-ins for the characters that a font or a locale lacks, always of the same width."""

import unicodedata
from enum import Enum, auto
from functools import cache

from retrogames.display.host import ASCII, BOX, FINE
from retrogames.display.text import width_of


class Font(Enum):
    """What a terminal can show."""

    FULL = auto()
    IBM_PC = auto()  # No eighth blocks.
    LINUX_CONSOLE = auto()  # Nor half blocks, nor most of the IBM PC's symbols.
    AMBIGUOUS_WIDE = auto()  # Lines, blocks and more take two columns, where curses counts one.
    ASCII_ONLY = auto()

    @property
    def glyphs(self) -> str:
        """The richest set to draw with."""
        if self in (Font.AMBIGUOUS_WIDE, Font.ASCII_ONLY):
            return ASCII
        return FINE if self is Font.FULL else BOX


def _table(groups: str) -> dict[str, str]:
    """In each group, the last character stands in for the others."""
    return {char: group[-1] for group in groups.split() for char in group[:-1]}


_TO_BOX = _table(
    "▔▁▂—–━┄┅┈┉╌╍─ ▏▕▎┃┆┇┊┋│ ╎╏: ♡♥ ♢♦ ┏╭┌ ┓╮┐ ┗╰└ ┛╯┘ ┣├ ┫┤ ┳┬ ┻┴ ╋┼ ▘▝▀ …· ✓√ ●• ✗x"
    " ▖▗▃▅▄ ▆▇█ ’‘' “”\" ₀0 ₁1 ₂2 ₃3 ₄4 ₅5 ₆6 ₇7 ₈8 ₉9"
)
_SYMBOLS = "♠S ♥h ♦d ♣C ☺☻@ ☼* ○◘◙o ♂m ♀f ♪♫~ ⌂^ ∟L ↔- ↕↨|"
_TO_CONSOLE = _table(f"{_SYMBOLS} ▀▄▌▐▓▒ ▬■ ►▶ ◄◀ ∙· √*")
_TO_ASCII = _table(
    f'{_SYMBOLS} ─▬- ═≡= │║▌▐| ▲↑^ ▼↓v ►▶→»> ◄◀←«< █▓■# ▒% ░: ▀" ▄_ ·∙. •√* ×x ‼! §$ ¶P ╎╏! ╱/ ╲\\'
)
BLOCKS = "▀▄█▌▐▖▗▘▝"
WITHOUT_BLOCKS = str.maketrans(BLOCKS, " " * len(BLOCKS))


class _StandIns(dict[int, str]):
    """A table for `str.translate`, filled in as characters are met."""

    def __init__(self, glyphs: str, font: Font) -> None:
        self._glyphs, self._font = ASCII if font.glyphs == ASCII else glyphs, font

    def __missing__(self, code: int) -> str:
        char = _TO_BOX.get(chr(code), chr(code))
        if self._glyphs == ASCII:
            char = _TO_ASCII.get(chr(code)) or _TO_ASCII.get(char) or char
            char = "+" if "─" <= char <= "╿" else char
        elif self._font is Font.LINUX_CONSOLE:
            char = _TO_CONSOLE.get(char, char)
        if self._cannot_show(char):  # Only then is a name such as Zoë spelt without its accent.
            plain = unicodedata.normalize("NFKD", char).encode("ascii", "ignore").decode()
            char = plain if len(plain) == width_of(char) else "?" * width_of(char)
        self[code] = char
        return char

    def _cannot_show(self, char: str) -> bool:
        if self._font is Font.AMBIGUOUS_WIDE:
            return unicodedata.east_asian_width(char) == "A"
        return self._font is Font.ASCII_ONLY and not char.isascii()


@cache
def translation(glyphs: str, font: Font) -> dict[int, str] | None:
    """None if nothing needs a stand-in. Someone who chooses fine lines has a font with them."""
    return None if glyphs == FINE and font.glyphs != ASCII else _StandIns(glyphs, font)
