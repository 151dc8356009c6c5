"""Stand-ins for the characters that a font or a locale lacks, always of the same width."""

import unicodedata

from retrogames.display.host import ASCII, BOX, FINE
from retrogames.display.text import width_of


def _table(groups: dict[str, str]) -> dict[int, str]:
    return {ord(char): stand_in for chars, stand_in in groups.items() for char in chars}


_TO_BOX = _table(
    {
        "▔▁▂—–": "─",
        "▏▕▎┊": "│",
        "▖▗": "▄",
        "▘▝": "▀",
        "…": "·",
        "✓": "√",
        "●": "•",
        "’‘": "'",
        "“”": '"',
    }
) | {ord("₀") + digit: str(digit) for digit in range(10)}
_TO_ASCII = _table(
    {
        "─▔▁▂—–": "-",
        "═≡": "=",
        "│║▏▕▎┊▌▐": "|",
        "▲↑": "^",
        "▼↓": "v",
        "►→»": ">",
        "◄←«": "<",
        "█▓■": "#",
        "▒": "%",
        "░": ":",
        "▀▘▝“”": '"',
        "▄▖▗": "_",
        "·∙…": ".",
        "•●✓√○": "*",
        "’‘": "'",
        "×": "x",
    }
)
BLOCKS = "▀▄█▌▐▖▗▘▝"
WITHOUT_BLOCKS = _table({BLOCKS: " "})


class _AsciiOnly(dict[int, str]):
    """A translation table for a locale that can show nothing else."""

    def __missing__(self, code: int) -> str:
        char = chr(code)
        plain = unicodedata.normalize("NFKD", char).encode("ascii", "ignore").decode()
        columns = width_of(char)
        self[code] = (plain if len(plain) == columns else "?" * columns) if code > 127 else char
        return self[code]


def translation(glyphs: str, *, unicode: bool) -> dict[int, str]:
    """Names such as Zoë are spelt in ASCII only if the locale leaves no choice."""
    lines = dict.fromkeys(range(0x2500, 0x2580), "+")
    table = {FINE: {}, BOX: _TO_BOX, ASCII: lines | _TO_BOX | _TO_ASCII}[
        glyphs if unicode else ASCII
    ]
    return table if unicode else _AsciiOnly(table)
