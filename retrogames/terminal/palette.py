"""A style as the nearest that a terminal has, with the text always legible."""

from functools import cache
from typing import NamedTuple

from retrogames.contract.colours import Vga, brightness, channels

_CUBE = (0, 95, 135, 175, 215, 255)
# Nearest by arithmetic, these two would be greyed or lose their hue.
_BY_EYE = {Vga.BROWN: 130, 0xC0C0C0: 250}
_BLACK, _WHITE = 0, 7
_LIGHTNESS = (0.0, 0.3, 0.5, 0.7, 0.15, 0.35, 0.6, 0.9)  # Of the eight, as terminals show them.


class Ink(NamedTuple):
    fg: int  # Terminal colour numbers; -1 where there are none.
    bg: int
    bold: bool = False
    reverse: bool = False
    flat: bool = False  # Both colours came out the same, so a half block is a plain cell.


@cache
def _of_256(colour: int) -> int:
    """From 16 up only: the first sixteen follow the user's theme."""
    wanted = channels(colour)
    steps = [min(range(6), key=lambda step: abs(_CUBE[step] - part)) for part in wanted]
    grey = min(23, max(0, round((sum(wanted) / 3 - 8) / 10)))
    off_cube = sum((_CUBE[step] - part) ** 2 for step, part in zip(steps, wanted, strict=True))
    off_grey = sum((8 + 10 * grey - part) ** 2 for part in wanted)
    nearest = 232 + grey if off_grey < off_cube else 16 + 36 * steps[0] + 6 * steps[1] + steps[2]
    return _BY_EYE.get(colour, nearest)


def _of_8(colour: int) -> int:
    parts = channels(colour)
    low, high = min(parts), max(parts)
    if high - low < 48:
        return _WHITE if high > 150 else _BLACK
    return sum(1 << bit for bit, part in enumerate(parts) if part >= (low + high) / 2)


def ink(fg: int, bg: int, colours: int) -> Ink:
    if colours >= 256:
        return Ink(_of_256(fg), _of_256(bg))
    if colours < 8:
        light = brightness(bg) > 0.3
        return Ink(-1, -1, reverse=light, flat=light == (brightness(fg) > 0.3))
    front, back = _of_8(fg), _of_8(bg)
    if front == back == _BLACK and brightness(fg) > brightness(bg) + 0.2:
        return Ink(_BLACK, _BLACK, bold=True)  # Dark grey, on any terminal that has it.
    bright = max(channels(fg)) > 200 and back != _WHITE
    if abs(_LIGHTNESS[front] - _LIGHTNESS[back]) < 0.12 and not (bright and front != back):
        return Ink(_BLACK if _LIGHTNESS[back] > 0.4 else _WHITE, back, flat=True)
    return Ink(front, back, bold=bright)
