"""Input records as the Windows console gives them."""

from struct import pack

ALT, CTRL, SHIFT, ALT_GR = 0x02, 0x08, 0x10, 0x09


def key(code, char, held=0, *, down=True, repeats=1):
    return pack("<H2xiHHHHI", 1, down, repeats, ord(code), 0, ord(char), held)


def mouse(x, y, buttons, flags=0):
    return pack("<H2xhhiII", 2, x, y, buttons, 0, flags)


def size(columns, rows):
    return pack("<H2xhh12x", 4, columns, rows)
