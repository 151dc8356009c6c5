"""Looking after a game's files while its window is open."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Any

from retrogames.contract.game import Game
from retrogames.match.match import Match
from retrogames.screens.topics import shell_topic
from retrogames.storage.files import Damaged, cause_of
from retrogames.storage.labels import label_of
from retrogames.storage.saves import Saves
from retrogames.storage.scores import Scores, result_of
from retrogames.widgets.boxes import INFORMATION, Picker, confirm, tell

TOPIC = shell_topic("saves")


def _carries_on(match: Match, other: Match) -> bool:
    """Whether `match` has played every move of `other`, and can be undone to where that stands."""
    return (
        match.id == other.id
        and match.history[: match.played][: len(other.history)] == other.history
        and match.earliest <= other.played
        and match.state_after(other.played) == other.state
    )


class Keeper:
    """`take_up` puts a match on the board; `say` puts a notice on the status line."""

    def __init__(
        self,
        window: Any,
        game: Game[Any],
        take_up: Callable[[Match], None],
        say: Callable[[str], None],
    ) -> None:
        self._window, self._app, self._game = window, window.app, game
        self._take_up, self._say = take_up, say
        self.saves = Saves(self._app.folders, game, self._app.host)
        self.match: Match | None = None  # The people's game. A demo never takes its place.

    def resume(self) -> str:
        """Load the game in progress. If its file is damaged, say how, and load its backup."""
        self.match, trouble = self.saves.current.load()
        return trouble

    def keep(self, match: Match) -> bool:
        """Make it the game in progress. True if that sent an unfinished one to the shelf."""
        replaced, self.match = self.match, match
        if replaced is None or replaced is match or _carries_on(match, replaced):
            return False
        self.saves.set_down(replaced)
        return bool(replaced.history) and not replaced.over

    def autosave(self) -> bool:
        with self._app.writing("The game"):
            if self.match:
                self.saves.autosave(self.match)
            return True
        return False

    def record(self, match: Match) -> None:
        app = self._app
        with app.writing("The score"):
            result = result_of(match, app.own_name, app.host.today())
            self.saves.insist(partial(Scores(app.folders, self._game.id, app.tell).record, result))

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
        """A save does not shed the marks earned since, and going back to it is an undo."""
        for other in (self.match, *self.saves.branches_of(match)):
            if other and other.id == match.id:
                match.marks |= other.marks
                if match.history[: len(other.history)] != other.history:
                    match.marks.add("undo")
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

    def _open(self, path: Path) -> Match | None:
        try:
            match = self.saves.open(path)
        except FileNotFoundError:
            tell(self._window, f"There is no file {path}.")
        except Damaged as damage:
            tell(self._window, f"{path} cannot be used: {damage}. It has been left as it is.")
        else:
            self._return_to(match)
            return match
        return None

    def earlier(self) -> None:
        paths = self.saves.earlier()

        def take(row: int) -> None:
            taken = self._open(paths[row])
            if taken and taken is self.match and self.autosave():
                self.saves.unshelve(paths[row])

        if paths:
            label = cache(lambda row: label_of(paths[row]))
            title = "Earlier Games"
            Picker(self._window, title, len(paths), label, {"&Open": take}, topic=TOPIC).show()
        else:
            tell(self._window, "No game has been replaced by another yet.", icon=INFORMATION)
