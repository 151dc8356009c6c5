"""Which description of a Unix terminal to use, and what it and the locale can show."""

import curses
import locale
import os
import sys
from contextlib import suppress

from retrogames.terminal.console import NoTerminal
from retrogames.terminal.glyphs import Font

assert sys.platform != "win32"

STAND_IN = "xterm-256color"
PLAIN_FONTS = ("linux", "cons", "vt1", "vt2", "vt3", "vt4", "vt5", "screen.linux")


def choose_description() -> None:
    """Set TERM to the entry that curses should load, or raise NoTerminal."""
    for pinned in ("LINES", "COLUMNS"):
        os.environ.pop(pinned, None)
    name = os.environ.get("TERM")
    if not name:
        raise NoTerminal(f"the terminal's type is not known; set TERM, for example to {STAND_IN}")
    # A direct-colour entry would read our colour numbers as shades of blue.
    for candidate in (STAND_IN, name) if "-direct" in name else (name, STAND_IN):
        with suppress(curses.error):
            curses.setupterm(candidate, 1)
            break
    else:
        raise NoTerminal(f"there is no terminfo entry for {name!r}, nor for {STAND_IN}")
    if not curses.tigetstr("cup"):
        raise NoTerminal(f"a terminal of type {name!r} cannot move its cursor")
    # Before 6.1, as on macOS, ncurses sends only a character's low byte to `rep`. screen's
    # entries have no `rep`, and ask for nothing that a terminal with it lacks.
    if curses.tigetstr("rep") and getattr(curses, "ncurses_version", (6, 1)) < (6, 1):
        candidate = "screen-256color" if curses.tigetnum("colors") >= 256 else "screen"
    os.environ["TERM"] = candidate


def font_of(term: str) -> Font:
    asked = os.environ.get("LANG", "").upper().replace("-", "")
    # Python turns the C locale into C.UTF-8. That is a fair guess, unless the user said otherwise.
    coerced = sys.flags.utf8_mode and os.environ.get("LC_CTYPE") == "C.UTF-8"
    if coerced and asked and "UTF8" not in asked:
        return Font.ASCII_ONLY
    if locale.nl_langinfo(locale.CODESET).upper() not in ("UTF-8", "UTF8"):
        return Font.ASCII_ONLY
    return Font.LINUX_CONSOLE if term.startswith(PLAIN_FONTS) else Font.FULL
