"""What the desktop needs of whatever runs it: a real terminal, or a test's pilot."""

from collections.abc import Callable
from typing import Protocol

from retrogames.display.events import Event
from retrogames.display.frame import Frame

# From richest to plainest: eighth blocks, what the IBM PC had, and ASCII.
FINE, BOX, ASCII = "fine", "box", "ascii"

Spawn = Callable[[Callable[[], None]], None]


class Host(Protocol):
    @property
    def glyphs(self) -> str:
        """The richest set that this terminal is likely to have."""

    @property
    def coloured(self) -> bool: ...

    def beep(self) -> None: ...

    def today(self) -> str: ...

    def spawn(self, job: Callable[[], None]) -> None:
        """Run a job off the screen's thread, and wake the application when it ends."""

    def sync(self, descriptor: int) -> None:
        """Wait until an open file has really reached the disk. On Windows it must be writable."""


class Application(Protocol):
    @property
    def running(self) -> bool: ...

    @property
    def glyphs(self) -> str: ...

    @property
    def deadline(self) -> float | None:
        """Seconds until `advance` has something to do; None while the screen is still."""

    def resize(self, width: int, height: int) -> None: ...

    def handle(self, event: Event) -> None: ...

    def advance(self, seconds: float) -> None: ...

    def draw(self) -> Frame: ...

    def redraw(self) -> Frame:
        """As `draw`, where no deadline has come and no job has ended since the last frame."""
