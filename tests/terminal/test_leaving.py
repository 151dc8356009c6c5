"""Every way out leaves the game saved and the terminal as it was."""

import os
import shlex
import signal

import pytest

from retrogames.headless import start as headless
from tests.terminal.helpers import DICE, UNRULY, is_restored, is_taken, saved, wait_for_picture
from tests.terminal.unruly import Unruly
from tests.tools.pty_session import RETROGAMES


def roll(session):
    match = headless("dice", 1)
    session.wait_for(match.status.message)
    session.send("r")
    match.play("roll")
    session.wait_for(match.status.message)
    assert is_taken(session)
    return session


@pytest.mark.parametrize(
    ("way", "status"),
    [
        ("q", 0),
        ("\x11\r", 0),
        ("\x03", 130),
        ("\x1c", 131),
        (signal.SIGTERM, 143),
        (signal.SIGHUP, 129),
    ],
    ids=["q", "ctrl+q", "ctrl+c", "ctrl+backslash", "SIGTERM", "SIGHUP"],
)
def test_the_game_is_saved_and_the_terminal_restored(start, way, status):
    session = roll(start(DICE))
    session.send(way) if isinstance(way, str) else os.kill(session.pid, way)
    assert session.wait() == status
    assert is_restored(session)
    assert b"Traceback" not in session.output
    assert saved(session, "dice").history == ["roll"]


@pytest.mark.parametrize("trap", ["trap '' HUP", ":"], ids=["SIGHUP ignored", "SIGHUP"])
def test_a_closed_terminal_ends_the_program(start, trap):
    session = roll(start(["sh", "-c", f'{trap}; exec "$@" 2>errors', "sh", *DICE]))
    session.hang_up()
    assert session.wait() == 129
    assert (session.home / "errors").read_text() == ""
    assert saved(session, "dice").history == ["roll"]


def provoke(start, misdeed):
    """The unruly game, one move in and doing its worst."""
    session = start(UNRULY, UNRULY=misdeed)
    session.wait_for("count 0.")
    session.send("1")
    session.wait_for("count 1.")
    session.send("1" if misdeed.startswith("play") else "h")
    if "crash" not in misdeed:
        session.wait_for(lambda _: (session.home / "misbehaving").exists())
    return session


def test_a_crash_is_reported_on_the_restored_terminal(start):
    session = provoke(start, "play crash")
    assert session.wait() == 1
    assert is_restored(session)
    assert b"past every guard" in session.output.rpartition(b"\x1b[?1049l")[2]
    assert saved(session, Unruly()).played == 1


@pytest.mark.parametrize(
    "misdeed",
    ["play hang", "draw hang", "think hang", "play swallow", "draw swallow_once", "think swallow"],
)
def test_one_ctrl_c_ends_a_plugin_that_hangs(start, misdeed):
    session = provoke(start, misdeed)
    session.send("\x03")
    assert session.wait() == 130
    assert is_restored(session)
    assert b"Traceback" not in session.output
    assert saved(session, Unruly()).played == 1


def test_a_second_copy_is_refused_and_a_killed_one_leaves_no_lock(start):
    first = roll(start(DICE))
    second = start([*RETROGAMES, "play", "dice"])
    second.wait_for("already running")
    os.kill(first.pid, signal.SIGKILL)
    first.wait()
    third = start([*RETROGAMES, "play", "dice"])
    match = headless("dice", 1)
    match.play("roll")
    third.wait_for(match.status.message)
    assert "already running" not in third.screen


@pytest.fixture
def stopped(start):
    """A shell with job control, and Dice stopped in it by Ctrl-Z."""
    shell = start(["sh", "-i"], PS1="ready>")
    shell.wait_for("ready>")
    shell.first_modes = shell.modes
    shell.send(f"{shlex.join(DICE)}\n")
    roll(shell).send("\x1a")
    shell.wait_for(lambda _: shell.output.count(b"ready>") == 2)
    assert is_restored(shell)
    return shell


def test_fg_brings_back_the_whole_screen_at_its_new_size(stopped, pilot):
    twin = pilot("dice", seed=1, screen=(90, 30))
    twin.press("r")
    stopped.resize(90, 30)
    for prompts in (3, 4):
        stopped.send("fg\n")
        wait_for_picture(stopped, twin)
        assert is_taken(stopped)
        stopped.send("\x1a" if prompts == 3 else "\x03")
        stopped.wait_for(lambda _, count=prompts: stopped.output.count(b"ready>") == count)
        assert is_restored(stopped)


def test_a_stopped_game_leaves_the_terminal_alone_until_it_is_killed(stopped):
    before = len(stopped.output)
    until = "until jobs >state; grep -q {} state; do sleep 0.1; done\n".format
    stopped.send(f"bg; {until('tty')}kill %1; bg; {until('143')}")
    stopped.send("echo all $((1 + 1)) done\n")
    stopped.wait_for("all 2 done")
    assert b"\x1b[?1002h" not in stopped.output[before:]
    assert is_restored(stopped)
