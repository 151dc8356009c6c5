"""The floor: import the three libraries, scan the entry points, and paint a grid on each key."""

import curses
from importlib.metadata import entry_points

import platformdirs
import pluggy


def main(window):
    at = 0
    while True:
        for y in range(20):
            window.addstr(y, 0, "".join("#" if (x, y) == (at % 70, 9) else "." for x in range(70)))
        window.addstr(21, 0, "ready")
        window.getch()
        at += 1


pluggy.PluginManager("floor")
platformdirs.user_data_dir("floor")
entry_points(group="retrogames")
curses.wrapper(main)
