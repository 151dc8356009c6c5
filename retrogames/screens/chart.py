"""A bar chart as rows of text."""

from collections.abc import Sequence

EIGHTHS = " ▁▂▃▄▅▆▇█"


def bars(heights: Sequence[float | None], rows: int) -> list[str]:
    """A column for each height from 0 to 1, top row first. None has no bar, and 0 the lowest."""
    eighths = [0 if h is None else max(1, round(min(h, 1) * 8 * rows)) for h in heights]
    return [
        "".join(EIGHTHS[max(0, min(8, height - 8 * row))] for height in eighths)
        for row in reversed(range(rows))
    ]
