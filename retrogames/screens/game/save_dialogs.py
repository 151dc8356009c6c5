"""The dialogs of the slot, of files and of Earlier Games, and the question on leaving unsaved."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from retrogames.midend import save_commands
from retrogames.midend.game_files import GAME
from retrogames.midend.midend import Midend
from retrogames.screens.program import Program
from retrogames.screens.topics import shell_topic
from retrogames.storage.labels import label_of
from retrogames.storage.pending import not_saved
from retrogames.widgets.boxes import INFORMATION, MessageBox, Picker, confirm, tell

TOPIC = shell_topic("saves")
SUFFIX = ".json"

Run = Callable[[], object]


class SaveDialogs:
    def __init__(self, window: Program, midend: Midend) -> None:
        self.window, self.midend = window, midend

    def save_slot(self) -> None:
        save_commands.save_slot(self.midend)

    def recall(self) -> None:
        match, trouble = self.midend.files.saves.slot.load()
        if match is None:
            tell(self.window, trouble or "No game has been saved with Save Game.")
        elif trouble:
            question = f"{trouble}\n\nOpen the previous good save?"
            confirm(self.window, question, partial(self.midend.take_up, match))
        else:
            self.midend.take_up(match)

    def save_as(self, then: Run = lambda: None) -> None:
        def write(path: Path) -> None:
            if save_commands.save_as(self.midend, path):
                then()

        def use(path: Path) -> None:
            if path.suffix.lower() != SUFFIX and not os.path.lexists(path):
                path = path.with_name(path.name + SUFFIX)
            if os.path.lexists(path):
                confirm(self.window, f"{path.name} exists. Replace it?", partial(write, path))
            else:
                write(path)

        if match := self.midend.people_match:
            self._choose_file("Save As", use, f"{match.game.id}-{match.seed}{SUFFIX}")

    def open(self) -> None:
        """It starts among the game's own saves if one of them has been set aside."""
        saves = self.midend.files.saves.current.path.parent
        folder = saves if any(saves.glob("*.damaged-*")) else Path()
        self._choose_file("Open", partial(save_commands.open_file, self.midend), "", folder)

    def _choose_file(
        self, title: str, use: Callable[[Path], object], name: str, folder: Path = Path()
    ) -> None:
        from retrogames.widgets.file_dialog import FileDialog

        FileDialog(
            self.window, title, use, name=name, suffix=SUFFIX, topic=TOPIC, folder=folder
        ).show()

    def earlier(self, row: int = 0) -> None:
        paths = self.midend.files.saves.earlier()
        if not paths:
            tell(self.window, "There are no earlier games.", icon=INFORMATION)
            return

        def delete(row: int) -> None:
            def go_on() -> None:
                save_commands.delete_earlier(self.midend, paths[row])
                if self.midend.files.saves.earlier():
                    self.earlier(row)

            question = f"Delete this game for good?\n\n{label_of(paths[row])}"
            confirm(self.window, question, go_on, partial(self.earlier, row))

        actions: dict[str, Callable[[int], object]] = {
            "&Open": lambda row: save_commands.open_earlier(self.midend, paths[row]),
            "&Delete": delete,
        }
        picker = Picker(
            self.window,
            "Earlier Games",
            len(paths),
            lambda row: label_of(paths[row]),
            actions,
            topic=TOPIC,
            width=66,
        )
        picker.list.choose(row)
        picker.show()

    def leave(self, go: Run) -> None:
        """At once if all is saved. Otherwise say what is not, and offer another place for it."""
        failures = self.midend.save_all()
        if not failures:
            go()
            return
        answers: dict[str, Run | None] = {"&Leave Anyway": go, "Cancel": None}
        if GAME in failures and self.midend.people_match:
            answers = {"Save &As...": partial(self.save_as, go)} | answers
        text = f"{not_saved(failures)} What is not saved will be lost if you leave now."
        MessageBox(self.window, "Not Saved", text, answers=answers).show()
