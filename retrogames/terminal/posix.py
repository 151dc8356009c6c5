"""Linux, macOS and the other Unixes."""

import fcntl
import os
import sys
from contextlib import suppress

assert sys.platform != "win32"


def sync(descriptor: int) -> None:
    if sys.platform == "darwin":  # There fsync stops at the drive's cache.
        with suppress(OSError):  # A network drive may refuse.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def reopen_keyboard() -> None:
    """Take keys from the terminal, after standard input was a pipe or a file."""
    if not os.isatty(0):
        os.dup2(os.open(os.ttyname(1), os.O_RDWR | os.O_NOCTTY), 0)
