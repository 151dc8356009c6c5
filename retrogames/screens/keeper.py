"""Looking after a game's files while its window is open."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Any

from retrogames.contract.game import Game
from retrogames.match.match import Match
from retrogames.screens.program import Program, shell_topic
from retrogames.storage.files import Damaged, cause_of
from retrogames.storage.labels import label_of
from retrogames.storage.saves import Saves
from retrogames.storage.scores import Scores, result_of
from retrogames.widgets.boxes import INFORMATION, Picker, confirm, tell

TOPIC = shell_topic("saves")


class Keeper:
    """`take_up` puts a match on the board; `say` puts a notice on the status line."""

    def __init__(
        self,
        window: Program,
        game: Game[Any],
        take_up: Callable[[Match], None],
        say: Callable[[str], None],
    ) -> None:
        self._window, self._app, self._game = window, window.app, game
        self._take_up, self._say = take_up, say
        self.saves = Saves(self._app.folders, game, self._app.host)
        self.match: Match | None = None  # The people's game. A demo never takes its place.
        self._to_shelve: list[Match] = []

    def resume(self) -> str:
        """Load the game in progress. If its file is damaged, say how, and load its backup."""
        self.match, trouble = self.saves.current.load()
        return trouble

    def keep(self, match: Match) -> bool:
        """Make it the game in progress. True if that sent an unfinished one to the shelf."""
        replaced, self.match = self.match, match
        if replaced is None or replaced is match:
            return False
        self._to_shelve.append(replaced)
        return bool(replaced.history) and not replaced.over

    def autosave(self) -> bool:
        with self._app.writing("The game"):
            # Until a replaced game is on the shelf, its file is the only copy.
            while self._to_shelve:
                self.saves.shelve(self._to_shelve[0])
                del self._to_shelve[0]
            if self.match:
                self.saves.autosave(self.match)
            return True
        return False

    def record(self, match: Match) -> None:
        app = self._app
        with app.writing("The score"):
            result = result_of(match, app.own_name, app.host.today())
            Scores(app.folders, self._game.id, app.tell).record(result)

    def _write(self, write: Callable[[Match], None], done: str) -> None:
        """A save that was asked for says so each time that it fails."""
        if self.match is None:
            tell(self._window, "There is no game to save yet.", icon=INFORMATION)
            return
        try:
            write(self.match)
        except OSError as error:
            tell(self._window, f"The game could not be saved: {cause_of(error)}.")
        else:
            self._say(done)

    def save_slot(self) -> None:
        _, trouble = self.saves.slot.load()  # So that a damaged slot is set aside, not overwritten.
        if trouble:
            self._app.tell(trouble)
        self._write(self.saves.save_slot, "Saved. Recall Game comes back to this move.")

    def recall(self) -> None:
        match, trouble = self.saves.slot.load()
        if match is None:
            tell(self._window, trouble or "No game has been saved with Save Game.")
        elif trouble:
            question = f"{trouble}\n\nOpen the previous good save?"
            confirm(self._window, question, partial(self._return_to, match))
        else:
            self._return_to(match)

    def _return_to(self, match: Match) -> None:
        now = self.match
        if now and now.id == match.id:  # Going back in one's own game is an undo by other means.
            match.marks |= now.marks | ({"undo"} if now.history != match.history else set())
        self._take_up(match)

    def save_as(self) -> None:
        def write(path: Path) -> None:
            self._write(partial(self.saves.save_as, path=path), f"Saved as {path.name}.")

        def use(path: Path) -> None:
            path = path if path.suffix else path.with_suffix(".json")
            if os.path.lexists(path):
                confirm(self._window, f"{path.name} exists. Replace it?", partial(write, path))
            else:
                write(path)

        seed = f"-{self.match.seed}" if self.match else ""
        self._choose_file("Save As", use, f"{self._game.id}{seed}.json")

    def open(self) -> None:
        self._choose_file("Open", self._open, "")

    def _choose_file(self, title: str, use: Callable[[Path], object], name: str) -> None:
        from retrogames.widgets.file_dialog import FileDialog

        FileDialog(self._window, title, use, name=name, suffix=".json", topic=TOPIC).show()

    def _open(self, path: Path) -> bool:
        try:
            match = self.saves.open(path)
        except FileNotFoundError:
            tell(self._window, f"There is no file {path}.")
        except Damaged as damage:
            tell(self._window, f"{path} cannot be used: {damage}. It has been left as it is.")
        else:
            self._return_to(match)
            return True
        return False

    def earlier(self) -> None:
        paths = self.saves.earlier()

        def take(row: int) -> None:
            replaced = self.match
            taken = self._open(paths[row]) and self.autosave()
            # A branch of the same game may have just gone on the shelf under this very name.
            if taken and self.match and not (replaced and replaced.id == self.match.id):
                self.saves.unshelve(paths[row])

        if paths:
            label = cache(lambda row: label_of(paths[row]))
            title = "Earlier Games"
            Picker(self._window, title, len(paths), label, {"&Open": take}, topic=TOPIC).show()
        else:
            tell(self._window, "No game has been replaced by another yet.", icon=INFORMATION)
