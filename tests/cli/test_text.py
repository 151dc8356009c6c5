"""Play by plain lines, through the real command."""

import json
import os
import signal
import subprocess
import sys
import time
from functools import partial

import pytest

from retrogames.headless import start
from tests.tools.race import BLOCKS, SOURCE


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("dice", {}),
        ("deadend", {"players": "Ann,Bo"}),
        ("deadend", {"mode": "solitaire"}),
        ("minesweeper", {}),
        ("freecell", {}),
    ],
)
def test_every_bundled_game_can_be_played_to_its_end(run, game, options):
    match = start(game, seed=3, **options)
    while not match.over:
        match.play(match.think())
    flags = " ".join(f"--{name}={value}" for name, value in options.items())
    lines = ["board", "moves", "hint", "nonsense", *map(str.upper, match.history), "review"]
    done = run(f"text {game} --seed 3 {flags}", input="\r\n".join(lines))
    assert (done.returncode, done.stderr) == (0, "")
    assert "Not ranked: hint, seed" in done.stdout and "Hint: " in done.stdout
    assert done.stdout.isascii() and done.stdout.replace("\n", "").isprintable()


def test_it_shares_its_saves_and_the_end_of_input_leaves(run, pilot, tmp_path):
    assert run("text dice --seed 6", input="1\n5\nundo\nredo").returncode == 0
    home = tmp_path / ".local/share/retrogames"
    with pilot("dice", home=home) as dice:
        assert dice.match.history == ["1"]
        refused = run("text dice")
        dice.press("2")
    assert refused.returncode == 2 and "already running" in refused.stderr
    run("text dice", input="roll\nquit\nroll\n")
    assert json.loads((home / "saves/dice/current.json").read_text())["moves"] == ["1", "2", "roll"]


def test_a_refusal_gives_its_reason_and_play_goes_on(run):
    said = run("text dice --seed 6", input="5\n1\nundo\n").stdout
    assert said.index("Check your arithmetic") < said.index("Back to move 0.")


def test_a_plugin_that_says_nothing_about_itself_still_works(run, tmp_path):
    (tmp_path / "race.py").write_text(SOURCE)
    said = run("text race.py --goal 5", input="moves\n4\n1\n3\n2\n1\nhelp\n").stdout
    for words in ("0 of 5", "[Add 1]", "Moves: 1, 2, 3.", "not a legal move: 4", "Computer played"):
        assert words in said
    assert "Player wins!" in said and "redo: play it again." in said


def test_a_real_time_game_steps_once_for_each_line(run, tmp_path):
    watch = next(block for block in BLOCKS if "class Stopwatch" in block)
    source = SOURCE.replace("[Race()]", "[Stopwatch()]")
    (tmp_path / "watch.py").write_text(f"from dataclasses import replace\n{source}\n{watch}")
    said = run("text watch.py --goal 5", input="\n" * 5 + "stop\n").stdout
    assert "4 of 5" in said and "6 of 5" not in said and "You win!" in said


def test_secrets_are_kept_between_people(run, tmp_path):
    blind = next(block for block in BLOCKS if "class Blind" in block)
    (tmp_path / "blind.py").write_text(f"{SOURCE.replace('[Race()]', '[Blind()]')}\n{blind}")
    said = run("text blind.py --players Ann,Bo --seed 1", input="\n1\nboard\n").stdout
    assert said.splitlines()[-3:-1] == ["Bo is next. Press Enter when ready.", "1 of ?"]


def test_what_a_plugin_prints_stays_off_the_line(run, tmp_path):
    noisy = SOURCE.replace(
        "        return Count(0,", "        print('\\x1b[2J')\n        return Count(0,"
    )
    (tmp_path / "race.py").write_text(noisy)
    assert "\x1b" not in run("text race.py").stdout


def test_a_home_that_cannot_be_written_is_an_error(run, tmp_path):
    (tmp_path / ".local").write_text("a file")
    done = run("text dice", input="roll\n")
    assert done.returncode == 1 and "could not be saved" in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="no such signals")
@pytest.mark.parametrize("ending", ["SIGINT", "SIGTERM"])
def test_being_stopped_does_not_give_the_time_back(tmp_path, ending):
    command = [sys.executable, "-m", "retrogames", "text", "minesweeper", "--seed", "1"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    default = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(
        command, env={"HOME": str(tmp_path)}, preexec_fn=default, **pipes
    ) as game:
        game.stdin.write(b"a1\nhelp\n")
        game.stdin.flush()
        while b"For the rules" not in game.stdout.readline():
            assert game.poll() is None
        time.sleep(0.5)
        game.send_signal(signal.Signals[ending])
        assert game.wait() == 130
    assert json.loads(next(tmp_path.rglob("current.json")).read_text())["elapsed"] > 0.1


def test_it_ends_when_nobody_reads(run, tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    assert run("text dice --seed 1", input="roll\n", stdout=writer).returncode == 0
    os.close(writer)
    assert json.loads(next(tmp_path.rglob("current.json")).read_text())["moves"] == []
