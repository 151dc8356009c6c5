"""Large and awkward documents: `python -m tests.benchmarks.reading`."""

import os
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from tests.benchmarks.stopwatch import COMMAND, side_by_side
from tests.benchmarks.table import heading, row

FIRST, LAST = "FIRSTLINE", "LASTLINE"
LINE = "│ Throw the dice and take the numbers that make their total, line {}.\r\n"


def table(cells):
    """Just under 1 MB."""
    rows = "".join(cells.format(number) + "\n" for number in range(130_000))
    return "|a|b|c|\n|-|-|-|\n" + rows[:1_040_000].rpartition("\n")[0]


MARKDOWN = {
    "Ten tables of 250 columns": ("|a" * 250 + "|\n" + "|-" * 250 + "|\n" + "x\n" * 250 + "\n")
    * 10,
    "1 MB table, one-letter cells": table("|a|b|c|"),
    "1 MB table, words": table("| {0} | Throw the dice | again {0} |"),
    "1 MB table, marked-up cells": table("| `{0}` | **Throw** the dice | again {0} |"),
    "A list nested 51 deep": "".join("  " * depth + "- item\n" for depth in range(51)),
}
TEXTS = {"10 kB of text": 10**4, "10 MB of text": 10**7, "100 MB of text": 10**8}


def write_files(home):
    paths = {}
    for number, (name, markdown) in enumerate(MARKDOWN.items()):
        paths[name] = home / f"{number}.md"
        paths[name].write_text(f"{FIRST}\n\n{markdown}\n\n{LAST}\n")
    for name, size in TEXTS.items():
        paths[name] = home / f"{size}.txt"
        with paths[name].open("w", encoding="cp437", newline="") as file:
            file.write(f"{FIRST}\r\n")
            file.writelines(map(LINE.format, range(size // (len(LINE) + 5))))
            file.write(LAST)
    return paths


def piped(path):
    """Seconds, CPU seconds and peak MB to print all of it."""
    began, tail = perf_counter(), b""
    with subprocess.Popen([*COMMAND, "read", path], stdout=subprocess.PIPE) as reader:
        while part := reader.stdout.read(1 << 16):
            tail = tail[-99:] + part
        _, status, usage = os.wait4(reader.pid, 0)
    assert status == 0 and tail.endswith(f"{LAST}\n".encode()), f"{path} was not read whole"
    return perf_counter() - began, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1000


def main():
    with TemporaryDirectory() as folder:
        paths = write_files(Path(folder))
        starts = {n: ([*COMMAND, "read", path], Path(folder), FIRST) for n, path in paths.items()}
        first_pages = side_by_side(starts, 5)
        heading("Reading: the pager's first page, and then the whole through a pipe")
        row("", "first page ms", "x 10 kB", "whole s", "CPU s", "peak MB")
        for name, path in paths.items():
            ms, (seconds, cpu, peak) = first_pages[name], piped(path)
            ratio = ms / first_pages["10 kB of text"]
            row(name, f"{ms:.0f}", f"{ratio:.2f}", f"{seconds:.1f}", f"{cpu:.1f}", f"{peak:.0f}")


if __name__ == "__main__":
    main()
