import subprocess
import sys

import pytest

from retrogames import __version__
from tests.tools.race import SOURCE


@pytest.fixture
def run(tmp_path):
    def run(line, **settings):
        command = [sys.executable, "-P", "-m", "retrogames", *line.split()]
        environment = {"HOME": str(tmp_path), "LANG": "C.UTF-8"}
        settings = {"capture_output": True, "input": "", "text": True} | settings
        return subprocess.run(command, cwd=tmp_path, env=environment, **settings)

    return run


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
    assert run("read -", input="one\r\ntwo\x1b[2J").stdout == "one\ntwo←[2J\n"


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
