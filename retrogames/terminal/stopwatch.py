"""Real time, for a face that has no loop of its own."""

import time
from collections.abc import Callable


def stopwatch() -> Callable[[], float]:
    """A function that gives the seconds since now."""
    start = time.monotonic()
    return lambda: time.monotonic() - start
