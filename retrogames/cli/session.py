"""Finding the games, and running the application on the real terminal."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path
from typing import Any

from retrogames.app import App
from retrogames.cli.output import complain
from retrogames.contract.game import Game
from retrogames.registry.entry_points import fingerprint, scan
from retrogames.registry.plugins import Registry, discover
from retrogames.storage.cache import cached
from retrogames.storage.folders import Folders
from retrogames.storage.log import Log
from retrogames.terminal.console import require_terminal
from retrogames.terminal.loop import Terminal
from retrogames.terminal.signals import Interrupted


class Refusal(Exception):
    """A command that cannot be carried out; the text says why in one line."""


def installed() -> Registry:
    folders = Folders()
    rows = cached(folders.cache / "entry-points.json", lambda _: scan(), fingerprint())
    return discover(folders.plugins, rows)


def games_named(name: str, *, folders: bool = False) -> tuple[Registry, list[Game[Any]]]:
    """An installed game, or the games at a path.

    With `folders`, a bare name that is not installed may be a folder. Otherwise a mistyped id
    could run whatever lay in the current folder.
    """
    registry, path = installed(), Path(name)
    is_path = name.endswith(".py") or "/" in name or os.sep in name or name in (".", "..")
    if not is_path and (name in registry.games or not (folders and os.path.isdir(path))):
        return registry, [registry.find(name)]
    if not os.path.exists(path):
        raise Refusal(f"there is no file or folder {name}")
    if not (os.path.isdir(path) or os.path.isfile(path)):
        raise Refusal(f"{name} is not an ordinary file")
    plugin = registry.add_path(path, by_path=True)
    if plugin.error or not plugin.games:
        raise Refusal(f"{name} did not load: {plugin.error or 'it has no games'}")
    return registry, plugin.games


@contextmanager
def _off_the_screen(log: Log) -> Iterator[None]:
    """What a plugin prints goes to the log. What a C library or a child grumbles is dropped."""
    kept = os.dup(2) if os.isatty(2) else None
    if kept is not None:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
    try:
        with redirect_stdout(log), redirect_stderr(log):
            yield
    finally:
        if kept is not None:
            os.dup2(kept, 2)
            os.close(kept)


def run(registry: Registry, begin: Callable[[App], object]) -> int:
    """`begin` opens the first window. Returns the exit status when the last one closes."""
    require_terminal()
    status = 0
    with Terminal() as terminal:
        app = App(terminal, registry, Folders(sync=terminal.sync))
        try:
            with _off_the_screen(app.log):
                terminal.run(app, lambda: begin(app))
        except Interrupted as signal:
            status = signal.status
        finally:
            complaints = app.shut_down()
    for complaint in complaints:
        complain(complaint)
    return status or int(bool(complaints))
