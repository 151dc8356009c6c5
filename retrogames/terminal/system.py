"""What differs between systems. Nothing above this file asks which one we are on.

Making a console takes over the terminal, or raises NoTerminal; `close` gives it back. `wait` sleeps
until input, a signal, a given time, or the end of a job that `start` put in a thread. Inside
`watching`, Ctrl+C ends the program even if a game hangs.
"""

import sys

if sys.platform == "win32":
    from retrogames.terminal.windows import WindowsConsole as SystemConsole
    from retrogames.terminal.windows import reopen_keyboard, sync
else:
    from retrogames.terminal.posix import PosixConsole as SystemConsole
    from retrogames.terminal.posix import reopen_keyboard, sync

__all__ = ["SystemConsole", "reopen_keyboard", "sync"]
