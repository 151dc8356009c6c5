"""The plugins and their games. Each is loaded under a guard, so a broken one stops nothing else."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from copy import copy
from functools import partial
from pathlib import Path
from typing import Any

import pluggy

from retrogames.contract import hooks
from retrogames.contract.errors import UnknownGame, suggestion
from retrogames.contract.faults import FAULTS, describe
from retrogames.contract.game import Game
from retrogames.registry.entry_points import Row, scan
from retrogames.registry.loading import forgetting, import_path, import_target, source_times
from retrogames.registry.vetting import vet

HOOK = hooks.retrogames_games.__name__


class Plugin:
    def __init__(self, name: str, origin: str, error: str = "", path: Path | None = None) -> None:
        self.name, self.origin, self.error, self.path = name, origin, error, path
        self.games: list[Game[Any]] = []
        self.times = source_times(path) if path else {}
        self.by_path = False  # It was named on the command line.

    @property
    def edited(self) -> bool:
        times = source_times(self.path) if self.path else {}
        return bool(times) and times != self.times


def source_of(game: Game[Any]) -> str:
    return str(getattr(sys.modules.get(type(game).__module__), "__file__", ""))


class Registry:
    def __init__(self) -> None:
        self.plugins: list[Plugin] = []
        self.games: dict[str, Game[Any]] = {}
        self.shadowing_ids: set[str] = set()  # The ids that a game by path has taken from another.
        self._manager = pluggy.PluginManager(hooks.PROJECT)
        self._manager.add_hookspecs(hooks)

    @property
    def broken(self) -> list[Plugin]:
        return [plugin for plugin in self.plugins if plugin.error]

    def find(self, name: str) -> Game[Any]:
        """The game with that id or title."""
        wanted, games = name.lower(), self.games.values()
        others = {game.title.lower(): game for game in games} | {g.spare_id: g for g in games}
        if game := self.games.get(wanted) or (wanted and others.get(wanted)):
            return game
        for plugin in self.broken:
            if plugin.name.lower() == wanted:
                raise UnknownGame(f"the plugin {name} did not load: {plugin.error}")
        raise UnknownGame(f"unknown game {name!r}; {suggestion(name, self.games)}")

    def plugin_of(self, game: Game[Any]) -> Plugin | None:
        return next((plugin for plugin in self.plugins if game in plugin.games), None)

    def add_installed(self, rows: Iterable[Row]) -> None:
        for name, target, origin, error in rows:
            if error:
                self.plugins.append(Plugin(name, origin, error))
            else:
                self.add(Plugin(name, origin), partial(import_target, target))

    def add_folder(self, folder: Path) -> None:
        """Load each `.py` file and each package that was dropped into the folder."""
        if os.path.isfile(folder):
            advice = "this is a file; make it a folder, and put the file inside"
            self.plugins.append(Plugin(folder.name, str(folder), advice))
        for path in sorted(folder.glob("[!._]*")):
            if path.suffix == ".py" or os.path.isdir(path):
                self.add_path(path)

    def add_path(self, path: Path, *, by_path: bool = False) -> Plugin:
        """The games of a plugin `by_path` go before any that are installed under their ids."""
        plugin = Plugin(path.stem, str(path), path=path.absolute())
        plugin.by_path = by_path
        return self.add(plugin, partial(import_path, path))

    def add(self, plugin: Plugin, load: Callable[[], object]) -> Plugin:
        self.plugins.append(plugin)
        with _guarded(plugin):
            for function in self._hooks_of(load()):
                with _guarded(plugin):
                    for game in _games_from(function):
                        self._make_way(game, plugin)
                        self._admit(game)
                        plugin.games.append(game)
        return plugin

    def _hooks_of(self, module: object) -> list[Callable[[], object]]:
        """One by one, since a hook that raised in pluggy's own call would lose every result."""
        manager = self._manager
        if not manager.is_registered(module):
            try:
                manager.register(module, str(id(module)))
                manager.check_pending()
            except pluggy.PluginValidationError as error:
                manager.unregister(name=str(id(module)))
                misspelt = str(error).split(" in plugin")[0]
                raise ValueError(f"{misspelt}; the hook is called {HOOK}") from None
        found = manager.hook.retrogames_games.get_hookimpls()
        if not (own := [each.function for each in found if each.plugin is module]):
            raise ValueError(f"it has no function {HOOK}, marked @hookimpl, that returns its games")
        return own

    def _make_way(self, game: Game[Any], plugin: Plugin) -> None:
        other = self.games.get(game.id)
        if plugin.by_path and any(game.id == each.spare_id for each in self.games.values()):
            self.shadowing_ids.add(game.id)
        if plugin.by_path and other and other not in plugin.games:
            if source_of(other) == source_of(game):
                del self.games[game.id]
            elif not other.spare_id:
                del self.games[game.id]
                self.shadowing_ids.add(game.id)

    def add_game(self, game: Game[Any]) -> None:
        vet(game)
        self._admit(game)

    def _admit(self, game: Game[Any]) -> None:
        if other := self.games.get(game.id):
            if other.spare_id in ("", game.spare_id, *self.games):
                raise ValueError(f"the id {game.id!r} is already taken by {other.title}")
            renamed = copy(other)
            renamed.id = other.spare_id
            self._replace(other, renamed)
        self.games[game.id] = game

    def _replace(self, old: Game[Any], new: Game[Any]) -> None:
        games = [new if game is old else game for game in self.games.values()]
        self.games = {game.id: game for game in games}
        for plugin in self.plugins:
            plugin.games = [new if game is old else game for game in plugin.games]

    def reload(self, plugin: Plugin) -> None:
        """Take up the files as they are now. If they fail, that is raised and nothing changes."""
        assert plugin.path is not None
        plugin.times = source_times(plugin.path)
        with forgetting(plugin.times), _quiet():
            functions = self._hooks_of(import_path(plugin.path))
            games = {game.id: game for function in functions for game in _games_from(function)}
            if gone := [game.id for game in plugin.games if game.id not in games]:
                raise ValueError(f"it no longer has the game {gone[0]}")
        for old in plugin.games:
            self._replace(old, games[old.id])


@contextmanager
def _quiet() -> Iterator[None]:
    with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
        yield


@contextmanager
def _guarded(plugin: Plugin) -> Iterator[None]:
    try:
        with _quiet():
            yield
    except FAULTS as fault:
        plugin.error = plugin.error or describe(fault)


def _games_from(function: Callable[[], object]) -> Iterator[Game[Any]]:
    games = function()
    if isinstance(games, str) or not isinstance(games, Iterable):
        raise TypeError(f"{HOOK} must return a list of games, not {type(games).__name__}")
    for game in games:
        vet(game)
        yield game


def discover(folder: Path | None = None, installed: Iterable[Row] | None = None) -> Registry:
    """The installed plugins, then those in the user's folder."""
    registry = Registry()
    registry.add_installed(scan() if installed is None else installed)
    if folder is not None:
        registry.add_folder(folder)
    return registry
