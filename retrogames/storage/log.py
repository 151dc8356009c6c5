"""The log: a game's errors, and whatever a plugin prints."""

import io
from contextlib import suppress
from pathlib import Path

from retrogames.display.text import printable

LARGEST = 1 << 20  # Then it becomes retrogames.old, so a chatty plugin cannot fill the disk.


class Log(io.TextIOBase):
    def __init__(self, path: Path) -> None:
        self.path = path

    def write(self, text: str) -> int:
        with suppress(OSError):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with open(self.path, "a", encoding="utf-8") as file:
                file.write("\n".join(map(printable, text.split("\n"))))
                full = file.tell() > LARGEST
            if full:
                self.path.replace(self.path.with_suffix(".old"))
        return len(text)
