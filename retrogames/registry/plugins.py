"""Loading plugins, each under its own guard, so that a broken one stops nothing else."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from functools import partial
from importlib import metadata, util
from pathlib import Path
from typing import Any

import pluggy

from retrogames.contract import hooks
from retrogames.contract.errors import UnknownGame, suggestion
from retrogames.contract.faults import FAULTS, describe
from retrogames.contract.game import Game
from retrogames.registry.vetting import vet

HOOK = hooks.retrogames_games.__name__


class Plugin:
    def __init__(self, name: str, source: Path | metadata.Distribution | None) -> None:
        self.name = name
        self.source = source
        self.games: list[Game[Any]] = []
        self.error = ""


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

    def add_installed(self) -> None:
        """Load the `retrogames` entry points of every installed distribution."""
        found: dict[tuple[str, str], tuple[bool, metadata.EntryPoint]] = {}
        for distribution in metadata.distributions():
            # One at a time, since a malformed file in an unrelated package raises.
            try:
                if hooks.PROJECT not in (distribution.read_text("entry_points.txt") or ""):
                    continue
                entries = distribution.entry_points
            except FAULTS as fault:
                self.plugins.append(Plugin(distribution.name, distribution))
                self.plugins[-1].error = f"its entry_points.txt is malformed: {fault}"
                continue
            stranger = not entries.select(group="console_scripts", name=hooks.PROJECT)
            for entry in entries.select(group=hooks.PROJECT):
                found.setdefault((entry.name, entry.value), (stranger, entry))
        # Bundled games come first, so that no stranger takes their ids and with them their saves.
        for _, entry in sorted(found.values(), key=lambda pair: (pair[0], pair[1].name)):
            self.add(Plugin(entry.name, entry.dist), entry.load)

    def add_folder(self, folder: Path) -> None:
        """Load each `.py` file and each package that was dropped into the folder."""
        if os.path.isfile(folder):
            self.plugins.append(Plugin(folder.name, folder))
            self.plugins[-1].error = "this is a file; make it a folder, and put the file inside"
        for path in sorted(folder.glob("[!._]*")):
            if path.suffix == ".py" or path.is_dir():
                self.add_path(path)

    def add_path(self, path: Path) -> Plugin:
        return self.add(Plugin(path.stem, path), partial(_import, path))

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


def discover(folder: Path | None = None) -> Registry:
    """The installed plugins, then those in the user's folder."""
    registry = Registry()
    registry.add_installed()
    if folder is not None:
        registry.add_folder(folder)
    return registry
