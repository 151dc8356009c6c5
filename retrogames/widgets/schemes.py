"""The Control Panel's colour schemes."""

from typing import NamedTuple


class Scheme(NamedTuple):
    desktop: int
    workspace: int
    window: int
    text: int
    menu: int
    menu_text: int
    title: int
    title_text: int
    highlight: int


def _scheme(colours: str) -> Scheme:
    return Scheme(*(int(colour, 16) for colour in colours.split()))


DEFAULT = "Windows Default"
COLOUR_BLIND = "Colour Blind"

SCHEMES = {
    DEFAULT: _scheme("C0C0C0 FFFFFF FFFFFF 000000 FFFFFF 000000 000080 FFFFFF 000080"),
    "Hotdog Stand": _scheme("FFFF00 FFFF00 FF0000 FFFFFF FFFFFF 000000 000000 FFFFFF 000000"),
    "Arizona": _scheme("004080 FFFFFF FFFFFF 000000 FFFFFF 000000 408080 FFFFFF 008080"),
    "Black Leather Jacket": _scheme(
        "000000 C0C0C0 FFFFFF 000000 C0C0C0 000000 400080 FFFFFF 000000"
    ),
    "Emerald City": _scheme("004040 C0C0C0 FFFFFF 000000 C0C0C0 000000 008040 FFFFFF 008000"),
    "Ocean": _scheme("008080 008040 FFFFFF 000000 FFFFFF 000000 004080 FFFFFF 008080"),
    "Monochrome": _scheme("C0C0C0 FFFFFF FFFFFF 000000 FFFFFF 000000 000000 FFFFFF 000000"),
    COLOUR_BLIND: _scheme("E69F00 FFFFFF FFFFFF 000000 FFFFFF 000000 005A9C FFFFFF 005A9C"),
}
