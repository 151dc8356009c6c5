"""What differs between systems. This is the only file that asks which one we are on."""

import sys

if sys.platform == "win32":
    from retrogames.terminal.windows import reopen_keyboard, sync
else:
    from retrogames.terminal.posix import reopen_keyboard, sync

__all__ = ["reopen_keyboard", "sync"]
