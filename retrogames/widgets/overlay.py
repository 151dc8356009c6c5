"""Whatever lies on top of a window and takes its keys: a dialog, a menu, a mode."""

from __future__ import annotations

from typing import Protocol

from retrogames.contract.canvas import Canvas
from retrogames.widgets.look import Look
from retrogames.widgets.placing import Rect


class Owner(Protocol):
    """What every overlay needs of its window. One that needs more declares `window` again."""

    overlays: list[Overlay]

    @property
    def rect(self) -> Rect: ...
    @property
    def look(self) -> Look: ...
    def time_stopped(self) -> None: ...
    def close_transient(self) -> None: ...


class Overlay:
    least = (0, 0)  # The smallest screen that it fits.
    transient = False  # A menu or a mode: it gives way to anything else that opens.
    is_menu = False
    has_title = False  # Its title bar is then the active one.

    def __init__(self, window: Owner) -> None:
        self.window = window

    def show(self) -> None:
        self.window.time_stopped()
        self.window.close_transient()
        self.window.overlays.append(self)

    def close(self) -> None:
        if self in self.window.overlays:
            self.window.overlays.remove(self)

    @property
    def hint(self) -> str:
        """For the status line."""
        return ""

    @property
    def has_hints(self) -> bool:
        """`hint` follows its cursor, so the status line must stay in sight."""
        return self.is_menu

    @property
    def topic(self) -> str:
        """Where F1 leads."""
        return ""

    @property
    def displaces_status(self) -> bool:
        """The window's status line is covered or too short: the screen's last row stands in."""
        return False

    def draw(self, screen: Canvas) -> None:
        raise NotImplementedError

    def key(self, key: str) -> None:
        raise NotImplementedError

    def paste(self, text: str) -> None:
        pass

    def point_at(self, row: int) -> None:
        """The pointer slides down from the menu bar."""

    def wheel(self, step: int) -> None:
        pass
