"""Timing a program on a pty."""

import os
import select
import sys
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

from tests.tools.pty_session import Session

COMMAND = [Path(sys.executable).with_name("retrogames")]
PEERS = {
    name: [sys.executable, Path(__file__).parent / "peers" / f"{file}.py"]
    for name, file in {"floor": "floor", "Textual": "textual_grid", "urwid": "urwid_grid"}.items()
}
QUIET = 0.012  # A paint has ended when nothing follows for this long.
RIGHT, LEFT, UP, DOWN = "\x1bOC", "\x1bOD", "\x1bOA", "\x1bOB"
PAGE_DOWN = "\x1b[6~"


def p95(samples):
    return quantiles(samples, n=20)[-1]


def until(session, marker, key=""):
    """Milliseconds until the marker is written. pyte is far too slow to be in the loop."""
    began, seen = perf_counter(), b""
    os.write(session.fd, key.encode())
    while marker.encode() not in seen:
        assert select.select([session.fd], [], [], 60)[0], f"never saw {marker!r} in {seen[-400:]}"
        seen += os.read(session.fd, 1 << 16)
    return (perf_counter() - began) * 1000


@contextmanager
def started(argv, home, marker, size=(80, 24)):
    with Session(argv, home, size) as session:
        session.start_ms = until(session, marker)
        session.read(0.2)
        yield session


def start_ms(argv, home, marker):
    with Session(argv, home) as session:
        return until(session, marker)


def side_by_side(starts, rounds):
    """Median start times, taken by turns so that all meet the same load."""
    samples = {name: [] for name in starts}
    for _ in range(rounds + 1):
        for name, start in starts.items():
            samples[name].append(start_ms(*start))
    return {name: median(times[1:]) for name, times in samples.items()}


def paint(session, key, quiet=QUIET):
    """Milliseconds from a key to the last byte of its paint, and the bytes."""
    session.read()
    began, size = perf_counter(), 0
    os.write(session.fd, key.encode())
    assert select.select([session.fd], [], [], 30)[0], f"{key!r} painted nothing"
    while select.select([session.fd], [], [], quiet)[0]:
        ended = perf_counter()
        size += len(os.read(session.fd, 1 << 16))
    return (ended - began) * 1000, size


def paints(session, keys, count=100):
    times, sizes = zip(*(paint(session, keys[n % len(keys)]) for n in range(count)), strict=True)
    return times, median(sizes)


def process_fact(session, name):
    for line in Path(f"/proc/{session.pid}/status").read_text().splitlines():
        if line.startswith(name):
            return int(line.split()[1])
    raise LookupError(name)


def mebibytes(session, name="VmRSS"):
    return process_fact(session, name) / 1024


def median_ms(work, rounds=5):
    times = []
    for _ in range(rounds):
        began = perf_counter()
        work()
        times.append((perf_counter() - began) * 1000)
    return median(times)
