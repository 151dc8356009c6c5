"""Photograph the README's pictures, and record its tour, from the real program in xterm."""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from retrogames.testing import Pilot
from tests.tools.camera import camera

PICTURES = Path(__file__).parents[2] / "manuals" / "pictures"
DATA = ".local/share/retrogames"
COMMAND = [Path(sys.executable).with_name("retrogames")]


def leave_games_in_progress(home):
    """Seeded, so that the pictures change only when the program does."""
    data = home / DATA
    with Pilot("dice", seed=4, home=data) as pilot:
        pilot.press(pilot.match.think()[0])
    with Pilot("deadend", seed=3, home=data, players="Ann,Computer,Computer", size=4) as pilot:
        while pilot.match.played < 27 and not pilot.match.over:
            pilot.press("h", "enter")
            pilot.advance(3)
    with Pilot("freecell", seed=1, home=data) as pilot:
        for _ in range(6):
            pilot.app.active.perform(pilot.match.think())
    with Pilot("minesweeper", seed=2, home=data, board="intermediate") as pilot:
        for _ in range(14):
            pilot.app.active.perform(pilot.match.think())


def tour(home):
    """Keys, the seconds for which their result is shown, and the name of a still worth keeping."""
    yield "Home", 1.5, "desktop"
    yield "Return", 1.2, ""
    yield "c", 1.5, "dice"
    for _ in range(2):
        yield best_dice_key(home), 1, ""
    yield "F1", 1.8, "help"
    yield "Escape q Right", 0.7, ""
    yield "Return", 1, ""
    yield "Tab", 1, "deadend"
    for _ in range(3):
        yield "h", 0.6, ""
        yield "Return", 0.8, ""
    yield "q f Return", 1.8, "freecell"
    yield "ctrl+w m Return", 0.8, ""
    yield "h", 2, "minesweeper"


def best_dice_key(home):
    """Asked of a copy of the save, since the game itself is open."""
    with TemporaryDirectory() as folder:
        shutil.copytree(home / DATA / "saves", Path(folder, "saves"))
        with Pilot("dice", home=Path(folder)) as pilot:
            return pilot.match.think()[0]


def main(home):
    PICTURES.mkdir(exist_ok=True)
    leave_games_in_progress(home)
    frames = []
    with camera(COMMAND, home) as xterm:
        for number, (keys, seconds, still) in enumerate(tour(home)):
            xterm.press(keys, wait=2.5)
            path = PICTURES / f"{still}.png" if still else home / f"{number}.png"
            frames += ["-delay", f"{seconds * 100:.0f}", xterm.snap(path)]
    subprocess.run(["convert", *frames, "-layers", "Optimize", PICTURES / "tour.gif"], check=True)


if __name__ == "__main__":
    with TemporaryDirectory() as name:
        main(Path(name))
