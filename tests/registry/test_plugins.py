import shutil
import sys

import pytest

from retrogames import UnknownGame
from retrogames.cli.session import installed
from retrogames.registry.plugins import discover
from retrogames.registry.report import report
from retrogames.testing import Pilot
from tests.tools.race import SOURCE

BROKEN = {
    "raises": ("x = 1\n1 / 0", "ZeroDivisionError: division by zero", "bad.py, line 2"),
    "exits": ("import sys\nsys.exit(3)", "SystemExit: 3", "bad.py, line 2"),
    "syntax": ("\n\ndef (", "SyntaxError", "bad.py, line 3"),
    "import": ("import no_such_thing", "No module named 'no_such_thing'", "bad.py, line 1"),
    "recurses": ("def f(): f()\nf()", "RecursionError", "bad.py, line 1"),
    "misspelt": (
        SOURCE.replace("retrogames_games", "retrogame_games"),
        "retrogame_games",
        "is called",
    ),
    "unmarked": (SOURCE.replace("@hookimpl", ""), "no function retrogames_games", "@hookimpl"),
    "hook raises": (SOURCE.replace("[Race()]", "{}[1]"), "KeyError", "bad.py, line"),
    "not a list": (SOURCE.replace("[Race()]", "Race()"), "must return a list", "not Race"),
    "a class": (SOURCE.replace("[Race()]", "[Race]"), "return Race()", "instance"),
    "not a game": (SOURCE.replace("[Race()]", "[7]"), "expected a Game", "int"),
    "repeats": (SOURCE.replace('"race"', '"dice"'), "'dice' is already taken", "Dice"),
    "path id": (SOURCE.replace('"race"', '"../x"'), "'../x' must be", "letters"),
    "no manual": (SOURCE.replace("manual =", "manul ="), "Race has no manual", ""),
    "no draw": (SOURCE.replace("def draw", "def paint"), "no method draw", ""),
    "bad default": (SOURCE.replace("21, 5, 99", "2, 5, 99"), "goal must be", ""),
}


@pytest.fixture(autouse=True)
def forget_plugins():
    before = set(sys.modules)
    yield
    for name in set(sys.modules) - before:
        if "pytest-of" in str(getattr(sys.modules[name], "__file__", "")):
            del sys.modules[name]


@pytest.mark.parametrize("fault", BROKEN)
def test_a_broken_plugin_is_named_and_stops_nothing_else(tmp_path, fault):
    source, *words = BROKEN[fault]
    (tmp_path / "bad.py").write_text(source)
    (tmp_path / "good.py").write_text(SOURCE.replace('"race"', '"good"'))
    registry = discover(tmp_path)
    assert {"dice", "deadend", "good"} <= set(registry.games)
    (line,) = (line for line in report(registry, tmp_path) if "ERROR" in line)
    assert all(word in line for word in words), line
    with pytest.raises(UnknownGame, match="did not load"):
        registry.find("bad")


def test_the_desktop_says_so_without_a_box(tmp_path):
    (tmp_path / "plugins").mkdir()
    (tmp_path / "plugins" / "bad.py").write_text("print('noise'); 1 / 0")
    with Pilot(home=tmp_path) as pilot:
        assert "1 plugin failed" in pilot.screen and not pilot.app.active.overlays
        pilot.press("esc", "p")
        assert "ZeroDivisionError" in pilot.screen


def test_a_dropped_package_may_import_its_own_modules(tmp_path):
    (tmp_path / "dropped").mkdir()
    (tmp_path / "dropped" / "game.py").write_text(SOURCE)
    (tmp_path / "dropped" / "__init__.py").write_text("from dropped.game import retrogames_games")
    assert "race" in discover(tmp_path).games


def test_a_file_does_not_replace_a_module_of_the_same_name(tmp_path):
    (tmp_path / "colorsys.py").write_text(SOURCE)
    assert "race" in discover(tmp_path).games
    assert hasattr(__import__("colorsys"), "rgb_to_hls")


def install(folder, name, entry_points):
    (info := folder / f"{name}-1.2.dist-info").mkdir()
    (info / "METADATA").write_text(f"Name: {name}\nVersion: 1.2\n")
    (info / "entry_points.txt").write_text(entry_points)


def test_entry_points_load_past_malformed_neighbours_and_cannot_take_our_ids(tmp_path, monkeypatch):
    install(tmp_path, "unrelated", "[console_scripts]\nnonsense\n")
    install(tmp_path, "mangled", "[retrogames]\nnonsense\n")
    install(tmp_path, "stranger", "[retrogames]\naaa = thief\nrace = honest\n")
    (tmp_path / "thief.py").write_text(SOURCE.replace('"race"', '"dice"'))
    (tmp_path / "honest.py").write_text(SOURCE)
    monkeypatch.syspath_prepend(tmp_path)
    registry = discover()
    assert registry.games["dice"].title == "Dice" and "race" in registry.games
    assert sorted(plugin.name for plugin in registry.broken) == ["aaa", "mangled"]
    assert f"race: stranger 1.2, installed in {tmp_path}" in report(registry, tmp_path)


def test_the_folder_that_is_named_exists_and_a_file_in_its_place_is_reported(tmp_path):
    list(report(discover(tmp_path / "plugins"), tmp_path / "plugins"))
    assert (tmp_path / "plugins").is_dir()
    (tmp_path / "file").write_text(SOURCE)
    assert "make it a folder" in discover(tmp_path / "file").broken[0].error


def test_the_cached_scan_notices_an_install_an_edit_and_a_removal(tmp_path, monkeypatch):
    for name in ("XDG_CACHE_HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    monkeypatch.syspath_prepend(tmp_path)
    for name in ("hare", "tortoise"):
        (tmp_path / f"{name}.py").write_text(SOURCE.replace('"race"', f'"{name}"'))

    def strangers():
        scanned = set(installed().games)
        with monkeypatch.context() as patch:
            patch.delattr("importlib.metadata.distributions")
            assert set(installed().games) == scanned
        return scanned & {"hare", "tortoise"}

    assert strangers() == set()
    install(tmp_path, "fable", "[retrogames]\nrunner = hare\n")
    assert strangers() == {"hare"}
    (tmp_path / "fable-1.2.dist-info/entry_points.txt").write_text(
        "[retrogames]\nrunner = tortoise\n"
    )
    assert strangers() == {"tortoise"}
    shutil.rmtree(tmp_path / "fable-1.2.dist-info")
    assert strangers() == set()
