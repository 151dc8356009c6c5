"""What the pty tests share."""

import re
import sys
from pathlib import Path

from retrogames.testing import Pilot
from tests.tools.pty_session import RETROGAMES

DICE = [*RETROGAMES, "play", "dice", "--seed", "1"]
DEAD_END = [*RETROGAMES, "play", "deadend", "--seed", "1"]
UNRULY = [*RETROGAMES, "play", Path(__file__).with_name("unruly.py")]
ECHO = [sys.executable, "-m", "tests.terminal.echo"]
ROOT = Path(__file__).parents[2]

MOUSE_AND_PASTE = {1002, 1006, 2004}
SECOND_SCREEN, CURSOR = 1049, 25


def on_the_linux_console(text):
    """Whether Debian's Fixed, Terminus and VGA fonts all have it, in both Lat15 and Uni2."""
    return re.fullmatch("[\n -~\xa0-\xff‐-―‘-‚“-„•…‼€™←↑→↓−∞≈≠≡≤≥─-╿█░▒■▲▶▼◀●♦]*", text)


def private_modes(output):
    """Each mode that the output has switched, and whether it is now on."""
    switches = re.findall(rb"\x1b\[\?([\d;]+)([hl])", output)
    return {int(mode): how == b"h" for modes, how in switches for mode in modes.split(b";")}


def is_taken(session):
    modes = private_modes(session.output)
    on = all(modes.get(mode) for mode in (*MOUSE_AND_PASTE, SECOND_SCREEN))
    return on and not modes[CURSOR] and session.modes != session.first_modes


def is_restored(session):
    modes = private_modes(session.output)
    off = not any(modes[mode] for mode in (*MOUSE_AND_PASTE, SECOND_SCREEN))
    return off and modes[CURSOR] and session.modes == session.first_modes


def saved(session, game, games=None):
    """The match that the next start would resume."""
    with Pilot(game, home=next(session.home.rglob("saves")).parent, games=games) as pilot:
        return pilot.match


def wait_for_picture(session, pilot):
    """Until the terminal shows every character that the application means it to."""
    pilot.advance(5)
    wanted = "\n".join(pilot.lines)

    def the_picture(screen):
        return screen == wanted

    the_picture.__name__ = f"\n{wanted}\nbut saw"
    session.wait_for(the_picture)
