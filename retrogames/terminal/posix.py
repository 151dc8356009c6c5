"""The terminal on Linux, macOS and the other Unixes."""

from __future__ import annotations

import curses
import errno
import fcntl
import os
import select
import signal
import sys
import termios
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from functools import cached_property
from typing import TYPE_CHECKING

assert sys.platform != "win32"
# ruff: noqa: E402 - mypy for Windows must stop here, before it looks into the other Unix files.

from retrogames.display.events import Event
from retrogames.terminal.glyphs import Font
from retrogames.terminal.painter import Painter
from retrogames.terminal.posix_signals import PosixSignals
from retrogames.terminal.signals import Interrupted
from retrogames.terminal.terminfo import choose_description, font_of

if TYPE_CHECKING:
    from retrogames.terminal.keyboard import Keyboard

# Drags, mouse reports with no column limit, and bracketed paste. ncurses asks for none of them.
MODES_ON = b"\x1b[?1002h\x1b[?1006h\x1b[?2004h"
MODES_OFF = b"\x1b[?2004l\x1b[?1006l\x1b[?1002l"
# xterm sends Alt+F as "æ" unless asked for ESC f. Its own setting is saved, and put back.
XTERM_ON, XTERM_OFF = b"\x1b[?1036s\x1b[?1036h", b"\x1b[?1036r"
# Draws two glyphs of ambiguous width, asks where the cursor is, and wipes them. It uses row 2,
# since an answer from row 1 would read as F3.
WIDTH_QUESTION = "\x1b[2;1H─▲\x1b[6n\x1b[2K".encode()
NARROW_ANSWER = 3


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


def _send(codes: bytes) -> None:
    with suppress(OSError):  # The terminal may be gone.
        os.write(1, codes)


class PosixConsole:
    def __init__(self) -> None:
        term = os.environ.get("TERM", "")
        choose_description()
        self.signals = PosixSignals(self)
        self._window = curses.initscr()
        # Until it has been ended once, ncurses writes at each move of the cursor. This comes before
        # colours are started, or it would also reset the user's palette.
        curses.endwin()
        self._window.refresh()
        self._entered = False
        self._xterm = "XTERM_VERSION" in os.environ and term.startswith("xterm")
        self._last_byte = 0.0
        self.painter = Painter(self._window, font_of(term))
        self._width_unknown = self.painter.font is Font.FULL
        self.enter()

    @cached_property
    def _keyboard(self) -> Keyboard:
        """First wanted after the first paint, which need not wait for its patterns to compile."""
        from retrogames.terminal.keyboard import Keyboard, escape_wait

        return Keyboard(escape_wait(os.environ))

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
        _send(MODES_ON + XTERM_ON if self._xterm and first else MODES_ON)

    def leave(self) -> None:
        if not self._entered:
            return
        self._entered = False
        # Under `make`, the shell may have the terminal back already. Do not be stopped halfway.
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGTTOU])
        _send(MODES_OFF + XTERM_OFF if self._xterm else MODES_OFF)
        with suppress(curses.error):
            if not curses.tigetstr("smcup"):  # No second screen to switch back from.
                self._window.clear()
                self._window.refresh()
            curses.flushinp()
        with suppress(curses.error):
            curses.endwin()
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)

    def close(self) -> None:
        self.leave()
        self.signals.release()

    def await_foreground(self) -> bool:
        """The system stops a background job that touches the terminal. False after a signal."""
        try:
            termios.tcdrain(0)
        except termios.error as error:
            return bool(error.args[0] != errno.EINTR)
        return True

    def watching(self) -> AbstractContextManager[None]:
        return self.signals.watching()

    def start(self, job: Callable[[], None]) -> None:
        self.signals.start_thread(job)

    def size(self) -> tuple[int, int]:
        rows, columns = self._window.getmaxyx()
        with suppress(OSError, curses.error):
            now = os.get_terminal_size(1)
            if all(now) and now != (columns, rows):
                curses.resizeterm(now.lines, now.columns)
                columns, rows = now
        return columns, rows

    def before_paint(self) -> None:
        if self.signals.resumed:  # After SIGSTOP, which gives no warning, modes are the shell's.
            self.signals.resumed = False
            self.enter()
        if self._width_unknown:  # The answer comes with the keys, so the start need not wait.
            self._width_unknown = False
            _send(WIDTH_QUESTION)
            self.painter.forget()

    def wait(self, until: float | None) -> list[Event]:
        patience, woken = self._keyboard.patience, self.signals.woken
        give_up = None if patience is None else self._last_byte + patience
        ends = [end for end in (until, give_up) if end is not None]
        timeout = max(0, min(ends) - time.monotonic()) if ends else None
        ready, _, _ = select.select([0, woken], [], [], timeout)
        if woken in ready:
            os.read(woken, 4096)
        if 0 in ready:
            return self._read()
        if give_up is not None and time.monotonic() >= give_up:
            return self._keyboard.give_up()
        return []

    def _read(self) -> list[Event]:
        try:
            data = os.read(0, 65536)
        except BlockingIOError:
            return []
        except OSError:
            data = b""
        if not data:
            raise Interrupted(signal.SIGHUP)
        self._last_byte = time.monotonic()
        events = self._keyboard.feed(data)
        if self._keyboard.reported_column > NARROW_ANSWER and self.painter.font is Font.FULL:
            self.painter.font, self.signals.disturbed = Font.AMBIGUOUS_WIDE, True
        return events

    def beep(self) -> None:
        _send(b"\a")
