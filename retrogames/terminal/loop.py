"""The real host: it sleeps until a key, a signal, a finished job or the application's deadline."""

from __future__ import annotations

import os
import select
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from retrogames.contract.events import Event
from retrogames.contract.seam import Application
from retrogames.terminal.console import Console
from retrogames.terminal.keyboard import Keyboard

ENDING_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)
SWITCH_INTERVAL = 0.001  # How long the computer's thinking may keep a key waiting.


class Interrupted(BaseException):
    """Raised wherever the program is, so that even a game that hangs comes to an end."""

    def __init__(self, number: int) -> None:
        self.status = 128 + number


class Terminal:
    """A context manager: the terminal is ours inside it, and restored on every way out."""

    def __enter__(self) -> Terminal:
        self._woken, self._waker = os.pipe()
        os.set_blocking(self._waker, False)
        signal.set_wakeup_fd(self._waker, warn_on_full_buffer=False)
        self._keyboard = Keyboard()
        self._jobs: list[Callable[[], None]] = []
        self._resized = self._ending = False
        self._running = True
        self._clock = self._last_byte = time.monotonic()
        handlers = dict.fromkeys(ENDING_SIGNALS, self._end) | {
            signal.SIGTSTP: self._suspend,
            signal.SIGWINCH: self._note_resize,
            signal.SIGCONT: self._note_resize,
        }
        # Held back until there is a console to restore. Ours go in before ncurses adds its own.
        signal.pthread_sigmask(signal.SIG_BLOCK, handlers)
        for number, handler in handlers.items():
            if signal.getsignal(number) != signal.SIG_IGN:
                signal.signal(number, handler)
        self._held = set(handlers)
        self._console = Console()
        self._console.enter()
        self.glyphs = self._console.glyphs
        self.coloured = self._console.painter.colours >= 8
        sys.setswitchinterval(SWITCH_INTERVAL)
        return self

    def __exit__(self, *_: object) -> None:
        self._console.leave()

    def _end(self, number: int, _: Any) -> None:
        if not self._running:
            return
        if self._ending:  # A plugin swallowed the first. Every move is on disk already.
            self._console.leave()
            os._exit(128 + number)
        self._ending = True
        raise Interrupted(number)

    def _suspend(self, *_: Any) -> None:
        self._console.leave()
        signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        signal.raise_signal(signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, self._suspend)
        self._console.enter()
        self._resized, self._clock = True, time.monotonic()

    def _note_resize(self, *_: Any) -> None:
        self._resized = True

    def beep(self) -> None:
        self._console.beep()

    def today(self) -> str:
        return time.strftime("%Y-%m-%d")

    def spawn(self, job: Callable[[], None]) -> None:
        self._jobs.append(job)  # It starts after the paint, which it would only slow.

    def _work(self, job: Callable[[], None]) -> None:
        job()
        with suppress(BlockingIOError):
            os.write(self._waker, b"\0")

    def run(self, app: Application, begin: Callable[[], object]) -> None:
        """Signals arrive only in here, so none can cut short the setting up or the clearing up."""
        try:
            signal.pthread_sigmask(signal.SIG_UNBLOCK, self._held)
            app.resize(*self._console.size())
            begin()
            self._clock = time.monotonic()
            self._loop(app)
        finally:
            self._running = False

    def _loop(self, app: Application) -> None:
        while app.running:
            if self._resized:
                self._resized = False
                app.resize(*self._console.size())
            self._console.painter.paint(app.draw(), app.glyphs)
            while self._jobs:
                threading.Thread(target=self._work, args=[self._jobs.pop(0)], daemon=True).start()
            events = self._wait(app.deadline)
            now = time.monotonic()
            seconds, self._clock = now - self._clock, now
            app.advance(max(0, seconds))
            self._resized |= "ctrl+l" in events  # The usual way to ask for a fresh screen.
            # All that has arrived is handled before one paint, so a held key builds no backlog.
            for event in events:
                if app.running:
                    app.handle(event)

    def _wait(self, deadline: float | None) -> list[Event]:
        patience = self._keyboard.patience
        ends = [] if deadline is None else [self._clock + deadline]
        ends += [] if patience is None else [self._last_byte + patience]
        timeout = max(0, min(ends) - time.monotonic()) if ends else None
        ready, _, _ = select.select([0, self._woken], [], [], timeout)
        if self._woken in ready:
            os.read(self._woken, 4096)
        if 0 in ready:
            data = b""
            with suppress(OSError):
                data = os.read(0, 65536)
            if not data:
                raise Interrupted(signal.SIGHUP)
            self._last_byte = time.monotonic()
            return self._keyboard.feed(data)
        if patience is not None and time.monotonic() >= self._last_byte + patience:
            return self._keyboard.give_up()
        return []
