"""Where each of the registry's games keeps its files."""

from typing import Any

from retrogames.contract.game import Game
from retrogames.registry.plugins import Registry, source_of
from retrogames.storage.folders import Folders
from retrogames.storage.labels import GameFolder


def folder_of(game: Game[Any], registry: Registry, folders: Folders) -> GameFolder:
    plugin = registry.plugin_of(game)
    return GameFolder(
        folders,
        game.spare_id or game.id,
        game.title,
        source_of(game),
        by_path=bool(plugin and plugin.by_path),
        shadows=game.id in registry.shadowing_ids,
    )
