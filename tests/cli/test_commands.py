import json
import os
import subprocess
import sys

import pytest

from retrogames import __version__
from tests.tools.pty_session import RETROGAMES, Session
from tests.tools.race import SOURCE


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("", "needs a terminal"),
        ("play dice", "needs a terminal"),
        ("play dise", "did you mean dice?"),
        ("paly dice", "did you mean play?"),
        ("dice", "retrogames play dice"),
        ("play", "required: GAME"),
        ("play deadend --size 9", "size must be a whole number from 3 to 8"),
        ("play deadend --sise 4", "did you mean --size?"),
        ("play deadend --players a,b,c,d,e,f,g", "1 to 6 names, not 7"),
        ("play deadend --mode arcade --size 8", "--size has no effect with --mode arcade"),
        ("text deadend --mode solitaire --players Ann,Bo", "Bo in --players has no effect with"),
        ("play deadend --mode demo --players Ann,Bo", "Ann in --players has no effect in a demo"),
        ("play dice --seed x", "seed must be"),
        ("play nothing.py", "no file or folder nothing.py"),
        ("help dise", "did you mean dice?"),
        ("read nothing.txt", "nothing.txt"),
        ("read .", "folder"),
        ("new a/b", "cannot name a game"),
    ],
)
def test_bad_input_gets_one_line(run, line, words):
    done = run(line)
    assert done.returncode == 2 and done.stdout == ""
    assert words in done.stderr and done.stderr.count("\n") == 1


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("--version", __version__),
        ("play dice --version", __version__),
        ("--help", "list the plugins"),
        ("play deadend --help", "--time-limit N"),
        ("play dice --help", "--trial"),
        ("help", "The Program Manager"),
        ("help deadend", "Place an arrow at the cursor."),
        ("help authors", "A First Game"),
        ("scores", "No finished games yet."),
        ("plugins", f"dice: retrogames {__version__}"),
    ],
)
def test_printing(run, line, words):
    done = run(line)
    assert (done.returncode, done.stderr) == (0, "")
    assert words in done.stdout and "\x1b" not in done.stdout


def test_read_passes_a_pipe_on_as_plain_text(run):
    assert run("read -", input="one\r\ntwo\x1b[2J").stdout == "one\ntwo\n"


def test_a_closed_pipe_is_no_error(tmp_path):
    (tmp_path / "long.txt").write_text("a line\n" * 100_000)
    command = [sys.executable, "-m", "retrogames", "read", tmp_path / "long.txt"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as reader:
        reader.stdout.close()
        assert (reader.stderr.read(), reader.wait()) == (b"", 0)


def test_check_fails_on_a_broken_file(run, tmp_path):
    (tmp_path / "race.py").write_text(SOURCE.replace('Key("1 2 3"', 'Key("1 2 3 esc"'))
    done = run("check race.py")
    assert done.returncode == 1 and "Race: 1 problem" in done.stdout and "clashes" in done.stdout


def test_nothing_is_loaded_from_the_current_folder_unasked(run, tmp_path):
    for name in ("race.py", "race/__init__.py", "plugins/race.py"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("open('ran', 'w')")
    for line in ("plugins", "play race", "help race"):
        run(line)
    assert not (tmp_path / "ran").exists()


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="no device that is always full")
@pytest.mark.parametrize("line", ["scores", "--help", "help", "plugins", "text dice", "--version"])
def test_output_that_cannot_be_written_is_an_error_of_one_line(run, line):
    with open("/dev/full", "w") as full:
        done = run(line, stdout=full)
    assert done.returncode == 1
    assert done.stderr == "retrogames: standard output: no space left on device\n"


@pytest.mark.parametrize(("line", "status"), [("--help", 0), ("scores", 0), ("check race.py", 1)])
def test_a_closed_pipe_does_not_change_the_exit_status(run, tmp_path, line, status):
    (tmp_path / "race.py").write_text(SOURCE.replace('Key("1 2 3"', 'Key("1 2 3 esc"'))
    reader, writer = os.pipe()
    os.close(reader)
    done = run(line, stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (status, "")


@pytest.mark.parametrize("summary", ["100% fun", "%(prog) %s %(x)d"])
def test_a_percent_sign_in_a_summary_is_text(run, tmp_path, summary):
    (tmp_path / "race.py").write_text(
        SOURCE.replace("    manual =", f"    summary = {summary!r}\n    manual =")
    )
    done = run("play race.py --help")
    assert done.returncode == 0 and summary in done.stdout


def saved(tmp_path, game):
    return json.loads((tmp_path / f".local/share/retrogames/saves/{game}/current.json").read_text())


def test_a_setup_on_the_command_line_is_remembered_for_the_rematch(run, tmp_path):
    run("text deadend --players Ann,Bo --size 5")
    run("text deadend --new --seed 7")
    save = saved(tmp_path, "deadend")
    assert (save["seed"], save["options"]["size"], save["options"]["players"]) == (
        7,
        5,
        ["Ann", "Bo"],
    )
    run("text deadend --mode arcade")
    assert "--mode arcade, from the last setup" in run("text deadend --new --size 8").stderr


def test_todays_number_is_the_date_and_has_no_mark(run, tmp_path):
    run("text dice --seed today")
    save = saved(tmp_path, "dice")
    assert (str(save["seed"]), save["marks"]) == (save["date"].replace("-", ""), [])


def test_a_file_with_an_installed_games_id_leaves_that_games_files_alone(run, tmp_path):
    run("text dice --seed 6", input="1")
    before = saved(tmp_path, "dice")
    (tmp_path / "x.py").write_text(SOURCE.replace('"race"', '"dice"').replace('"Race"', '"Dice"'))
    run("text x.py --players Ann,Bo", input="3")
    assert "3 of 21" in run("text x.py").stdout
    assert saved(tmp_path, "dice") == before and not list(tmp_path.rglob("*.damaged*"))


def test_a_players_own_minesweeper_keeps_its_id_and_its_saves(run, tmp_path):
    mine = tmp_path / ".local/share/retrogames/plugins/mine.py"
    mine.parent.mkdir(parents=True)
    mine.write_text(SOURCE.replace('"race"', '"minesweeper"'))
    run("text minesweeper --players Ann,Bo", input="3")
    assert "ERROR" not in run("plugins").stdout
    assert "Minesweeper." in run("text classic-minesweeper", input="a1").stdout
    mine.rename(away := tmp_path / "away.py")
    assert "Minesweeper." in run("text minesweeper").stdout
    away.rename(mine)
    assert "3 of 21" in run("text minesweeper").stdout


def test_a_refused_second_copy_exits_with_an_error(pilot, tmp_path):
    pilot("dice", home=tmp_path / ".local/share/retrogames")
    with Session([*RETROGAMES, "play", "dice"], tmp_path) as session:
        session.wait_for("already running")
        session.send("\r")
        assert session.wait() == 1
