"""Keys, the mouse, pastes and junk, through a real terminal driver."""

import re
import shutil
import subprocess
import time

import pytest

from tests.terminal.helpers import DICE, ECHO, private_modes, saved, wait_for_picture
from tests.tools.pty_session import RETROGAMES

GESTURES = (
    "\x1b[<0;251;5M\x1b[<32;260;6M\x1b[<0;260;6m\x1b[<64;290;7M\x1b[<65;290;7M",
    "<press@250,4 drag@259,5 release@259,5 wheel_up@289,6 wheel_down@289,6>",
)


@pytest.fixture
def echo(start):
    session = start(ECHO, size=(300, 10))
    session.wait_for("<>")
    return session


def test_the_mouse_works_past_column_223(echo):
    echo.send(GESTURES[0])
    echo.wait_for(GESTURES[1])


@pytest.mark.skipif(not shutil.which("tmux"), reason="needs tmux")
def test_the_mouse_works_in_tmux(start):
    tmux = ["tmux", "-S", "socket", "-f", "/dev/null"]
    session = start([*tmux, "new-session", *ECHO], size=(300, 10))
    try:
        session.wait_for("<>")
        session.wait_for(lambda _: private_modes(session.output).get(1002))
        session.send(GESTURES[0])
        session.wait_for(GESTURES[1])
    finally:
        subprocess.run([*tmux, "kill-server"], cwd=session.home, timeout=30)


def test_a_window_is_dragged_past_column_223(start):
    session = start(DICE, size=(300, 30))
    x, y = session.find("Dice")
    session.send(f"\x1b[<0;{x + 1};{y + 1}M\x1b[<32;231;{y + 1}M\x1b[<0;231;{y + 1}m")
    session.wait_for(lambda screen: screen.split("\n")[y].find("Dice") == 230)


def test_esc_needs_no_second_key(echo):
    echo.send("\x1b")
    echo.wait_for("<esc>")
    echo.send("f\x1bf")
    echo.wait_for("<esc f alt+f>")


def test_a_sequence_split_across_reads_is_one_key(echo):
    for count, (head, tail) in enumerate([(b"\x1b[", b"A"), (b"\x1b[<0;1", b"2;3M")], 1):
        echo.send(b"." + head)
        echo.wait_for(f"heard {2 * count - 1} ")  # The head has been read.
        echo.send(tail)
    echo.wait_for("<. up . press@11,2>")


def test_the_right_and_middle_buttons(echo):
    echo.send("\x1b[<2;1;1M\x1b[<34;2;1M\x1b[<2;2;1m\x1b[<1;3;1M")
    echo.wait_for("<right-press@0,0 right-drag@1,0 right-release@1,0 middle-press@2,0>")


@pytest.mark.parametrize("env", [{"SSH_CONNECTION": "a link"}, {"ESCDELAY": "5000"}], ids=str)
def test_on_a_slow_link_a_split_arrow_is_one_key(start, env):
    session = start(ECHO, **env)
    session.wait_for("<>")
    session.send(".")
    session.wait_for("<.>")
    session.send("\x1b")
    time.sleep(0.05)
    session.send("[B")
    session.wait_for("<. down>")


def test_a_late_tail_presses_no_key(echo):
    echo.send("\x1b")
    echo.wait_for("<esc>")
    echo.send("[Bx")
    echo.wait_for("<esc x>")


@pytest.mark.parametrize(
    ("term", "sent", "heard"),
    [
        ("rxvt-unicode", "\x1b\x1b[14~\x1b[17^\x1b\x1b[A\x1bOd", "alt+f4 ctrl+f6 alt+up ctrl+left"),
        ("rxvt-unicode", "\x1b[a\x1b[7$\x1b[8@", "shift+up shift+home ctrl+shift+end"),
        ("linux", "\x1b\t\x1b[[B", "shift+tab f2"),
        ("xterm", "к\x1bк", "к alt+r"),
    ],
    ids=["urxvt", "urxvt's Shift", "the Linux console", "a Russian layout"],
)
def test_other_keyboards(start, term, sent, heard):
    session = start(ECHO, TERM=term)
    session.wait_for("<>")
    session.send(sent)
    session.wait_for(f"<{heard}>")


def test_dice_is_played_and_left_on_a_russian_layout(start):
    session = start(DICE)
    session.wait_for("Roll")
    session.send("кй")
    assert session.wait() == 0
    assert saved(session, "dice").history == ["roll"]


def test_the_terminal_driver_keeps_no_key_for_itself(echo):
    echo.send("\x13\x11\x0f\x16\r")
    echo.wait_for("<ctrl+s ctrl+q ctrl+o ctrl+v enter>")


def test_junk_is_ignored(echo):
    echo.send(b"a\xff\xc3\xe2\x82\x00\x1b[?1;2c\x1b[99~\x1b]11;rgb:1/2/3\x07\x1bP1$r0m\x1b\\b")
    echo.wait_for("<a b>")


def test_a_large_paste_presses_no_buttons(start, pilot):
    session, twin = start(DICE), pilot("dice", seed=1)
    session.wait_for("Roll")
    session.send("\x1b[200~" + "123456789 r\rq\x1b[A" * 50_000 + "\x1b[201~r")
    twin.press("r")
    wait_for_picture(session, twin)
    session.send("q")
    assert session.wait() == 0
    assert saved(session, "dice").history == ["roll"]


def test_a_held_key_builds_no_backlog(echo):
    echo.send("\x1b[B" * 5000)
    frames = echo.wait_for(lambda screen: re.search(r"heard 5000 in (\d+) frames", screen))
    assert int(frames[1]) < 100


def test_read_takes_its_text_from_a_pipe_and_its_keys_from_the_terminal(start):
    session = start(["sh", "-c", 'seq -f "line %g." 500 | "$@" read -', "sh", *RETROGAMES])
    session.wait_for("line 1.")
    session.send("\x1b[F")
    session.wait_for("line 500.")
    session.send("\x17")
    assert session.wait() == 0
    assert session.modes == session.first_modes
