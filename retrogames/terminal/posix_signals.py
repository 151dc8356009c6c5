"""Unix signals: ending at a safe moment, ending a game that hangs, and Ctrl-Z."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Thread
from typing import Protocol

from retrogames.terminal.signals import GRACE, Signals

assert sys.platform != "win32"

ENDING = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)


class Screen(Protocol):
    def enter(self) -> None: ...

    def leave(self) -> None: ...

    def await_foreground(self) -> bool: ...


class PosixSignals(Signals):
    """Made before curses starts, since ncurses takes over any signal that has no handler."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._running = False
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

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Outside this a signal is only noted, so none cuts short the setting up or clearing up."""
        try:
            self._running = True
            self.check()
            yield
        finally:
            self._running = False
            signal.setitimer(signal.ITIMER_REAL, 0)

    def start_thread(self, job: Callable[[], None]) -> None:
        def work() -> None:
            job()
            with suppress(BlockingIOError):
                os.write(self._waker, b"\0")

        # The thread must take none of our signals, which have to interrupt the main one.
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, self._ours)
        try:
            Thread(target=work, daemon=True).start()
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)

    def _end(self, number: int, _: object) -> None:
        if self._running and not self.ending:
            signal.signal(signal.SIGALRM, self._force_exit)
            signal.setitimer(signal.ITIMER_REAL, GRACE, 2 * GRACE)
        self.ending = self.ending or number

    def _force_exit(self, *_: object) -> None:
        if not self._running:
            return
        if self._warned:  # A plugin swallowed the exception. Every move is on disk already.
            self._screen.leave()
            os._exit(128 + self.ending)
        self._warned = True
        self.check()

    def _suspend(self, *_: object) -> None:
        if not self._running:
            return
        signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        self._screen.leave()
        signal.raise_signal(signal.SIGTSTP)
        # After `bg` the terminal is still the shell's, and after `kill %1` it stays so.
        while not self.ending and not self._screen.await_foreground():
            pass
        self.check()  # Going on with a paint would touch the terminal, and be stopped again.
        self._screen.enter()
        signal.signal(signal.SIGTSTP, self._suspend)
        self._resume()

    def _resume(self, *_: object) -> None:
        self.resumed = self.disturbed = True

    def _resize(self, *_: object) -> None:
        self.disturbed = True
