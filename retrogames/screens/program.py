"""What every program on this desktop has: its application, and help."""

from __future__ import annotations

from typing import TYPE_CHECKING

from retrogames import __version__
from retrogames.contract.game import Era
from retrogames.widgets.window import Window

if TYPE_CHECKING:
    from retrogames.screens.app import App

SHELL_MANUAL = "retrogames.md"
VERSION = f"Retrogames {__version__}"


def shell_topic(anchor: str) -> str:
    return f"{SHELL_MANUAL}#{anchor}"


class Program(Window):
    home_topic = SHELL_MANUAL

    def __init__(self, app: App, era: Era = Era.WINDOWS) -> None:
        super().__init__(app, era)
        self.app = app

    def help(self, topic: str = "") -> None:
        self.app.pager(self.era).go(topic or self.home_topic)

    def fail(self) -> str:
        """Its code has raised. If the desktop can go on, make all safe and say what was kept."""
        return ""
