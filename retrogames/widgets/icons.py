"""An icon with its label."""

from retrogames.contract.canvas import Canvas
from retrogames.contract.sprite import Sprite
from retrogames.display.text import fit, width_of
from retrogames.widgets.look import Look

PICTURE = (12, 5)
ICON_SIZE = (14, 6)


def draw_icon(cell: Canvas, look: Look, sprite: Sprite, label: str, *, chosen: bool) -> None:
    frame = cell.part(1, 0, *PICTURE)
    frame.sprite((frame.width - sprite.width) // 2, (frame.height - sprite.height + 1) // 2, sprite)
    label = fit(label, min(width_of(label), cell.width - 1))
    if chosen:
        cell.centre(frame.height, f" {label} " if width_of(label) < 12 else label, *look.chosen)
    else:
        cell.centre(frame.height, label)
