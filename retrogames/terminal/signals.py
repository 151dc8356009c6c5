"""Signals: ending at a safe moment, ending a game that hangs, and Ctrl-Z."""

from __future__ import annotations

import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from retrogames.terminal.console import Console

ENDING = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)
GRACE = 0.5  # Seconds in which to finish a move and its save, before the game counts as hung.


class Interrupted(BaseException):
    """The program must end. It is not an Exception, so that no plugin catches it by accident."""

    def __init__(self, number: int) -> None:
        self.status = 128 + number


class Signals:
    """Made before the console, since ncurses takes over any signal that has no handler."""

    def __init__(self) -> None:
        self.ending = 0  # The first signal that asked for the end.
        self.disturbed = False  # The screen has changed size, or someone else has had it.
        self.resumed = False
        self._console: Console | None = None  # Only while the application runs.
        self._warned = False
        self.woken, self._waker = os.pipe()
        os.set_blocking(self._waker, False)
        signal.set_wakeup_fd(self._waker, warn_on_full_buffer=False)
        handlers = dict.fromkeys(ENDING, self._end) | {
            signal.SIGTSTP: self._suspend,
            signal.SIGWINCH: self._resize,
            signal.SIGCONT: self._resume,
        }
        # One that is ignored, as under nohup, stays so.
        self._ours = [n for n in handlers if signal.getsignal(n) != signal.SIG_IGN]
        for number in self._ours:
            signal.signal(number, handlers[number])

    def release(self) -> None:
        """The terminal is restored, so from now on a signal may simply kill."""
        for number in self._ours:
            signal.signal(number, signal.SIG_DFL)

    def wake(self) -> None:
        with suppress(BlockingIOError):
            os.write(self._waker, b"\0")

    @contextmanager
    def watching(self, console: Console) -> Iterator[None]:
        """Outside this a signal is only noted, so none cuts short the setting up or clearing up."""
        try:
            self._console = console
            self.check()
            yield
        finally:
            self._console = None
            signal.setitimer(signal.ITIMER_REAL, 0)

    @contextmanager
    def held(self) -> Iterator[None]:
        """A thread started inside takes none of our signals, which must interrupt the main one."""
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, self._ours)
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)

    def check(self) -> None:
        if self.ending:
            raise Interrupted(self.ending)

    def _end(self, number: int, _: object) -> None:
        if self._console and not self.ending:
            signal.signal(signal.SIGALRM, self._insist)
            signal.setitimer(signal.ITIMER_REAL, GRACE, 2 * GRACE)
        self.ending = self.ending or number

    def _insist(self, *_: object) -> None:
        if not self._console:
            return
        if self._warned:  # A plugin swallowed the exception. Every move is on disk already.
            self._console.leave()
            os._exit(128 + self.ending)
        self._warned = True
        self.check()

    def _suspend(self, *_: object) -> None:
        console = self._console
        if not console:
            return
        signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        console.leave()
        signal.raise_signal(signal.SIGTSTP)
        # After `bg` the terminal is still the shell's, and after `kill %1` it stays so.
        while not self.ending and not console.await_foreground():
            pass
        self.check()  # Going on with a paint would touch the terminal, and be stopped again.
        console.enter()
        signal.signal(signal.SIGTSTP, self._suspend)
        self._resume()

    def _resume(self, *_: object) -> None:
        self.resumed = self.disturbed = True

    def _resize(self, *_: object) -> None:
        self.disturbed = True
