"""Any command on a real pseudo-terminal, with its screen read through pyte."""

import fcntl
import os
import select
import signal
import struct
import subprocess
import sys
import termios
import time
import unicodedata
from contextlib import suppress
from functools import cache

import pyte
from wcwidth import wcwidth

RETROGAMES = [sys.executable, "-m", "retrogames"]
TIMEOUT = 30  # Only a failing test waits this long.
GLANCE = 0.02  # Between looks at a condition that no output announces.


def _columns(char):
    """As the C library and terminals count them: a spacing mark has one of its own."""
    return 1 if unicodedata.category(char) == "Mc" else wcwidth(char)


pyte.screens.wcwidth = cache(_columns)


class Screen(pyte.Screen):
    """pyte, with the three sequences that ncurses sends to an xterm and pyte ignores."""

    _last = " "

    def draw(self, data):
        self._last = data[-1:]
        if data.isascii():
            super().draw(data)
            return
        for char in data:  # pyte drops the rest of a text at a mark that it cannot combine.
            super().draw(char)

    def repeat(self, count=1, **_):
        self.draw(self._last * (count or 1))

    def scroll_up(self, count=1, **_):
        self._scroll(self.margins.bottom if self.margins else self.lines - 1, self.index, count)

    def scroll_down(self, count=1, **_):
        self._scroll(self.margins.top if self.margins else 0, self.reverse_index, count)

    def _scroll(self, edge, step, count):
        row, self.cursor.y = self.cursor.y, edge
        for _ in range(count or 1):
            step()
        self.cursor.y = row

    def set_margins(self, *rows, private=False):
        if not private:  # `CSI ? n r` restores one of xterm's modes.
            super().set_margins(*rows)


class Stream(pyte.ByteStream):
    csi = pyte.ByteStream.csi | {"S": "scroll_up", "T": "scroll_down", "b": "repeat"}
    events = pyte.ByteStream.events | {"scroll_up", "scroll_down", "repeat"}


class Session:
    """A context manager. `env` adds to a clean environment; a value of None takes a name away."""

    def __init__(self, argv, home, size=(80, 24), env=None):
        self.argv, self.home = [str(word) for word in argv], home
        clean = {
            "HOME": str(home),
            "PATH": os.environ.get("PATH", os.defpath),
            "TERM": "xterm-256color",
            "LANG": "C.UTF-8",
        }
        self.env = {
            name: value for name, value in (clean | (env or {})).items() if value is not None
        }
        self._size = size
        self._output = bytearray()
        self._shown = 0  # How much of the output pyte has had; it is slow, so it is fed on demand.
        self._screen = Screen(*size)
        self._stream = Stream(self._screen)

    def __enter__(self):
        os.makedirs(self.home, exist_ok=True)
        # Our copy of the slave keeps its modes, and the last output, after the command has gone.
        self.fd, self._slave = os.openpty()
        os.set_blocking(self.fd, False)
        self.resize(*self._size)
        self.first_modes = self.modes
        self._process = subprocess.Popen(
            self.argv, env=self.env, cwd=self.home, preexec_fn=self._become_the_shell
        )
        self.pid = self._process.pid
        return self

    def _become_the_shell(self):
        os.login_tty(self._slave)
        for name in ("HUP", "INT", "QUIT", "TERM", "TSTP", "TTIN", "TTOU"):
            signal.signal(signal.Signals[f"SIG{name}"], signal.SIG_DFL)  # CI may ignore some.

    def __exit__(self, *_):
        if self.running:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.pid, signal.SIGKILL)
        self.hang_up()
        self._process.wait()

    def hang_up(self):
        """Close the terminal, as closing its window does."""
        if self.fd is not None:
            os.close(self._slave)
            os.close(self.fd)
            self.fd = None

    @property
    def running(self):
        return self._process.poll() is None

    @property
    def modes(self):
        return termios.tcgetattr(self.fd)

    def send(self, data):
        data = data.encode() if isinstance(data, str) else data
        while data:
            readable, writable, _ = select.select([self.fd], [self.fd], [], TIMEOUT)
            assert readable or writable, f"{self.argv} has stopped reading"
            self.read()
            with suppress(BlockingIOError):
                data = data[os.write(self.fd, data) :]

    def click(self, x, y):
        """Columns and rows count from 0."""
        self.send(f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m")

    def resize(self, width, height):
        self._catch_up()
        self._screen.resize(height, width)
        fcntl.ioctl(self.fd, termios.TIOCSWINSZ, struct.pack("4H", height, width, 0, 0))

    def read(self, timeout=0):
        """Take in all the output that is ready, waiting up to `timeout` for the first of it."""
        if self.fd is None:
            time.sleep(timeout)
            return
        while select.select([self.fd], [], [], timeout)[0]:
            try:
                data = os.read(self.fd, 65536)
            except OSError:
                data = b""
            if not data:
                time.sleep(timeout)
                return
            self._output += data
            timeout = 0

    @property
    def output(self):
        self.read()
        return bytes(self._output)

    def _catch_up(self):
        self.read()
        self._stream.feed(bytes(self._output[self._shown :]))
        self._shown = len(self._output)

    @property
    def cells(self):
        """Rows of pyte's characters, each with `data`, `fg`, `bg`, `bold` and `reverse`."""
        self._catch_up()
        rows, columns = range(self._screen.lines), range(self._screen.columns)
        return [[self._screen.buffer[y][x] for x in columns] for y in rows]

    @property
    def cursor(self):
        self._catch_up()
        return self._screen.cursor.x, self._screen.cursor.y

    @property
    def screen(self):
        return "\n".join("".join(cell.data for cell in row) for row in self.cells)

    def find(self, text):
        """The column and row at which `text` first starts, once it is on screen."""

        def place(_):
            for y, row in enumerate(self.cells):
                owners = [x for x, cell in enumerate(row) for _ in cell.data]
                if (at := "".join(cell.data for cell in row).find(text)) >= 0:
                    return owners[at], y
            return None

        place.__name__ = repr(text)
        return self.wait_for(place)

    def wait_for(self, wanted, timeout=TIMEOUT):
        """Wait for text on screen, or for a function of the screen's text to give a true value."""
        end = time.monotonic() + timeout
        while True:
            screen = self.screen
            if found := wanted in screen if isinstance(wanted, str) else wanted(screen):
                return found
            name = getattr(wanted, "__name__", repr(wanted))
            assert time.monotonic() < end, f"waited in vain for {name}:\n{screen}"
            self.read(GLANCE)

    def wait(self, timeout=TIMEOUT):
        """The exit status, or minus the signal that killed the command."""
        end = time.monotonic() + timeout
        while self.running:
            assert time.monotonic() < end, f"{self.argv} is still running:\n{self.screen}"
            self.read(GLANCE / 4)
        return self._process.returncode
