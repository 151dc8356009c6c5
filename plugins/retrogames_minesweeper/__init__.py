"""Minesweeper."""

from retrogames import Game, hookimpl


@hookimpl
def retrogames_games() -> list[Game[None]]:
    return []
