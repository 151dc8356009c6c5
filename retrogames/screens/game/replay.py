"""Replay: a bar over the status line that steps through the game on the board."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from retrogames.contract.canvas import Canvas
from retrogames.match.referee import Referee
from retrogames.screens.topics import shell_topic
from retrogames.widgets.overlay import Overlay
from retrogames.widgets.paint import plain
from retrogames.widgets.window import Window

LEAP = 10


class Replay(Overlay):
    """Nothing is saved while it is open, so closing it any way at all loses nothing."""

    def __init__(self, window: Window, referee: Referee, play_on: Callable[[int], object]) -> None:
        super().__init__(window)
        self._referee, self._match, self._play_on = referee, referee.match, play_on
        self._origin = self._match.played
        self._names_moves = self._match.over or not self._match.has_secrets

    @property
    def topic(self) -> str:
        return shell_topic("undo-and-replay")

    def close(self) -> None:
        super().close()
        self._referee.end_replay()

    def key(self, key: str) -> None:
        at, end = self._match.played, len(self._match.history)
        steps = {"left": -1, "right": 1, "space": 1, "pageup": -LEAP, "pagedown": LEAP}
        steps |= {"up": -1, "down": 1, "home": -end, "end": end}
        if key in steps:
            self._referee.replay(at + steps[key])
        elif key in ("enter", "p", "esc", "q", "c"):
            self.close()
            if key in ("enter", "p") and at != self._origin:
                self._play_on(at)

    def wheel(self, step: int) -> None:
        self._referee.replay(self._match.played + step)

    def draw(self, screen: Canvas) -> None:
        x, y, width, height = self.window.rect
        bar = screen.part(x, y + height - 1, width, 1, *self.window.look.status).fill()
        match = self._match
        move = (match.last_move or "") * self._names_moves
        bar.text(1, 0, f"Replay {match.played}/{len(match.history)} {move}")
        buttons = {"&Close": "esc", "&Play On": "enter", "End": "end", "►": "right"}
        right = width
        for label, key in (buttons | {"◄": "left", "Start": "home"}).items():
            size = len(plain(label)) + 2
            right -= size + (width > 60)
            bar.part(right, 0, size, 1).button(label, partial(self.key, key))
