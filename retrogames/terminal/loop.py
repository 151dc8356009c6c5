"""The real host: it sleeps until a key, a signal, a finished job or the application's deadline."""

import sys
import time
from collections.abc import Callable
from typing import Self

from retrogames.display.host import Application
from retrogames.match.waits import SOON
from retrogames.terminal.plain_host import PlainHost
from retrogames.terminal.system import SystemConsole

SWITCH_INTERVAL = 0.001  # How long the computer's thinking may keep a key waiting.


class Terminal(PlainHost):
    """A context manager: the terminal is ours inside it, and restored on every way out."""

    def __enter__(self) -> Self:
        self._jobs: list[Callable[[], None]] = []
        self._job_ended = False
        self._only_events = False  # Nothing else has happened since the last frame.
        self._console = SystemConsole()
        self.glyphs = self._console.painter.font.glyphs
        self.coloured = self._console.painter.colours >= 8
        sys.setswitchinterval(SWITCH_INTERVAL)
        return self

    def __exit__(self, *_: object) -> None:
        self._console.close()

    def beep(self) -> None:
        self._console.beep()

    def spawn(self, job: Callable[[], None]) -> None:
        def work() -> None:
            job()
            self._job_ended = True

        self._jobs.append(work)  # It starts after the paint, which it would only slow.

    def run(self, app: Application, begin: Callable[[], object]) -> None:
        """Until the last window closes. A signal or a closed terminal raises Interrupted."""
        with self._console.watching():
            app.resize(*self._console.size())
            begin()
            self._clock = time.monotonic()
            while app.running:
                self._show(app)
                self._listen(app)

    def _show(self, app: Application) -> None:
        console = self._console
        console.signals.check()
        console.before_paint()
        if console.signals.disturbed:
            console.signals.disturbed = self._only_events = False
            self.glyphs = console.painter.font.glyphs
            console.painter.forget()
            app.resize(*console.size())
        console.painter.paint(app.redraw() if self._only_events else app.draw(), app.glyphs)
        while self._jobs:
            console.start(self._jobs.pop(0))

    def _listen(self, app: Application) -> None:
        signals, deadline = self._console.signals, app.deadline
        events = self._console.wait(None if deadline is None else self._clock + deadline)
        signals.check()
        now = time.monotonic()
        seconds, self._clock = now - self._clock, now
        due = deadline is not None and seconds + SOON >= deadline
        self._only_events = not (due or self._job_ended)
        if not self._only_events:  # Otherwise a job that has only just ended would be missed.
            self._job_ended = False
        app.advance(0 if signals.resumed else seconds)  # No time passes in a stopped game.
        if "ctrl+l" in events:  # The usual way to ask for a fresh screen.
            signals.disturbed = True
        # All that has arrived is handled before one paint, so a held key builds no backlog.
        for event in events:
            if app.running:
                app.handle(event)
