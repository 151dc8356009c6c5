"""Two terminals at once, on real files: a fake disk grants every lock."""

import signal
import subprocess
import sys

from tests.storage.playing import dice, load, shelf
from tests.tools import kills
from tests.tools.pty_session import RETROGAMES, Session

WRITER = """
import sys
from pathlib import Path
from retrogames.storage.folders import Folders
from retrogames.storage.labels import GameFolder
from retrogames.storage.scores import Result, Scores
from retrogames.storage.settings import Settings

folders, name = Folders(Path(sys.argv[1])), sys.argv[2]
scores = Scores(GameFolder(folders, "dice", "Dice", ""), folders.sync, sys.exit)
settings = Settings(folders, (), sys.exit)
print(flush=True)
sys.stdin.read()
for n in range(25):
    scores.enter(Result(f"{name}{n}", name, "1994-01-01", n, True, n))
    settings.change("games", {f"{name}{n}": {"size": n}})
"""


def test_scores_and_settings_written_by_both_are_both_kept(tmp_path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    ann, bo = (
        subprocess.Popen([sys.executable, "-c", WRITER, tmp_path, name], **pipes)
        for name in ("Ann", "Bo")
    )
    with ann, bo:
        for writer in (ann, bo):
            writer.stdout.readline()
        for writer in (ann, bo):  # Both are ready; this starts them together.
            writer.stdin.close()
    assert (ann.returncode, bo.returncode) == (0, 0)
    written = sorted(f"{name}{n}" for name in ("Ann", "Bo") for n in range(25))
    assert sorted(each["id"] for each in load(tmp_path / "scores/dice.json")["results"]) == written
    assert sorted(load(tmp_path / "settings.json")["games"]) == written


def test_one_desktop_does_not_put_back_what_another_changed(pilot, tmp_path):
    first, second = pilot(), pilot()
    first.press("alt+o", "s")
    second.press("alt+o", "a")
    assert load(tmp_path / "settings.json")["desktop"] == {"sound": False, "animation": False}


def test_a_game_is_open_in_one_copy_at_a_time(pilot, boxes):
    first = dice(pilot)
    pilot("dice", seed=2)
    assert boxes == ["Dice is already running. Only one copy can run at a time."]
    assert pilot("deadend", seed=2).match.seed == 2
    first.close()
    assert pilot("dice").match.played == 3


def test_a_killed_copy_leaves_no_lock_and_new_keeps_its_game(pilot, tmp_path, boxes):
    home, env = tmp_path / "data/retrogames", {"XDG_DATA_HOME": str(tmp_path / "data")}
    with Session([*RETROGAMES, "play", "dice", "--seed", "1"], tmp_path, env=env) as session:
        session.wait_for("Game #1")
        session.send("r")
        session.wait_for("Total 9")
        pilot("dice", home=home)
        assert "already running" in boxes[0]
    assert session.wait() == -signal.SIGKILL
    with Session([*RETROGAMES, "play", "dice", "--new"], tmp_path, env=env) as session:
        session.wait_for("Earlier Games")
    assert [game["moves"] for game in shelf(home=home)] == [["roll"]]


def test_a_few_kills_at_random_moments_lose_nothing():
    tally = kills.kill(4)
    assert (tally["kills"], tally["lost"], tally["damaged"]) == (4, 0, 0)
