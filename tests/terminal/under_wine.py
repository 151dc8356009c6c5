"""The Windows host, played in Wine's console on a pty. Only `make wine` runs this file."""

import os
from pathlib import Path

import pytest

from retrogames.headless import start as headless
from tests.terminal.helpers import ROOT
from tests.terminal.records import mouse, size

DRIVER = Path(__file__).with_name("windows_driver.py")
DICE = ("retrogames", "play", "dice")
SEEDED = (*DICE, "--seed", "1")


@pytest.fixture
def wine(start, tmp_path):
    def wine(*arguments, **env):
        home = f"Z:{tmp_path / 'home'}"
        env |= {name: os.environ[name] for name in ("WINEPREFIX", "WINEDEBUG")}
        env |= {"USERPROFILE": home, "WIN_PD_OVERRIDE_LOCAL_APPDATA": home}
        session = start(["wine", os.environ["WINDOWS_PYTHON"], DRIVER, *arguments], **env)
        session.wait_for(lambda _: session.modes != session.first_modes)  # Wine is listening.
        return session

    return wine


def inject(session, records):
    (session.home / "unfinished").write_bytes(records)
    (session.home / "unfinished").rename(session.home / "records")
    session.wait_for(lambda _: not (session.home / "records").exists())


def test_keys_and_the_mouse(wine):
    session = wine("tests.terminal.echo")
    session.wait_for("<>")
    session.send("aк\x1b[B\x1bOP\x1bf\x11\r\x1b[Z")
    session.wait_for("<a к down f1 alt+f ctrl+q enter shift+tab>")
    inject(session, mouse(5, 6, 1) + mouse(7, 6, 1, 1) + mouse(7, 6, 0))
    session.wait_for("press@5,6 drag@7,6 release@7,6>")


def test_a_new_size_is_painted(wine):
    """Only a smaller one: Wine's console will not grow past the size at which it started."""
    session = wine("tests.terminal.echo", "corner")
    assert session.find("last") == (76, 23)
    inject(session, size(70, 20))
    session.wait_for(lambda screen: screen.split("\n")[19].startswith("last", 66))


def test_red_is_red_and_blue_is_blue(wine):
    session = wine("tests.terminal.echo", "red_on_blue")
    x, y = session.find("red on blue")
    assert (session.cells[y][x].fg, session.cells[y][x].bg) == ("red", "blue")


def test_dice_is_played_left_resumed_and_finished(wine):
    match, session = headless("dice", 1), wine(*SEEDED)
    session.wait_for(match.status.message)
    x, y = session.find("Roll ")
    inject(session, mouse(x, y, 1) + mouse(x, y, 0))
    match.play("roll")
    session.wait_for(match.status.message)
    session.send("\x03")
    assert session.wait() == 130
    assert list(session.home.rglob("saves/**/*.json"))
    session = wine(*DICE)
    session.wait_for(match.status.message)
    while not match.over:
        match.play(move := match.moves()[0])
        session.send(move[0])
    session.wait_for(match.status.message[:30])
    session.wait_for(lambda _: any(session.home.rglob("scores/*.json")))


def test_a_second_copy_is_refused_and_the_first_leaves_cleanly(wine):
    first = wine(*SEEDED)
    first.wait_for("Roll")
    wine(*DICE).wait_for("already running")
    first.send("q")
    assert first.wait() == 0
    assert b"Traceback" not in first.output


def test_ctrl_c_ends_a_plugin_that_hangs(wine):
    session = wine("retrogames", "play", ROOT / "tests/terminal/unruly.py", UNRULY="play hang")
    session.wait_for("count 0.")
    session.send("1")
    session.wait_for("count 1.")
    session.send("1\x03")
    assert session.wait() == 130


def test_read_takes_its_keys_from_the_console_after_a_pipe(wine):
    session = wine("retrogames", "read", "-", PIPED="".join(f"line {n}.\n" for n in range(1, 101)))
    session.wait_for("line 1.")
    session.send("\x1b[F")
    session.wait_for("line 100.")
