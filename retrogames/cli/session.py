"""Running the application on the real terminal."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout

from retrogames.app import App
from retrogames.cli.output import complain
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
            complaints = app.farewell()
    for complaint in complaints:
        complain(complaint)
    return status or int(bool(complaints))
