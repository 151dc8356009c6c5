"""What every program on this desktop has: help, and a way to fail safely."""

from collections.abc import Callable

from retrogames.contract.game import Era
from retrogames.screens.topics import SHELL_MANUAL
from retrogames.widgets.desktop import Desktop
from retrogames.widgets.window import Window

ShowHelp = Callable[[Era, str], object]  # Opens the pager, in that look, at that topic.


class Program(Window):
    home_topic = SHELL_MANUAL

    def __init__(self, desktop: Desktop, show_help: ShowHelp, era: Era = Era.WINDOWS) -> None:
        super().__init__(desktop, era)
        self._show_help = show_help

    def help(self, topic: str = "") -> None:
        self._show_help(self.era, topic or self.home_topic)

    def fail(self) -> str:
        """Its code has raised. If the desktop can go on, make all safe and say what was kept."""
        return ""
