"""Loading plugins, each under its own guard, so that a broken one stops nothing else."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Callable, Iterable
from contextlib import redirect_stderr, redirect_stdout
from functools import partial, reduce
from importlib import import_module, util
from pathlib import Path
from typing import Any

import pluggy

from retrogames.contract import hooks
from retrogames.contract.errors import UnknownGame, suggestion
from retrogames.contract.faults import FAULTS, describe
from retrogames.contract.game import Game
from retrogames.registry.entry_points import Row, scan
from retrogames.registry.vetting import vet

HOOK = hooks.retrogames_games.__name__


class Plugin:
    def __init__(self, name: str, origin: str, error: str = "") -> None:
        self.name, self.origin, self.error = name, origin, error
        self.games: list[Game[Any]] = []


class Registry:
    def __init__(self) -> None:
        self.plugins: list[Plugin] = []
        self.games: dict[str, Game[Any]] = {}

    @property
    def broken(self) -> list[Plugin]:
        return [plugin for plugin in self.plugins if plugin.error]

    def find(self, name: str) -> Game[Any]:
        """The game with that id or title."""
        wanted = name.lower()
        titles = {game.title.lower(): game for game in self.games.values()}
        if game := self.games.get(wanted) or titles.get(wanted):
            return game
        for plugin in self.broken:
            if plugin.name.lower() == wanted:
                raise UnknownGame(f"the plugin {name} did not load: {plugin.error}")
        raise UnknownGame(f"unknown game {name!r}; {suggestion(name, self.games)}")

    def add_installed(self, rows: Iterable[Row]) -> None:
        for name, target, origin, error in rows:
            if error:
                self.plugins.append(Plugin(name, origin, error))
            else:
                self.add(Plugin(name, origin), partial(_resolve, target))

    def add_folder(self, folder: Path) -> None:
        """Load each `.py` file and each package that was dropped into the folder."""
        if os.path.isfile(folder):
            advice = "this is a file; make it a folder, and put the file inside"
            self.plugins.append(Plugin(folder.name, str(folder), advice))
        for path in sorted(folder.glob("[!._]*")):
            if path.suffix == ".py" or path.is_dir():
                self.add_path(path)

    def add_path(self, path: Path) -> Plugin:
        return self.add(Plugin(path.stem, str(path)), partial(_import, path))

    def add(self, plugin: Plugin, load: Callable[[], object]) -> Plugin:
        self.plugins.append(plugin)
        try:
            with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
                for game in _games_of(load()):
                    self.add_game(game)
                    plugin.games.append(game)
        except FAULTS as fault:
            plugin.error = describe(fault)
        return plugin

    def add_game(self, game: Game[Any]) -> None:
        vet(game)
        if other := self.games.get(game.id):
            raise ValueError(f"the id {game.id!r} is already taken by {other.title}")
        self.games[game.id] = game


def _games_of(module: object) -> list[Game[Any]]:
    # A manager for each plugin: in a shared one, a hook that raises loses everybody's result.
    manager = pluggy.PluginManager(hooks.PROJECT)
    manager.add_hookspecs(hooks)
    manager.register(module)
    try:
        manager.check_pending()
    except pluggy.PluginValidationError as error:
        misspelt = str(error).split(" in plugin")[0]
        raise ValueError(f"{misspelt}; the hook is called {HOOK}") from None
    results = manager.hook.retrogames_games()
    if not results:
        raise ValueError(f"it has no function {HOOK}, marked @hookimpl, that returns its games")
    if isinstance(results[0], str) or not hasattr(results[0], "__iter__"):
        raise TypeError(f"{HOOK} must return a list of games, not {type(results[0]).__name__}")
    return list(results[0])


def _resolve(target: str) -> object:
    module, _, attributes = target.partition(":")
    return reduce(getattr, filter(None, attributes.split(".")), import_module(module))


def _import(path: Path) -> object:
    """Import a file, a package, or the package in a project's folder. `sys.path` is left alone."""
    path = path.resolve(strict=True)
    if path.is_dir():
        patterns = ("__init__.py", "retrogames_*/__init__.py", "src/retrogames_*/__init__.py")
        inits = [init for pattern in patterns for init in path.glob(pattern)]
        if not inits:
            raise ValueError("the folder has no __init__.py and no package named retrogames_*")
        path = inits[0]
    name = path.parent.name if path.name == "__init__.py" else path.stem
    # A package may import itself by name; but `random.py` must not replace the real one.
    while not name.isidentifier() or name in sys.modules or util.find_spec(name):
        if getattr(sys.modules.get(name), "__file__", None) == str(path):
            return sys.modules[name]
        name = "_" + "".join(char if char.isalnum() else "_" for char in name)
    spec = util.spec_from_file_location(name, path)
    if spec is None or spec.loader is None:
        raise ValueError("it is not a Python file")
    module = sys.modules[name] = util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except BaseException:
        del sys.modules[name]
        raise
    return module


def discover(folder: Path | None = None, installed: Iterable[Row] | None = None) -> Registry:
    """The installed plugins, then those in the user's folder."""
    registry = Registry()
    registry.add_installed(scan() if installed is None else installed)
    if folder is not None:
        registry.add_folder(folder)
    return registry
