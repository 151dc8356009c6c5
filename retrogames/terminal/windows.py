"""The Windows console. curses paints it, and a thread reads its input records."""

import ctypes
import curses
import msvcrt
import os
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from threading import Thread

from retrogames.display.events import Event
from retrogames.terminal.console import NoTerminal
from retrogames.terminal.glyphs import Font
from retrogames.terminal.painter import Painter
from retrogames.terminal.signals import GRACE, Signals
from retrogames.terminal.windows_input import RECORD_SIZE, Records

assert sys.platform == "win32"

# Changes of size, and the mouse in place of Quick Edit. Ctrl+C comes as a key.
INPUT_MODE = 0x08 | 0x10 | 0x80
_kernel = ctypes.WinDLL("kernel32")

sync = os.fsync


def reopen_keyboard() -> None:
    """Take keys from the console, after standard input was a pipe or a file."""
    if not os.isatty(0):
        os.dup2(os.open("CONIN$", os.O_RDWR), 0)


class WindowsConsole:
    def __init__(self) -> None:
        self._input = ctypes.c_void_p(msvcrt.get_osfhandle(0))
        self._first_mode = ctypes.c_ulong()
        if not _kernel.GetConsoleMode(self._input, ctypes.byref(self._first_mode)):
            raise NoTerminal("this needs a Windows console, such as Windows Terminal")
        for pinned in ("LINES", "COLS"):
            os.environ.pop(pinned, None)
        self.signals = Signals()
        self._window = curses.initscr()
        curses.curs_set(0)
        # Windows Terminal has the eighth blocks; the older console's fonts do not.
        font = Font.FULL if "WT_SESSION" in os.environ else Font.IBM_PC
        self.painter = Painter(self._window, font, sixteen_colours=True)
        self._heard: SimpleQueue[list[Event]] = SimpleQueue()
        self._records = Records()
        self._running = False
        self.size()
        # For Ctrl+Break, and for closing the console's window. It is called in a thread.
        self._handler = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_ulong)(lambda _: self._end())
        _kernel.SetConsoleCtrlHandler(self._handler, True)
        Thread(target=self._listen, daemon=True).start()

    def close(self) -> None:
        with suppress(curses.error):
            curses.endwin()
        _kernel.SetConsoleCtrlHandler(self._handler, False)
        _kernel.SetConsoleMode(self._input, self._first_mode)

    @contextmanager
    def watching(self) -> Iterator[None]:
        self._running = True
        try:
            yield
        finally:
            self._running = False

    def _listen(self) -> None:
        buffer, count = ctypes.create_string_buffer(RECORD_SIZE * 256), ctypes.c_ulong()
        while _kernel.ReadConsoleInputW(self._input, buffer, 256, ctypes.byref(count)):
            size = self._records.size
            events = self._records.feed(buffer.raw[: RECORD_SIZE * count.value])
            if "ctrl+c" in events:
                break
            if self._records.size != size:
                self.signals.disturbed = True
            if events or self.signals.disturbed:
                self._heard.put(events)
        self._end()

    def _end(self) -> bool:
        self.signals.ending = signal.SIGINT
        self._heard.put([])
        time.sleep(2 * GRACE)
        if self._running:  # A game hangs. Every move is on disk already.
            self.close()
            os._exit(128 + signal.SIGINT)
        return True

    def size(self) -> tuple[int, int]:
        with suppress(curses.error):
            curses.resize_term(0, 0)  # To the size of the console's window.
        _kernel.SetConsoleMode(self._input, INPUT_MODE)
        rows, columns = self._window.getmaxyx()
        return columns, rows

    def before_paint(self) -> None:
        pass

    def wait(self, until: float | None) -> list[Event]:
        events: list[Event] = []
        timeout = None if until is None else max(0, until - time.monotonic())
        with suppress(Empty):
            events += self._heard.get(timeout=timeout)
            while True:
                events += self._heard.get_nowait()
        return events

    def start(self, job: Callable[[], None]) -> None:
        def work() -> None:
            job()
            self._heard.put([])

        Thread(target=work, daemon=True).start()

    def beep(self) -> None:
        curses.beep()
