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
from retrogames.display.text import printable
from retrogames.terminal.glyphs import Font, translation


def print_lines(lines: Iterable[str], out: TextIO | None = None) -> None:
    """Raises OSError, except where the reader of a pipe has simply seen enough."""
    out = out or sys.stdout
    if out is None:
        raise OSError(errno.EBADF, "closed", "standard output")
    if isinstance(out, io.TextIOWrapper):
        out.reconfigure(errors="replace")
        if codecs.lookup(out.encoding).name != "utf-8":
            table = translation(ASCII, Font.ASCII_ONLY) or {}
            lines = (line.translate(table) for line in lines)
    try:
        out.writelines(f"{line}\n" for line in lines)
        out.flush()
    except OSError as error:
        # Python would complain again, and change the exit status, as it flushed on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), out.fileno())
        if not isinstance(error, BrokenPipeError):
            raise OSError(error.errno, error.strerror, "standard output") from None


def complain(text: str) -> None:
    if sys.stderr:
        with suppress(OSError):  # Unbuffered, so that nothing is left to fail at the exit.
            line = f"retrogames: {printable(text)}\n"
            os.write(sys.stderr.fileno(), line.encode(sys.stderr.encoding, "replace"))
