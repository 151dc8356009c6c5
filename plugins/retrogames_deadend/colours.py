"""The players' colours, and the bands of blocks."""

from functools import lru_cache

from retrogames import Vga, View

PLAYERS = {
    "Yellow": Vga.YELLOW,
    "Cyan": Vga.LIGHT_CYAN,
    "Red": Vga.LIGHT_RED,
    "Green": Vga.LIGHT_GREEN,
    "Magenta": Vga.LIGHT_MAGENTA,
    "White": Vga.WHITE,
}
# Okabe and Ito's colours, which stay apart for the common kinds of colour blindness.
_FOR_COLOUR_BLIND = (0xF0E442, 0x56B4E9, 0xD55E00, 0x009E73, 0xCC79A7, 0xFFFFFF)

# Each is just light enough to be reverse video on a monochrome terminal.
LIT = 0x005FD7
CURSOR = Vga.WHITE
BEST = Vga.GREEN
BARRIER = 0xD72828

# For sizes 3 to 8.
BANDS = (Vga.RED, Vga.BROWN, Vga.GREEN, Vga.CYAN, Vga.LIGHT_BLUE, Vga.MAGENTA)


def seat_colours(fields: tuple[int, ...], view: View) -> tuple[int, ...]:
    palette = _FOR_COLOUR_BLIND if view.colour_blind else tuple(PLAYERS.values())
    return tuple(palette[field] for field in fields)


@lru_cache(maxsize=64)
def blend(colour: int, other: int, share: float) -> int:
    """The colour with a share of another mixed in."""
    parts = zip(colour.to_bytes(3), other.to_bytes(3), strict=True)
    return int.from_bytes(bytes(round(own + (mixed - own) * share) for own, mixed in parts))
