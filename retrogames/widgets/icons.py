"""An icon with its label."""

from functools import lru_cache

from retrogames.contract.canvas import Canvas
from retrogames.contract.sprite import Sprite
from retrogames.display.text import fit, width_of
from retrogames.widgets.look import Look

PICTURE = (12, 5)
ICON_SIZE = (14, 6)


def draw_icon(
    cell: Canvas, look: Look, sprite: Sprite, label: str, *, chosen: bool, scale: int = 1
) -> None:
    width, height = PICTURE[0] * scale, PICTURE[1] * scale
    frame = cell.part((cell.width - width) // 2, 0, width, height)
    picture = sprite.on(cell.bg) if scale == 1 else _doubled(sprite, cell.bg)
    frame.paste((width - picture.width) // 2, (height - picture.height + 1) // 2, picture)
    columns = min(width_of(label), cell.width - 1)
    label = fit(label, columns)
    if not chosen:
        cell.centre(height, label)
        return
    cell.centre(height, f" {label} " if columns + 2 <= cell.width else label, *look.chosen)
    cell.part((cell.width - columns) // 2, height, 1, 1).focus()


@lru_cache(maxsize=64)
def _doubled(sprite: Sprite, background: int) -> Canvas:
    """Each pixel becomes two whole cells, side by side."""
    picture = Canvas(2 * sprite.width, 2 * sprite.height)
    for y, styles in enumerate(sprite.on(background).frame.styles):
        for x, (lower, upper, _) in enumerate(styles):
            picture.text(2 * x, 2 * y, "  ", upper, upper)
            picture.text(2 * x, 2 * y + 1, "  ", lower, lower)
    return picture
