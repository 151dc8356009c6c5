"""Whatever lies on top of a window and takes its keys: a dialog, a menu, a mode."""

from __future__ import annotations

from typing import TYPE_CHECKING

from retrogames.contract.canvas import Canvas

if TYPE_CHECKING:
    from retrogames.widgets.window import Window


class Overlay:
    least = (0, 0)  # The smallest screen that it fits.
    fleeting = False  # A menu or a mode: it gives way to anything else that opens.

    def __init__(self, window: Window) -> None:
        self.window = window

    def show(self) -> None:
        self.window.rest()
        self.window.close_fleeting()
        self.window.overlays.append(self)

    def close(self) -> None:
        if self in self.window.overlays:
            self.window.overlays.remove(self)

    @property
    def hint(self) -> str:
        """For the status line."""
        return ""

    @property
    def topic(self) -> str:
        """Where F1 leads."""
        return ""

    def draw(self, screen: Canvas) -> None:
        raise NotImplementedError

    def key(self, key: str) -> None:
        raise NotImplementedError

    def paste(self, text: str) -> None:
        pass

    def wheel(self, step: int) -> None:
        pass
