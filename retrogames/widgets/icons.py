"""An icon with its label."""

from functools import lru_cache

from retrogames.contract.canvas import Canvas
from retrogames.contract.sprite import Sprite
from retrogames.display.text import cut, width_of
from retrogames.widgets.look import Ink, Look

PICTURE = (12, 5)
ICON_SIZE = (14, 6)


def draw_icon(
    cell: Canvas, look: Look, sprite: Sprite, label: str, *, chosen: bool, scale: int = 1
) -> None:
    ink, height = (cell.fg, cell.bg), PICTURE[1] * scale
    cell.paste(0, 0, _icon(sprite, label, cell.width, scale, ink, look.chosen if chosen else None))
    if chosen:
        cell.part(max(0, cell.width - width_of(label)) // 2, height, 1, 1).focus()


@lru_cache(maxsize=128)
def _icon(
    sprite: Sprite, label: str, across: int, scale: int, ink: Ink, chosen: Ink | None
) -> Canvas:
    width, height = PICTURE[0] * scale, PICTURE[1] * scale
    cell = Canvas(across, height + 1, *ink)
    frame = cell.part((across - width) // 2, 0, width, height)
    picture = sprite.on(cell.bg) if scale == 1 else _doubled(sprite, cell.bg)
    frame.paste((width - picture.width) // 2, (height - picture.height + 1) // 2, picture)
    label = cut(label, across - 1)
    padded = chosen and width_of(label) + 2 <= across
    cell.centre(height, f" {label} " if padded else label, *chosen or ink)
    return cell


def _doubled(sprite: Sprite, background: int) -> Canvas:
    """Each pixel becomes two whole cells, side by side."""
    picture = Canvas(2 * sprite.width, 2 * sprite.height)
    for y, styles in enumerate(sprite.on(background).frame.styles):
        for x, (lower, upper, _) in enumerate(styles):
            picture.text(2 * x, 2 * y, "  ", upper, upper)
            picture.text(2 * x, 2 * y + 1, "  ", lower, lower)
    return picture
