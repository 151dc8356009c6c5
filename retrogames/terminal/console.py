"""Taking over the terminal, and giving it back as it was."""

from __future__ import annotations

import curses
import errno
import locale
import os
import signal
import sys
import termios
from contextlib import suppress

from retrogames.display.host import ASCII, BOX, FINE
from retrogames.terminal.painter import Painter

# Drags, mouse reports with no column limit, and bracketed paste. ncurses asks for none of them.
MODES_ON = b"\x1b[?1002h\x1b[?1006h\x1b[?2004h"
MODES_OFF = b"\x1b[?2004l\x1b[?1006l\x1b[?1002l"
# xterm sends Alt+F as "æ" unless asked for ESC f. Its own setting is saved, and put back.
XTERM_ON, XTERM_OFF = b"\x1b[?1036s\x1b[?1036h", b"\x1b[?1036r"
STAND_IN = "xterm-256color"
PLAIN_FONTS = ("linux", "cons", "vt1", "vt2", "vt3", "vt4", "vt5", "screen.linux")


class NoTerminal(Exception):
    pass


def require_terminal() -> None:
    """Load the terminal's description, or raise NoTerminal. Nothing on screen changes."""
    if not (os.isatty(0) and os.isatty(1)):
        raise NoTerminal("this needs a terminal, but input or output is not one")
    for pinned in ("LINES", "COLUMNS"):
        os.environ.pop(pinned, None)
    name = os.environ.get("TERM")
    if not name:
        raise NoTerminal(f"the terminal's type is not known; set TERM, for example to {STAND_IN}")
    # A direct-colour entry would read our colour numbers as shades of blue.
    for candidate in (STAND_IN, name) if "-direct" in name else (name, STAND_IN):
        with suppress(curses.error):
            curses.setupterm(candidate, 1)
            os.environ["TERM"] = candidate
            break
    else:
        raise NoTerminal(f"there is no terminfo entry for {name!r}, nor for {STAND_IN}")
    if not curses.tigetstr("cup"):
        raise NoTerminal(f"a terminal of type {name!r} cannot move its cursor")


def _send(codes: bytes) -> None:
    with suppress(OSError):  # The terminal may be gone.
        os.write(1, codes)


def _has_unicode() -> bool:
    asked = os.environ.get("LANG", "").upper().replace("-", "")
    # Python turns the C locale into C.UTF-8. That is a fair guess, unless the user said otherwise.
    coerced = sys.flags.utf8_mode and os.environ.get("LC_CTYPE") == "C.UTF-8"
    if coerced and asked and "UTF8" not in asked:
        return False
    return locale.nl_langinfo(locale.CODESET).upper() in ("UTF-8", "UTF8")


class Console:
    def __init__(self) -> None:
        self._window = curses.initscr()
        self._entered = False
        unicode = _has_unicode()
        plain_font = os.environ["TERM"].startswith(PLAIN_FONTS)
        self.glyphs = ASCII if not unicode else BOX if plain_font else FINE
        self._xterm = "XTERM_VERSION" in os.environ and os.environ["TERM"].startswith("xterm")
        self.painter = Painter(self._window, unicode=unicode)

    def enter(self) -> None:
        """Take the terminal, or set its modes again."""
        first, self._entered = not self._entered, True
        with suppress(curses.error, termios.error):  # The terminal may be gone.
            if curses.isendwin():
                self._window.refresh()
            # Not raw mode: Ctrl-C must still reach a game that hangs.
            curses.cbreak()
            curses.noecho()
            curses.typeahead(-1)
            modes = termios.tcgetattr(0)
            modes[0] &= ~(termios.IXON | termios.ICRNL)  # Ctrl+S and Ctrl+Q are ours,
            modes[3] &= ~termios.IEXTEN  # and Ctrl+O.
            termios.tcsetattr(0, termios.TCSANOW, modes)
            curses.def_prog_mode()
            curses.curs_set(0)  # Last, since a vt100 cannot.
        _send(MODES_ON + XTERM_ON * (self._xterm and first))
        self.painter.forget()

    def leave(self) -> None:
        if not self._entered:
            return
        self._entered = False
        # Under `make`, the shell may have the terminal back already. Do not be stopped halfway.
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGTTOU])
        _send(MODES_OFF + XTERM_OFF * self._xterm)
        with suppress(curses.error):
            if not curses.tigetstr("smcup"):  # No second screen to switch back from.
                self._window.clear()
                self._window.refresh()
            curses.flushinp()
        with suppress(curses.error):
            curses.endwin()
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)

    def await_foreground(self) -> bool:
        """The system stops a background job that touches the terminal. False after a signal."""
        try:
            termios.tcdrain(0)
        except termios.error as error:
            return bool(error.args[0] != errno.EINTR)
        return True

    def size(self) -> tuple[int, int]:
        """Columns and rows, with curses brought up to date."""
        rows, columns = self._window.getmaxyx()
        with suppress(OSError, curses.error):
            now = os.get_terminal_size(1)
            if all(now) and now != (columns, rows):
                curses.resizeterm(now.lines, now.columns)
                columns, rows = now
        self.painter.forget()
        return columns, rows

    def beep(self) -> None:
        _send(b"\a")
