import subprocess
import sys
from pathlib import Path

import pytest

from retrogames.authoring.scaffold import TEMPLATES, BadName, scaffold
from retrogames.cli.main import main

ROOT = Path(__file__).parents[2]


@pytest.fixture
def folder(fs):
    fs.add_real_directory(TEMPLATES)
    return Path()


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    folder = tmp_path_factory.mktemp("new")
    command = [sys.executable, "-m", "retrogames", "new", "Zoë's Tug of War"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return folder / command[-1]


@pytest.mark.parametrize(
    "command",
    ["retrogames check .", "pytest -q", "ruff check .", "ruff format --check .", "mypy --strict ."],
)
def test_the_new_plugin_passes_as_written(written, monkeypatch, command):
    pytest.importorskip(command.split()[0])
    monkeypatch.setenv("MYPYPATH", str(ROOT))  # mypy cannot follow an editable install.
    monkeypatch.setenv("HOME", str(written.parent))
    extra = ["--follow-imports=silent"] * command.startswith("mypy")
    done = subprocess.run(
        [sys.executable, "-m", *command.split(), *extra],
        cwd=written,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr


def test_it_is_titled_as_asked(written, capsys):
    assert main(["help", str(written)]) == 0
    assert capsys.readouterr().out.startswith("Zoë's Tug of War")


@pytest.mark.parametrize("name", ["", "../up", "a/b", "-x", 'q"', "测试", "x" * 41, "a\nb", "Dice"])
def test_a_bad_name_writes_nothing(folder, name):
    before = set(folder.iterdir())
    with pytest.raises(BadName):
        scaffold(name, {"dice"})
    assert set(folder.iterdir()) == before


def test_it_never_overwrites(folder):
    scaffold("Tug", ())
    (folder / "Tug" / "pyproject.toml").write_text("mine")
    with pytest.raises(BadName, match="already exists"):
        scaffold("Tug", ())
    assert (folder / "Tug" / "pyproject.toml").read_text() == "mine"
