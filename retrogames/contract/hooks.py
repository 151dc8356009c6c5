"""The one hook through which games arrive."""

from collections.abc import Iterable
from typing import Any

import pluggy

from retrogames.contract.game import Game

PROJECT = "retrogames"

hookimpl = pluggy.HookimplMarker(PROJECT)


@pluggy.HookspecMarker(PROJECT)
def retrogames_games() -> Iterable[Game[Any]]:
    """Return the plugin's games."""
    raise NotImplementedError
