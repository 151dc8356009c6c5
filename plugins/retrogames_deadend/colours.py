"""The players' colours, and the bands of blocks."""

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

# For sizes 3 to 8.
BANDS = (Vga.RED, Vga.BROWN, Vga.GREEN, Vga.CYAN, Vga.LIGHT_BLUE, Vga.MAGENTA)


def seat_colours(fields: tuple[int, ...], view: View) -> tuple[int, ...]:
    palette = _FOR_COLOUR_BLIND if view.colour_blind else tuple(PLAYERS.values())
    return tuple(palette[field] for field in fields)
