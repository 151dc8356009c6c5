"""Play any game from a program: no terminal and no files."""

from functools import cache
from typing import Any

from retrogames.contract.game import Game
from retrogames.match.match import Match
from retrogames.registry.plugins import discover

__all__ = ["Match", "start"]

_installed = cache(discover)


def start(game: str | Game[Any], /, seed: int | None = None, **options: object) -> Match:
    """A new match of an installed game, or of a `Game` object. Raises UnknownGame or BadOption."""
    return Match(_installed().find(game) if isinstance(game, str) else game, options, seed)
