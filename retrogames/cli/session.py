"""Running the application on the real terminal."""

from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout

from retrogames.registry.plugins import Registry, discover
from retrogames.screens.app import App
from retrogames.storage.folders import Folders
from retrogames.terminal.console import require_terminal
from retrogames.terminal.loop import Interrupted, Terminal


class Refusal(Exception):
    """A command that cannot be carried out; the text says why in one line."""


def installed() -> Registry:
    return discover(Folders().plugins)


def run(registry: Registry, begin: Callable[[App], object]) -> int:
    """`begin` opens the first window. Returns the exit status when the last one closes."""
    require_terminal()
    with Terminal() as terminal:
        app = App(terminal, registry, Folders())
        try:
            with redirect_stdout(app.log), redirect_stderr(app.log):
                terminal.run(app, lambda: begin(app))
        except Interrupted as signal:
            return signal.status
        finally:
            app.exit()
    return 0
