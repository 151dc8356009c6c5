"""The two palettes. A colour is any 0xRRGGBB number; the terminal shows the nearest it has."""


class Colour:
    """The sixteen colours of Windows 3.1."""

    BLACK = 0x000000
    MAROON = 0x800000
    GREEN = 0x008000
    OLIVE = 0x808000
    NAVY = 0x000080
    PURPLE = 0x800080
    TEAL = 0x008080
    SILVER = 0xC0C0C0
    GREY = 0x808080
    RED = 0xFF0000
    LIME = 0x00FF00
    YELLOW = 0xFFFF00
    BLUE = 0x0000FF
    MAGENTA = 0xFF00FF
    CYAN = 0x00FFFF
    WHITE = 0xFFFFFF


class Vga:
    """The sixteen colours of a DOS text screen."""

    BLACK = 0x000000
    BLUE = 0x0000AA
    GREEN = 0x00AA00
    CYAN = 0x00AAAA
    RED = 0xAA0000
    MAGENTA = 0xAA00AA
    BROWN = 0xAA5500
    GREY = 0xAAAAAA
    DARK_GREY = 0x555555
    LIGHT_BLUE = 0x5555FF
    LIGHT_GREEN = 0x55FF55
    LIGHT_CYAN = 0x55FFFF
    LIGHT_RED = 0xFF5555
    LIGHT_MAGENTA = 0xFF55FF
    YELLOW = 0xFFFF55
    WHITE = 0xFFFFFF


def channels(colour: int) -> tuple[int, int, int]:
    return colour >> 16 & 255, colour >> 8 & 255, colour & 255


def brightness(colour: int) -> float:
    """How light a colour seems, from 0 to 1."""
    red, green, blue = channels(colour)
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255
