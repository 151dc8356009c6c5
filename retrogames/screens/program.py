"""What every program on this desktop has: its application, and help."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import retrogames_manuals

from retrogames import __version__
from retrogames.contract.game import Era, Game
from retrogames.widgets.window import Window

if TYPE_CHECKING:
    from retrogames.screens.app import App

MANUALS = Path(retrogames_manuals.__file__).parent
SHELL_MANUAL = "retrogames.md"
VERSION = f"Retrogames {__version__}"


def manual_name(game: Game[Any]) -> str:
    """A game may be called Speed or Files without taking the place of that manual."""
    ours = MANUALS / f"{game.id}.md"
    return f"{game.id}.game.md" if game.manual != ours and ours.exists() else ours.name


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
