"""A game's title sequence, where a first-time player is offered its lesson."""

from collections.abc import Callable
from typing import Any

from retrogames.contract.canvas import Canvas
from retrogames.contract.game import Game
from retrogames.midend.clocks import FRAME

BUTTON = 16


class Title:
    def __init__(
        self, game: Game[Any], go_on: Callable[[], object], lesson: Callable[[], object] | None
    ) -> None:
        self._game, self._go_on, self._lesson = game, go_on, lesson
        self.shown = 0.0  # Seconds.

    def key(self, key: str) -> None:
        (self._lesson if self._lesson and key == "l" else self._go_on)()

    @property
    def deadline(self) -> float | None:
        return FRAME if self.shown < self._game.title_seconds else None

    @property
    def status(self) -> str:
        if self._lesson:
            return "New here? L starts a lesson of one minute. Enter skips it."
        return "Press Enter or click Continue."

    def draw(self, canvas: Canvas, button_rows: int) -> None:
        canvas.clickable(self._go_on)
        self._game.draw_title(canvas, min(1.0, self.shown / self._game.title_seconds))
        x, y = (canvas.width - BUTTON) // 2, canvas.height - button_rows
        if self._lesson:
            x += BUTTON // 2 + 1
            canvas.part(x - BUTTON - 2, y, BUTTON, button_rows).button("&Lesson", self._lesson)
        canvas.part(x, y, BUTTON, button_rows).button("&Continue", self._go_on, focused=True)
