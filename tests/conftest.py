import os
import sys
from functools import partial
from importlib import import_module
from pathlib import Path

import pytest

from retrogames.registry.plugins import discover
from retrogames.testing import Pilot
from retrogames.widgets.boxes import MessageBox
from retrogames_dice.coach import TABLE

# The program imports these when first needed, and pyfakefs would unload them after each test.
for name in ("scores", "task_list", "game.replay_bar", "game.setup"):
    import_module(f"retrogames.screens.{name}")
for name in ("filelock", "retrogames.widgets.file_dialog", "retrogames_minesweeper.view"):
    import_module(name)


def pytest_ignore_collect(collection_path):
    """Windows has no pseudo-terminals."""
    if sys.platform != "win32":
        return None
    if collection_path.is_file() and collection_path.suffix == ".py":
        source = collection_path.read_text(encoding="utf-8")
        return "pty_session" in source or "tests.terminal" in source or None
    return collection_path.name == "terminal" or None


def pytest_runtest_setup(item):
    if sys.platform == "win32" and "fs" in item.fixturenames:
        pytest.skip("on Windows, filelock goes past the fake disk")


@pytest.fixture(autouse=True, scope="session")
def no_real_saves(tmp_path_factory):
    """On Windows, HOME does not move the user's folders."""
    os.environ["WIN_PD_OVERRIDE_LOCAL_APPDATA"] = str(tmp_path_factory.getbasetemp())


@pytest.fixture
def boxes(monkeypatch):
    """The text of each message box that has been opened, before it was wrapped."""
    texts, make = [], MessageBox.__init__

    def spy(self, window, title, text, *rest, **named):
        texts.append(text)
        make(self, window, title, text, *rest, **named)

    monkeypatch.setattr(MessageBox, "__init__", spy)
    return texts


@pytest.fixture(scope="session")
def games():
    """Loaded before pyfakefs hides the entry points."""
    found = discover().games
    return {name: found[name] for name in ("dice", "deadend")}


@pytest.fixture
def pilot(games, tmp_path):
    """Makes pilots that share one home, and closes them."""
    yield from _pilots(games, tmp_path)


@pytest.fixture
def fake_pilot(games, fs):
    """The same on a fake disk, under /home/retrogames. The manuals are not on that disk."""
    fs.add_real_file(TABLE)
    yield from _pilots(games, Path("/home/retrogames"))


def _pilots(games, home):
    made = []
    make = partial(Pilot, home=home, games=games.values())

    def new(*game, **settings):
        made.append(make(*game, **settings))
        return made[-1]

    yield new
    for each in made:
        each.close()
