"""Where windows stand until the user moves them: side by side, as far as there is room."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

Size = tuple[int, int]
Rect = tuple[int, int, int, int]  # x, y, width, height; the frame lies just outside.

GAP = 3  # Columns between two windows.


class SizeRequest(NamedTuple):
    sizes: tuple[Size, ...]  # The best first.
    gives_way: bool  # No other window shrinks to make room for it.
    least: Size


def fitted(size: Size, least: Size, screen: Size) -> Size:
    """No larger than the screen, and no smaller than the window can be."""
    return max(least[0], min(size[0], screen[0])), max(least[1], min(size[1], screen[1]))


@lru_cache(maxsize=16)
def side_by_side(requests: tuple[SizeRequest, ...], across: int, down: int) -> list[Rect]:
    """The newest windows, which come last, share a row. Any other is in the middle, at its best."""
    choices = [
        [fitted(size, request.least, (across, down)) for size in request.sizes]
        for request in requests
    ]
    row: dict[int, Size] = {}
    full = False
    for number in sorted(range(len(requests)), key=lambda at: (requests[at].gives_way, -at)):
        if full and not requests[number].gives_way:
            continue
        others = [[size] if requests[number].gives_way else choices[at] for at, size in row.items()]
        for sizes in product(*others, choices[number]):
            if not row or sum(width + GAP for width, _ in sizes) - GAP + 2 <= across:
                row = dict(zip([*row, number], sizes, strict=True))
                break
        else:
            full = True  # An older window there would seem to belong with the newest.
    rects = []
    x = (across - sum(width + GAP for width, _ in row.values()) + GAP) // 2
    for number, (best, *_) in enumerate(choices):
        width, height = row.get(number, best)
        left = x if number in row else (across - width) // 2
        rects.append((left, (down - height + 1) // 2, width, height))
        if number in row:
            x += width + GAP
    return rects


def overlap(one: Rect, other: Rect) -> bool:
    (x, y, width, height), (left, top, across, down) = one, other
    return left - width <= x <= left + across and top - height <= y <= top + down
