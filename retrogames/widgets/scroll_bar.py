"""The scroll bar."""

from collections.abc import Callable
from functools import partial

from retrogames.contract.canvas import Canvas
from retrogames.widgets.look import Look
from retrogames.widgets.paint import dragger


def scroll_bar(
    bar: Canvas, look: Look, top: int, page: int, total: int, go: Callable[[int], object]
) -> None:
    """`page` of `total` lines show, from `top`. `go` gets the top line wanted, unclamped."""
    bar = bar.part(0, 0, bar.width, bar.height, *look.bar)
    width, track, last = bar.width, bar.height - 2, max(0, total - page)
    for y, sign, step in ((0, "▲", -1), (track + 1, "▼", 1)):
        box = bar.part(0, y, width, 1).fill().clickable(partial(go, top + step))
        box.text(width // 2, 0, sign)
    travel = max(1, track - 1)
    thumb = min(travel, round(travel * top / last)) if last else 0
    bar.part(0, 1, width, thumb).fill("░").clickable(partial(go, top - page))
    bar.part(0, thumb + 1, width, track - thumb).fill("░").clickable(partial(go, top + page))
    if last:
        drag = dragger(lambda _, dy: go(round((thumb + dy) * last / travel) if dy else top))
        bar.part(0, thumb + 1, width, 1).fill().clickable(drag=drag).text(width // 2, 0, "■")
