"""A style as the nearest that a terminal has, with the text always legible."""

from functools import cache
from typing import NamedTuple

from retrogames.contract.colours import Vga, brightness, channels

_CUBE = (0, 95, 135, 175, 215, 255)
# Nearest by arithmetic, these two would be greyed or lose their hue.
_BY_EYE = {Vga.BROWN: 130, 0xC0C0C0: 250}
_BLACK, _BLUE, _WHITE = 0, 4, 7
# The luminance of the eight colours and then of their bold forms, in xterm and on a VGA console.
_LUMINANCES = (
    (0, 0.13, 0.44, 0.57, 0.06, 0.17, 0.48, 0.78, 0.21, 0.21, 0.72, 0.93, 0.17, 0.28, 0.79, 1),
    (0, 0.09, 0.29, 0.15, 0.03, 0.11, 0.32, 0.40, 0.09, 0.28, 0.74, 0.93, 0.16, 0.35, 0.81, 1),
)
_LEAST_CONTRAST = 2.2


class Ink(NamedTuple):
    fg: int  # Terminal colour numbers; -1 where there are none.
    bg: int
    block: int | None  # For half blocks, which need not be legible. None: same as the background.
    bold: bool = False
    reverse: bool = False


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


def _is_light(colour: int) -> bool:
    """Windows' half-bright colours count as dark, since its icons are outlined in them."""
    return brightness(colour) > 0.3 and max(channels(colour)) != 0x80


def _legible(front: int, bold: bool, back: int) -> bool:
    if front == back and front != _BLACK:  # Not every terminal brightens bold text.
        return False
    pairs = (sorted((shown[front + 8 if bold else front], shown[back])) for shown in _LUMINANCES)
    return all(light + 0.05 >= _LEAST_CONTRAST * (dark + 0.05) for dark, light in pairs)


def _ink_of_8(fg: int, bg: int, bold: bool) -> Ink:
    """Here bold is a brighter colour, so it is used only where that helps."""
    front, back = _of_8(fg), _of_8(bg)
    if front == _BLACK:
        bold = brightness(fg) > 0.25 and back in (_BLACK, _WHITE)  # Grey.
    else:
        bold = (bold or max(channels(fg)) > 200) and back != _WHITE
    wanted = [(front, bold), (front, not bold and front != _BLACK)]
    # Text that was picked out by its colour, such as a link, stays picked out.
    if front not in (_BLACK, _WHITE):
        wanted.append((_BLUE, False))
    wanted += [(_BLACK, False), (_WHITE, True)]
    text, bold = next(choice for choice in wanted if _legible(*choice, back))
    return Ink(text, back, None if front == back else front, bold)


def _of_16(colour: int) -> int:
    plain, high = _of_8(colour), max(channels(colour))
    return plain + 8 if high > (64 if plain == _BLACK else 215) else plain


def _ink_of_16(fg: int, bg: int) -> Ink:
    front, back = _of_16(fg), _of_16(bg)
    if front != back:
        return Ink(front, back, front)
    return Ink(_BLACK if _is_light(bg) else _WHITE + 8, back, None)


def ink(fg: int, bg: int, colours: int, *, bold: bool = False) -> Ink:
    if colours >= 256:
        return Ink(_of_256(fg), _of_256(bg), _of_256(fg), bold)
    if colours >= 16:
        return _ink_of_16(fg, bg)
    if colours >= 8:
        return _ink_of_8(fg, bg, bold)
    light = _is_light(bg)
    return Ink(-1, -1, None if light == _is_light(fg) else -1, bold, reverse=light)
