"""The Windows console."""

import os
import sys

assert sys.platform == "win32"

sync = os.fsync


def reopen_keyboard() -> None:
    """Take keys from the console, after standard input was a pipe or a file."""
    if not os.isatty(0):
        os.dup2(os.open("CONIN$", os.O_RDWR), 0)
