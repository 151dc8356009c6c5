"""Whether there is a terminal to play on."""

import os


class NoTerminal(Exception):
    pass


def require_terminal() -> None:
    if not (os.isatty(0) and os.isatty(1)):
        raise NoTerminal("this needs a terminal, but input or output is not one")
