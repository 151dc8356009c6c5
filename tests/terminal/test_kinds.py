"""Kinds of terminal, of colour and of locale."""

import re
import subprocess
import sys

import pytest

from retrogames.headless import start as headless
from tests.terminal.helpers import (
    DEAD_END,
    DICE,
    ECHO,
    MOUSE_AND_PASTE,
    on_the_linux_console,
    private_modes,
    saved,
)
from tests.tools.pty_session import RETROGAMES

SIX = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]


def colours_sent(output):
    if re.search(rb"\x1b\[[\d;]*48;5;", output):
        return 256
    return 8 if re.search(rb"\x1b\[(\d+;)*[34][0-7][;m]", output) else 0


@pytest.mark.parametrize(
    ("term", "colours", "frame"),
    [
        ("xterm", 8, "▔"),
        ("xterm-256color", 256, "▔"),
        ("xterm-direct", 256, "▔"),
        ("screen", 8, "▔"),
        ("tmux-256color", 256, "▔"),
        ("linux", 8, "┌"),
        ("vt100", 0, "┌"),
        ("xterm-not-in-terminfo", 256, "▔"),
    ],
)
def test_it_plays_with_the_best_look_there_is(start, term, colours, frame):
    match, session = headless("dice", 1), start(DICE, TERM=term)
    session.wait_for(match.status.message)
    session.send(move := match.moves()[0])
    match.play(move)
    session.wait_for(match.status.message)
    assert frame in session.screen
    assert ("▔" in session.screen) == (frame == "▔")
    session.send("q")
    assert session.wait() == 0
    assert colours_sent(session.output) == colours
    assert session.modes == session.first_modes
    assert not any(private_modes(session.output)[mode] for mode in MOUSE_AND_PASTE)


@pytest.mark.parametrize(("term", "reason"), [("dumb", b"'dumb' cannot"), (None, b"set TERM")])
def test_a_terminal_that_cannot_do_gets_one_line(start, term, reason):
    session = start(RETROGAMES, TERM=term)
    assert session.wait() == 2
    assert reason in session.output
    assert session.output.count(b"\n") == 1
    assert b"\x1b" not in session.output


def test_no_terminal_gets_one_line(tmp_path):
    env = {"HOME": str(tmp_path), "TERM": "xterm"}
    done = subprocess.run(DICE, input=b"", capture_output=True, env=env, timeout=60)
    assert (done.returncode, done.stdout, done.stderr.count(b"\n")) == (2, b"", 1)
    assert b"needs a terminal" in done.stderr


def test_the_linux_console_shows_accelerators_without_underlines(start):
    session = start(DICE, TERM="linux")
    x, y = session.find("Play")
    assert session.cells[y][x].fg != session.cells[y][x + 1].fg


@pytest.mark.parametrize("command", [RETROGAMES, DICE, DEAD_END], ids=["desktop", "dice", "board"])
def test_the_linux_console_gets_only_what_its_fonts_have(start, command):
    session = start(command, TERM="linux")
    session.wait_for("F1=Help")
    assert on_the_linux_console(session.screen)
    assert not session.screen.isascii()


@pytest.mark.parametrize(("column", "top"), [(3, "┌────"), (5, "+----")], ids=["narrow", "wide"])
def test_a_terminal_that_draws_lines_wide_gets_ascii(start, column, top):
    session = start([*ECHO, "lines"])
    session.wait_for("┌────")  # The start has not waited for the answer.
    assert b"\x1b[6n" in session.output.partition(b"\x1b[?1049h")[2]
    session.send(f"\x1b[2;{column}Rx")
    session.wait_for(lambda screen: "<x>" in screen and top in screen)


@pytest.mark.parametrize(("version", "repeats"), [((6, 0, 20150808), False), ((6, 4, 0), True)])
def test_apples_ncurses_is_never_left_to_repeat_a_character(start, version, repeats):
    """It would send only the low byte. Here ncurses is merely said to be Apple's."""
    pretend = f"import curses, runpy; curses.ncurses_version = {version}"
    run = "runpy.run_module('tests.terminal.echo', run_name='__main__')"
    session = start([sys.executable, "-c", f"{pretend}; {run}", "rule"], LC_ALL="C")
    session.wait_for("=" * 40)
    assert colours_sent(session.output) == 256
    assert bool(re.search(rb"\x1b\[\d+b", session.output)) == repeats


def six_players(start, **env):
    """A board on which each has placed two arrows."""
    session = start([*DEAD_END, "--players", ",".join(SIX), "--size", "8"], **env)
    session.wait_for("Flo")
    session.send("\t" + "\r" * 12)
    session.wait_for(lambda screen: "12 of 288" in screen and "your move" in screen)
    session.wait_for("Choose a lit lane")  # The last row, since a paint may arrive in parts.
    return session


def tagged_arrows(session, tags):
    """A cell of the board for each player's number."""

    def six_arrows(_):
        board = [cell for row in session.cells[3:-1] for cell in row[1:61]]
        found = {cell.data: cell for cell in board if cell.data in tags}
        return len(found) == 6 and list(found.values())

    return session.wait_for(six_arrows)


def test_six_players_have_six_of_the_eight_colours(start):
    tags = tagged_arrows(six_players(start, TERM="xterm"), "₁₂₃₄₅₆")
    assert all(tag.fg != tag.bg for tag in tags)
    assert len({tag.fg if tag.bg == "black" else tag.bg for tag in tags}) == 6


def test_with_no_color_six_players_are_told_apart_by_number(start):
    session = six_players(start, NO_COLOR="1")
    tagged_arrows(session, "₁₂₃₄₅₆")
    assert colours_sent(session.output) == 0


@pytest.mark.parametrize("term", ["xterm", "xterm-256color"])
def test_nothing_is_left_to_the_users_own_colours(start, term):
    """So a light background looks the same as a dark one."""
    session = start(RETROGAMES, TERM=term)
    session.wait_for("Ctrl+Q")
    inked = [cell for row in session.cells for cell in row if cell.data != " "]
    assert all("default" not in (cell.fg, cell.bg) for cell in inked)
    assert b"\x1b]104" not in session.output, "the user's palette is left alone"


@pytest.mark.parametrize(
    "env", [{"LC_ALL": "C"}, {"LC_ALL": "xx_XX.UTF-8"}, {"LANG": "xx_XX.ISO-8859-1"}], ids=str
)
def test_a_locale_without_unicode_gets_ascii(start, env):
    session = six_players(start, **env)
    tagged_arrows(session, "123456")
    assert "==>" in session.screen
    assert "?" not in session.screen
    assert session.output.isascii()


def test_names_are_typed_shown_and_saved_with_columns_aligned(start):
    names = ("Zoë", "测试", "🎲x", "Wolfeschlegelstein")
    session = start([*RETROGAMES, "play", "deadend"])
    session.wait_for("Continue")
    session.send("\r")
    session.wait_for("Start")
    _, top = session.find("Yellow")
    pitch = session.find("Cyan")[1] - top
    column, _ = session.find("Computer")
    for seat, name in enumerate(names):
        session.click(column + 11, top + pitch * seat)
        session.send("\x7f" * 20 + name)
    session.click(*session.find("Start"))
    session.wait_for("Filled")
    x, y = session.find("1 Zoë")

    def aligned(_):
        rows = session.cells[y : y + 5]  # The long name has a row to itself.
        shown = ["".join(cell.data for cell in row[x:]) for row in rows]
        named = all(name[:6] in line for name, line in zip(names, shown, strict=False))
        return named and all(row[-2].data == "0" for row in rows[:3] + rows[4:])

    session.wait_for(aligned)
    session.send("\x03")
    session.wait()
    assert saved(session, "deadend").players == names
