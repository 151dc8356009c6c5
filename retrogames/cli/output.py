"""What the commands print."""

import codecs
import errno
import io
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from typing import TextIO

from retrogames.display.host import ASCII
from retrogames.display.text import fit, printable
from retrogames.terminal.glyphs import Font, translation

PIPE_WIDTH = 78


def print_lines(lines: Iterable[str], out: TextIO | None = None) -> bool:
    """False if the reader of a pipe has seen enough. Any other failure raises OSError."""
    out = out or sys.stdout
    if out is None:
        raise OSError(errno.EBADF, "closed", "standard output")
    if isinstance(out, io.TextIOWrapper):
        out.reconfigure(errors="replace")
        if codecs.lookup(out.encoding).name != "utf-8":
            table = translation(ASCII, Font.ASCII_ONLY)
            assert table is not None
            lines = (line.translate(table) for line in lines)
    try:
        out.writelines(f"{line}\n" for line in lines)
        out.flush()
    except OSError as error:
        # Python would complain again, and change the exit status, as it flushed on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), out.fileno())
        if error.errno not in (errno.EPIPE, errno.EINVAL):  # Windows gives the second.
            raise OSError(error.errno, error.strerror, "standard output") from None
        return False
    return True


def show_progress(text: str) -> None:
    """On one line that each call rewrites, and only where somebody is watching."""
    if sys.stderr and sys.stderr.isatty():
        with suppress(OSError):
            print(f"\r{fit(text, 70)}\r", end="", file=sys.stderr, flush=True)


def complain(text: str) -> None:
    if sys.stderr:
        with suppress(OSError):  # Unbuffered, so that nothing is left to fail at the exit.
            line = f"retrogames: {printable(text)}\n"
            os.write(sys.stderr.fileno(), line.encode(sys.stderr.encoding, "replace"))
