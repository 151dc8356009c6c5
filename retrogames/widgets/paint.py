"""Strokes that the looks share."""

from collections.abc import Callable
from functools import lru_cache

from retrogames.contract.canvas import Canvas, style_of
from retrogames.contract.colours import Colour, Vga, brightness
from retrogames.display.events import latin_key
from retrogames.display.frame import Style

Drag = Callable[[int, int], None]


def legible_on(background: int) -> int:
    return Colour.BLACK if brightness(background) > 0.45 else Colour.WHITE


@lru_cache(maxsize=512)
def plain(label: str) -> str:
    return label.replace("&", "", 1) if accelerator(label) else label


def accelerator(label: str) -> str:
    letter = label.partition("&")[2][:1]
    return letter.lower() if letter.isalnum() else ""


def letter_of(key: str) -> str:
    """The accelerator that a key stands for, by its place on the keyboard."""
    return latin_key(key.removeprefix("alt+")).lower()


def over(canvas: Canvas, char: str, fg: int | None = None) -> None:
    """Fill with a character, leaving each cell's background. With no `fg` it is made to show."""
    left, top, right, bottom = canvas.clip
    frame, under, stroke = canvas.frame, None, (0, 0, 0)
    columns = range(left, right)  # Neighbours mostly share a style, so the last answer is kept.
    for y in range(top, bottom):
        chars, styles = frame.chars[y], frame.styles[y]
        for x in columns:
            if styles[x] is not under:
                under = styles[x]
                stroke = _stroke(fg, under[1])
            chars[x], styles[x] = char, stroke


@lru_cache(maxsize=256)
def _stroke(fg: int | None, bg: int) -> Style:
    if fg is None or fg == bg:
        fg = Colour.BLACK if brightness(bg) > 0.1 else Colour.GREY
    return style_of(fg, bg, 0)


def ring(inside: Canvas, strokes: str, fg: int | None = None) -> None:
    """A line just outside a canvas: its top, bottom, left and right, then any corners."""
    width, height = inside.width, inside.height
    free = around(inside, -1, -1, width + 2, height + 2)
    sides = [
        (1, 0, width, 1),
        (1, height + 1, width, 1),
        (0, 1, 1, height),
        (width + 1, 1, 1, height),
    ]
    corners = [(x, y, 1, 1) for y in (0, height + 1) for x in (0, width + 1)]
    for stroke, place in zip(strokes, sides + corners, strict=False):
        if stroke != " ":
            over(free.part(*place), stroke, fg)


def around(canvas: Canvas, x: int, y: int, width: int, height: int) -> Canvas:
    """Like `part`, but free to lie outside the canvas: for frames and shadows."""
    part = canvas.part(0, 0, 0, 0)
    part.clip = (0, 0, canvas.frame.width, canvas.frame.height)
    return part.part(x, y, width, height)


def tint(canvas: Canvas, emphasis: int = 0) -> None:
    """Give what is already there the canvas's colours."""
    left, top, right, bottom = canvas.clip
    if left < right:
        for y in range(top, bottom):
            canvas.frame.styles[y][left:right] = [(canvas.fg, canvas.bg, emphasis)] * (right - left)


def shadow(canvas: Canvas) -> None:
    """DOS's drop shadow: what lies under it stays, dimmed."""
    width, height = canvas.width, canvas.height
    dim = canvas.part(0, 0, width, height, Vga.DARK_GREY, Vga.BLACK)
    tint(around(dim, width, 1, 2, height))
    tint(around(dim, 2, height, width, 1))


def dragger(move: Callable[[int, int], object]) -> Drag:
    """A `drag` that reports how far the pointer is from where it was pressed."""
    grabbed: list[int] = []

    def drag(x: int, y: int) -> None:
        if grabbed:
            move(x - grabbed[0], y - grabbed[1])
        else:
            grabbed.extend((x, y))

    return drag
