"""The host for play by plain lines. It needs no terminal, and each job runs at once."""

import time
from collections.abc import Callable

from retrogames.display.host import ASCII
from retrogames.terminal import system


class PlainHost:
    glyphs = ASCII
    coloured = False

    def beep(self) -> None:
        pass

    def today(self) -> str:
        return time.strftime("%Y-%m-%d")

    def spawn(self, job: Callable[[], None]) -> None:
        job()

    def sync(self, descriptor: int) -> None:
        system.sync(descriptor)
