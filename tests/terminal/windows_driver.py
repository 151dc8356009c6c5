"""Runs a module under Wine, whose console passes on neither the mouse nor a change of size.

Records in a file named `records` are put into the console's input. A size record resizes it.
$PIPED is given to standard input through a pipe: a Unix pipe would cut Wine off from the keys.
"""

import ctypes
import msvcrt
import os
import runpy
import struct
import sys
import time
from pathlib import Path
from threading import Thread

kernel = ctypes.WinDLL("kernel32")


def resize(columns, rows):
    descriptor = os.open("CONOUT$", os.O_RDWR)
    screen = ctypes.c_void_p(msvcrt.get_osfhandle(descriptor))
    kernel.SetConsoleScreenBufferSize(screen, columns | rows << 16)
    kernel.SetConsoleWindowInfo(screen, True, struct.pack("4h", 0, 0, columns - 1, rows - 1))
    os.close(descriptor)


def pass_on(path):
    while True:
        time.sleep(0.05)
        if path.exists():
            data = path.read_bytes()
            path.unlink()
            if data[0] == 4:
                resize(*struct.unpack_from("<hh", data, 4))
            console, count = ctypes.c_void_p(msvcrt.get_osfhandle(0)), ctypes.c_ulong()
            kernel.WriteConsoleInputW(console, data, len(data) // 20, ctypes.byref(count))


if __name__ == "__main__":
    Thread(target=pass_on, args=[Path("records")], daemon=True).start()
    if "PIPED" in os.environ:
        reading, writing = os.pipe()
        os.write(writing, os.environ["PIPED"].encode())
        os.close(writing)
        os.dup2(reading, 0)
        sys.stdin = os.fdopen(0, closefd=False)
    del sys.argv[0]
    runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
