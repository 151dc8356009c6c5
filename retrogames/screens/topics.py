"""The names of the manuals, and of the topics in them."""

from pathlib import Path
from typing import Any

import retrogames_manuals

from retrogames.contract.game import Game

MANUALS = Path(retrogames_manuals.__file__).parent
SHELL_MANUAL = "retrogames.md"


def manual_name(game: Game[Any]) -> str:
    """A game may be called Speed or Files without taking the place of that manual."""
    ours = MANUALS / f"{game.id}.md"
    return f"{game.id}.game.md" if game.manual != ours and ours.exists() else ours.name


def shell_topic(anchor: str) -> str:
    return f"{SHELL_MANUAL}#{anchor}"
