"""What reaches the screen, and what a change of size does to it."""

import re
import time
from pathlib import Path

import pytest

from tests.terminal.echo import pair
from tests.terminal.helpers import DEAD_END, DICE, ECHO, UNRULY, wait_for_picture
from tests.tools.pty_session import RETROGAMES


def test_colour_pairs_are_dealt_afresh_and_never_wrap(start):
    session = start([*ECHO, "colours"])

    def inks(card, count):
        session.wait_for(f"card {card}")
        cells = [cell for row in session.cells[2:] for cell in row][:count]
        assert all(cell.data == "x" for cell in cells)
        return [(cell.fg, cell.bg) for cell in cells]

    def wanted(card, count):
        return [tuple(f"{colour:06x}" for colour in pair(card, at)) for at in range(count)]

    assert inks(0, 150) == wanted(0, 150)
    session.send("n")
    assert inks(1, 150) == wanted(1, 150)
    session.send("n")
    too_many = inks(2, 400)
    assert too_many[:150] == wanted(2, 150)
    assert all(fg != bg for fg, bg in too_many[255:])
    assert all(fg.isalpha() for fg, _ in too_many[255:]), "the plain colours stand in"


@pytest.mark.parametrize("term", ["xterm-256color", "linux"])
def test_the_bottom_right_cell_is_painted_and_nothing_scrolls(start, term):
    session = start([*ECHO, "corner"], TERM=term)
    for text in ("last", "cell", "测试"):
        assert session.find(text) == (76, 23)
        assert session.screen.startswith("heard")
        session.send("" if text == "测试" else "n")


def test_wide_characters_keep_their_columns(start):
    session = start([*ECHO, "wide"])
    assert session.find("测试ab|") == (0, 3)
    assert session.find(" x试ab|") == (0, 4)
    session.send("n")
    assert session.find("测x ab|") == (0, 4)
    assert session.find(" 测试🎲éq\u0301") == (0, 2)
    assert session.cells[2][20].data == "|"


def test_wide_characters_keep_their_columns_in_ascii(start):
    session = start([*ECHO, "wide"], LC_ALL="C")
    assert session.find("??????eq") == (0, 2)
    assert session.find("????ab|") == (0, 3)


def test_spacing_marks_keep_their_columns(start):
    session = start([*ECHO, "marks"])
    for start_of_name in ("किरण", "Zoë ", "கா"):
        assert session.find(start_of_name) == (0, 2)
        session.wait_for(lambda _: session.cells[2][20].data == "|")
        assert "x" not in session.screen
        session.send("" if start_of_name == "கா" else "n")


def test_the_cursor_rests_on_the_chosen_thing_or_the_status_line(start):
    session = start([*ECHO, "focus"])
    for place in ((0, 23), (10, 5), (20, 5)):
        session.wait_for(lambda _, place=place: session.cursor == place)
        session.send("n")


def test_the_cursor_follows_the_chosen_icon(start):
    session = start(RETROGAMES)
    session.wait_for("Ctrl+Q")
    first = session.wait_for(lambda _: session.cursor[1] < 23 and session.cursor)
    session.send("\x1b[C")
    session.wait_for(lambda _: session.cursor[0] > first[0] and session.cursor[1] == first[1])


def test_the_earlier_size_brings_back_the_very_same_screen(start, pilot):
    session, twin = start(DICE, LINES="10", COLUMNS="10"), pilot("dice", seed=1)
    for size in [(80, 24), (1, 1), (30, 5), (500, 150), (2, 150), (80, 24)]:
        session.resize(*size)
        twin.resize(*size)
        if size == (500, 150):  # Too many cells to compare at every glance.
            session.wait_for(lambda screen: "F1=Help" in "".join(screen.split("\n")[30:]))
        else:
            wait_for_picture(session, twin)
        assert ("Too small" in session.screen) == (size == (30, 5))


def test_a_storm_of_resizes_during_an_animation(start):
    session = start([*DEAD_END, "--players", "Ann,Bo"], size=(1, 1))
    session.wait_for(lambda _: b"\x1b[?2004h" in session.output)
    for step in range(60):
        session.resize(1 + step * 37 % 130, 1 + step * 11 % 45)
        session.read(0.005)
    session.resize(80, 24)
    session.send("\t")
    session.wait_for(lambda screen: "Ann, place" in screen and "F1=Help" in screen.split("\n")[23])


def test_clocks_stop_while_the_screen_is_too_small(start):
    def seconds_left(screen):
        return (found := re.search(r"Time 0:(\d\d)", screen)) and int(found[1])

    began = time.monotonic()
    session = start([*DEAD_END, "--players", "Ann", "--mode", "solitaire", "--time-limit", "59"])
    session.wait_for(seconds_left)
    session.resize(30, 5)
    session.wait_for("Too small")
    played = time.monotonic() - began
    time.sleep(2)
    back = time.monotonic()
    session.resize(80, 24)
    left = session.wait_for(seconds_left)
    assert 59 - left <= played + time.monotonic() - back


def test_ctrl_l_repaints_a_damaged_screen(start):
    session = start(ECHO)
    session.wait_for("<>")
    session.send("\x0c")
    session.wait_for(lambda _: session.output.count(b"frames.") == 2)


@pytest.mark.parametrize(("method", "key"), [("play", "1"), ("think", "h")])
def test_a_plugins_chatter_goes_to_the_log_and_not_the_screen(start, method, key):
    session = start(UNRULY, UNRULY=f"{method} chatter")
    session.wait_for("count 0.")
    session.send("1" + key)
    session.wait_for("count 2." if method == "play" else "Hint: 1")
    session.send("q")
    assert session.wait() == 0
    assert b"noise" not in session.output
    log = next(session.home.rglob("retrogames.log")).read_text()
    assert all(f"noise from {way}" in log for way in ("print", "stderr", "warnings", "logging"))


@pytest.mark.skipif(not Path("/proc/self/status").exists(), reason="needs /proc")
def test_a_still_screen_is_never_woken(start, pilot):
    session = start(DICE)
    wait_for_picture(session, pilot("dice", seed=1))

    def switches():
        status = Path(f"/proc/{session.pid}/status").read_text()
        return re.findall(r"(?m)^(?:State|\w*ctxt_switches):\s*(\S+)", status)

    def asleep_for_over_a_second(_):
        before = switches()
        time.sleep(1.1)
        return before[0] == "S" and switches() == before

    session.wait_for(asleep_for_over_a_second)
