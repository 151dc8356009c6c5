"""Choosing a file to open or to save."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from retrogames.contract.canvas import Canvas
from retrogames.display.text import fit
from retrogames.widgets.boxes import tell
from retrogames.widgets.controls import Button, ListBox, TextField
from retrogames.widgets.dialog import Dialog
from retrogames.widgets.window import Window

WIDTH = 54


class FileDialog(Dialog):
    def __init__(
        self,
        window: Window,
        title: str,
        use: Callable[[Path], object],
        *,
        name: str = "",
        suffix: str = "",
        topic: str = "",
        folder: Path = Path(),
    ) -> None:
        super().__init__(window, title, WIDTH, topic)
        self._use, self._suffix = use, suffix
        self._names: list[str] = []
        self.say(2, 1, "File Name:")
        self._field = self.add(TextField(name, longest=4096), 14, 1, WIDTH - 16)
        self._field.help = "Type a name or a path, or Tab to the list."
        self._list = self.add(ListBox(0, self._row, self._accept), 2, 5, WIDTH - 4, 7)
        self._list.help = "Enter opens a folder or chooses a file."
        self.add_buttons([Button("OK", self._accept), Button("Cancel", self.close)])
        self._folder = Path("/")
        for start in (folder, Path(), self._folder):
            with suppress(OSError):
                self._enter(start.absolute())
                break
        self._list.changed = self._copy_choice

    def _row(self, row: int) -> str:
        return self._names[row]

    def _shows(self, name: str) -> bool:
        """A file that was set aside has more after its suffix: `current.json.damaged-1`."""
        wanted = name.endswith(("/", self._suffix)) or f"{self._suffix}." in name
        return wanted and not name.startswith(".")

    def _enter(self, folder: Path) -> None:
        with os.scandir(folder) as entries:
            names = [f"{entry.name}/" if os.path.isdir(entry) else entry.name for entry in entries]
        shown = [name for name in names if self._shows(name.lower())]
        self._names = ["../", *sorted(shown, key=lambda name: (name[-1] != "/", name.lower()))]
        self._folder = folder
        self._list.rows, self._list.value, self._list.top = len(self._names), 0, 0

    def _copy_choice(self) -> None:
        self._field.value = self._names[self._list.value]

    def _accept(self) -> None:
        if self.focus is self._list:
            self._copy_choice()
        path = self._folder / os.path.expanduser(self._field.value)
        if not os.path.isdir(path):
            self.close()
            self._use(path)
            return
        try:
            self._enter(path.resolve())
        except OSError as error:
            tell(self.window, f"Cannot open {path}: {error.strerror}.", self.title)
        self._field.value = ""

    def paint(self, inside: Canvas) -> None:
        folder, room = str(self._folder), WIDTH - 16
        inside.text(2, 3, "Folder:")
        inside.text(14, 3, fit(folder if len(folder) <= room else "…" + folder[1 - room :], room))
