"""Build a wheel from the sdist, install it away from the checkout, and use it on a real pty."""

import shutil
import subprocess
import sys
import venv
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.tools.pty_session import Session

ROOT = Path(__file__).parents[2]
DESKTOP = "Ctrl+Q=Exit"


def install(folder):
    """Returns the installed command."""
    build = [sys.executable, "-m", "build", "--outdir", folder / "dist", ROOT]
    subprocess.run([*build, "--quiet"], check=True, cwd=folder)
    venv.create(folder / "venv", with_pip=True)
    snake = shutil.copytree(ROOT / "plugins" / "example", folder / "snake")
    pip = [folder / "venv/bin/pip", "--disable-pip-version-check", "--quiet", "install"]
    subprocess.run([*pip, *(folder / "dist").glob("*.whl"), snake], check=True)
    return folder / "venv/bin/retrogames"


def play(command, home):
    steps = [
        ("", "Snake"),
        ("dic\r", "Rolls"),
        ("?", "Contents"),
        ("q", "Esc=Menu"),
        ("q", DESKTOP),
        ("\x1b[Hdea\r", "Continue"),
        ("\r", "Board Size"),
        ("\x1bs", "Filled"),
        ("\t", "place your first arrow"),
        ("\r", "it is your move"),
        ("?", "Contents"),
        ("q", "Filled"),
        ("q", DESKTOP),
        ("\x11", "This will end"),
    ]
    with Session([command], home) as session:
        for keys, shown in steps:
            session.send(keys)
            session.wait_for(shown)
        session.send("\r")
        assert session.wait() == 0
        assert session.modes == session.first_modes


def use_the_commands(command, home):
    printed = {
        "help dice": "Warrensoft",
        "help deadend": "Solitaire",
        "help snake": "apple",
        "plugins": "snake",
        "new Smoke": "Smoke",
        "check Smoke": "passed",
    }
    for line, wanted in printed.items():
        argv, env = [command, *line.split()], {"HOME": str(home)}
        assert wanted in subprocess.check_output(argv, cwd=home, env=env, text=True), line


if __name__ == "__main__":
    with TemporaryDirectory() as name:
        installed = install(Path(name))
        play(installed, Path(name, "home"))
        use_the_commands(installed, Path(name, "home"))
    print("The installed wheel plays.")
