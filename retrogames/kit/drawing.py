"""Wrapped text and single pixels, on any canvas."""

from retrogames.contract.canvas import Canvas
from retrogames.display.text import wrap

LOWER_HALF = "▄"


def draw_wrapped(canvas: Canvas, text: str, *, keep_end: bool = False) -> int:
    """Write text across the canvas's rows, and return how many it used.

    What does not fit is cut from the end, or with `keep_end` from the start.
    """
    lines = wrap(text, canvas.width)
    spare = max(0, len(lines) - canvas.height)
    shown = lines[spare:] if keep_end else lines[: len(lines) - spare]
    for y, line in enumerate(shown):
        canvas.text(0, y, line)
    return len(shown)


def plot(canvas: Canvas, x: int, y: int, colour: int) -> None:
    """Colour half of a cell, and keep the other half. `y` counts two to a row."""
    left, top, right, bottom = canvas.clip
    column, row = canvas.left + x, canvas.top + y // 2
    if not (left <= column < right and top <= row < bottom):
        return
    lower, upper, _ = canvas.frame.styles[row][column]
    if canvas.frame.chars[row][column] != LOWER_HALF:
        lower = upper
    if y % 2:
        lower = colour
    else:
        upper = colour
    canvas.text(x, y // 2, " " if upper == lower else LOWER_HALF, lower, upper)
