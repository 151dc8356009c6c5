"""The real host: it sleeps until a key, a signal, a finished job or the application's deadline."""

from __future__ import annotations

import os
import select
import signal
import sys
import threading
import time
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from retrogames.display.events import Event
from retrogames.display.host import Application
from retrogames.terminal.console import Console
from retrogames.terminal.plain_host import PlainHost
from retrogames.terminal.signals import Interrupted, Signals

if TYPE_CHECKING:
    from retrogames.terminal.keyboard import Keyboard

SWITCH_INTERVAL = 0.001  # How long the computer's thinking may keep a key waiting.


class Terminal(PlainHost):
    """A context manager: the terminal is ours inside it, and restored on every way out."""

    def __enter__(self) -> Terminal:
        self._jobs: list[Callable[[], None]] = []
        self._clock = self._last_byte = time.monotonic()
        self._signals = Signals()
        self._console = Console()
        self._console.enter()
        self.glyphs = self._console.glyphs
        self.coloured = self._console.painter.colours >= 8
        sys.setswitchinterval(SWITCH_INTERVAL)
        return self

    def __exit__(self, *_: object) -> None:
        self._console.leave()
        self._signals.release()

    @cached_property
    def _keyboard(self) -> Keyboard:
        """First wanted after the first paint, which need not wait for its patterns to compile."""
        from retrogames.terminal.keyboard import Keyboard

        return Keyboard()

    def beep(self) -> None:
        self._console.beep()

    def spawn(self, job: Callable[[], None]) -> None:
        self._jobs.append(job)  # It starts after the paint, which it would only slow.

    def _work(self, job: Callable[[], None]) -> None:
        job()
        self._signals.wake()

    def run(self, app: Application, begin: Callable[[], object]) -> None:
        """Until the last window closes. A signal or a closed terminal raises Interrupted."""
        with self._signals.watching(self._console):
            app.resize(*self._console.size())
            begin()
            self._clock = time.monotonic()
            while app.running:
                self._turn(app)

    def _turn(self, app: Application) -> None:
        signals, console = self._signals, self._console
        signals.check()
        if signals.resumed:  # After SIGSTOP, which gives no warning, the modes are the shell's.
            signals.resumed = False
            console.enter()
        if signals.disturbed:
            signals.disturbed = False
            app.resize(*console.size())
        console.painter.paint(app.draw(), app.glyphs)
        while self._jobs:
            with signals.held():
                threading.Thread(target=self._work, args=[self._jobs.pop(0)], daemon=True).start()
        events = self._wait(app.deadline)
        signals.check()
        now = time.monotonic()
        seconds, self._clock = now - self._clock, now
        app.advance(0 if signals.resumed else seconds)  # No time passes in a stopped game.
        if "ctrl+l" in events:  # The usual way to ask for a fresh screen.
            signals.disturbed = True
        # All that has arrived is handled before one paint, so a held key builds no backlog.
        for event in events:
            if app.running:
                app.handle(event)

    def _wait(self, deadline: float | None) -> list[Event]:
        patience, woken = self._keyboard.patience, self._signals.woken
        ends = [] if deadline is None else [self._clock + deadline]
        ends += [] if patience is None else [self._last_byte + patience]
        timeout = max(0, min(ends) - time.monotonic()) if ends else None
        ready, _, _ = select.select([0, woken], [], [], timeout)
        if woken in ready:
            os.read(woken, 4096)
        if 0 in ready:
            return self._read()
        if patience is not None and time.monotonic() >= self._last_byte + patience:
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
        return self._keyboard.feed(data)
