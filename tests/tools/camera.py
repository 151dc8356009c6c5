"""A command in a real xterm on a virtual screen, worked by xdotool and photographed."""

import os
import subprocess
import time
from contextlib import contextmanager

FONT = ["-fa", "DejaVu Sans Mono", "-fs", "12"]
SETTLE = 0.25  # xterm does not say when it has drawn.


@contextmanager
def running(argv, **how):
    with subprocess.Popen(argv, **how) as process:
        try:
            yield process
        finally:
            process.terminate()


class Camera:
    def __init__(self, env, size):
        self._env = env
        self._window = self._run("xdotool", "search", "--sync", "--onlyvisible", "--class", "xterm")
        pixels = self._run("xdotool", "getwindowgeometry", self._window).split()[-1].split("x")
        self._cell = [int(length) // cells for length, cells in zip(pixels, size, strict=True)]
        self._point(0, 0)  # With no window manager, keys go where the pointer is.
        time.sleep(1)

    def _run(self, *argv):
        return subprocess.check_output(argv, env=self._env, text=True, timeout=30).strip()

    def _point(self, *place):
        pixels = (str(at * cell + cell // 2) for at, cell in zip(place, self._cell, strict=True))
        self._run("xdotool", "mousemove", *pixels)

    def press(self, keys, wait=SETTLE):
        """Keys by their X names, with spaces between."""
        self._run("xdotool", "key", "--delay", "50", *keys.split())
        time.sleep(wait)

    def click(self, x, y, times=1):
        self._point(x, y)
        self._run("xdotool", "click", "--repeat", str(times), "--delay", "50", "1")
        time.sleep(SETTLE)

    def drag(self, start, end):
        for place, button in ((start, "mousedown"), (end, "mouseup")):
            self._point(*place)
            self._run("xdotool", button, "1")
        time.sleep(SETTLE)

    def snap(self, path):
        self._run("import", "-silent", "-window", self._window, "-strip", str(path))
        return path


@contextmanager
def camera(argv, home, size=(80, 24), term="xterm-256color", **env):
    screen = ["Xvfb", "-displayfd", "1", "-screen", "0", "2100x1300x24", "-nolisten", "tcp"]
    with running(screen, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        display = f":{server.stdout.readline().strip()}"
        ours = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "LANG": "C.UTF-8",
            "DISPLAY": display,
        }
        geometry = f"{size[0]}x{size[1]}+0+0"
        xterm = ["xterm", *FONT, "-b", "0", "-bw", "0", "-tn", term, "-geometry", geometry]
        with running([*xterm, "-e", *argv], env=ours | env, cwd=home):
            yield Camera(ours, size)
