"""Waiting for a line, for a face that has no loop of its own."""

import signal
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

ENDING = [number for number in signal.Signals if number.name in ("SIGTERM", "SIGHUP")]


@contextmanager
def stopwatch() -> Iterator[Callable[[], float]]:
    """It gives the seconds since it began. Inside it, being told to end is like Ctrl+C."""
    start = time.monotonic()
    ours = [number for number in ENDING if signal.getsignal(number) == signal.SIG_DFL]
    for number in ours:
        signal.signal(number, signal.default_int_handler)
    try:
        yield lambda: time.monotonic() - start
    finally:
        for number in ours:
            signal.signal(number, signal.SIG_DFL)
