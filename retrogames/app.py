"""The application: the desktop, with the games, settings and programs that live on it.

Each program's module is imported when it is first opened, to keep the start quick.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, TypeVar

from retrogames.contract.faults import FAULTS, describe
from retrogames.contract.game import Era, Game
from retrogames.contract.options import Options
from retrogames.display.host import ASCII, FINE, Host
from retrogames.display.text import wrap
from retrogames.registry.plugins import Registry
from retrogames.screens.manager.window import Entry, ProgramManager, Programs
from retrogames.screens.preferences import AUTOMATIC, PREFERENCES, Preferences
from retrogames.screens.program import Program
from retrogames.screens.topics import SHELL_MANUAL, shell_topic
from retrogames.storage.files import cause_of
from retrogames.storage.folders import Folders
from retrogames.storage.labels import in_progress
from retrogames.storage.lock import InUse
from retrogames.storage.log import Log
from retrogames.storage.settings import Settings
from retrogames.widgets.desktop import Desktop
from retrogames.widgets.look import WindowsLook
from retrogames.widgets.schemes import COLOUR_BLIND, DEFAULT, SCHEMES
from retrogames.widgets.window import Window

if TYPE_CHECKING:
    from retrogames.documents.library import Library
    from retrogames.screens.help.window import HelpWindow

P = TypeVar("P", bound=Program)


class App(Desktop):
    def __init__(self, host: Host, registry: Registry, folders: Folders) -> None:
        super().__init__()
        self.host, self.registry, self.folders = host, registry, folders
        self.log = Log(folders.log)
        self.progress: dict[str, str] = {}  # What each game's save says, as last read.
        self._untold: list[str] = []
        self._disk_has_failed = False
        self.settings = Settings(folders.settings, PREFERENCES, self.tell)
        self.preferences = Preferences(self.settings.desktop, self._apply, self._store)

    # Settings

    def _apply(self, preferences: Options) -> None:
        chosen = preferences["glyphs"]
        self.glyphs = (
            self.host.glyphs if chosen == AUTOMATIC or self.host.glyphs == ASCII else chosen
        )
        # Without colours, only the default's lights and darks are sure to stay apart.
        scheme = preferences["scheme"] if self.host.coloured else DEFAULT
        self.colour_blind = scheme == COLOUR_BLIND
        fine = self.glyphs == FINE
        self.set_look(WindowsLook(SCHEMES[scheme], fine=fine, colour_blind=self.colour_blind))

    def _store(self, changes: Options) -> None:
        with self.writing("The settings"):
            self.settings.change_desktop(changes)

    @property
    def own_name(self) -> str:
        from getpass import getuser

        try:
            return str(self.settings.desktop["name"] or getuser())
        except (KeyError, OSError):
            return "Player"

    # Messages

    def beep(self) -> None:
        if self.preferences["sound"]:
            self.host.beep()

    def tell(self, text: str) -> None:
        """A message box on whichever window is in front when the screen is next drawn."""
        self._untold.append(text)

    def catch_up(self) -> None:
        while self._untold and self.windows:
            from retrogames.widgets.boxes import tell

            self.activate(self.active)
            tell(self.active, self._untold.pop(), "Retrogames")

    @contextmanager
    def writing(self, what: str) -> Iterator[None]:
        """Play goes on when the disk fails, and the player is told once."""
        try:
            yield
        except OSError as error:
            if not self._disk_has_failed:
                self._disk_has_failed = True
                self.tell(
                    f"{what} could not be saved: {cause_of(error)}. You can play on; "
                    f"the last good files stay in {self.folders.saves.parent}."
                )

    def guarded(self, window: Window, work: Callable[[], object]) -> None:
        try:
            work()
        except FAULTS as fault:
            if not (kept := isinstance(window, Program) and window.fail()):
                raise
            self.application_error(window, fault, kept)

    def application_error(self, window: Window, fault: BaseException, kept: str) -> None:
        from traceback import format_exception

        from retrogames.widgets.boxes import STOP, tell

        details = "".join(format_exception(fault))
        self.log.write(f"{self.host.today()} Application error in {window.title}\n{details}\n")
        self.remove(window)
        text = (
            f"{window.title} caused an error and has been closed. {kept}"
            f"\n\n{describe(fault)}\n\nThe details are in {self.log.path}"
        )
        tell(self.program_manager(), text, "Application Error", STOP)

    # Programs

    def _single(self, kind: type[P], make: Callable[[], P], era: Era = Era.WINDOWS) -> P:
        """The one window of that kind and look, opened if need be and brought to the front."""
        found = (w for w in self.windows if isinstance(w, kind) and w.era is era)
        window = next(found, None) or make()
        self.activate(window)
        return window

    def program_manager(self) -> ProgramManager:
        return self._single(ProgramManager, self._new_manager)

    def _new_manager(self) -> ProgramManager:
        entries = [
            Entry(
                g,
                partial(self.open_game, g),
                partial(self._progress_of, g),
                lambda: True,
                partial(self.open_game, g),
            )
            for g in self.registry.games.values()
        ]
        programs = Programs(
            self.show_help,
            lambda: self.pager().contents_of(SHELL_MANUAL),
            self._open_document,
            self.high_scores,
            self._plugins,
        )
        broken = len(self.registry.broken)
        warning = f"{broken} plugin{'s' * (broken > 1)} failed: see File, Plugins" if broken else ""
        return ProgramManager(self, entries, programs, self.preferences, lambda: warning)

    def _progress_of(self, game: Game[Any]) -> str:
        if self.window_of(game):
            return "open now"
        if game.id not in self.progress:
            self.progress[game.id] = in_progress(self.folders, game.id)
        return self.progress[game.id]

    def _open_document(self) -> None:
        from retrogames.screens.help.window import choose_document

        choose_document(self.program_manager(), lambda book: self.pager().visit(book))

    def _plugins(self) -> None:
        from retrogames.registry.report import report

        lines = report(self.registry, self.folders.plugins)
        self.pager().show_text("Plugins", [part for line in lines for part in wrap(line, 70)])

    def show_help(self, era: Era, topic: str) -> None:
        self.pager(era).go(topic)

    def pager(self, era: Era = Era.WINDOWS) -> HelpWindow:
        from retrogames.screens.help.window import HelpWindow

        return self._single(HelpWindow, lambda: HelpWindow(self, self.library, era), era)

    def high_scores(self, game: Game[Any] | None = None) -> None:
        from retrogames.screens.scores import HighScores

        era = game.era if game else Era.WINDOWS
        self._single(HighScores, lambda: HighScores(self, era), era).show(game)

    @cached_property
    def library(self) -> Library:
        from retrogames.screens.manuals import library_of

        return library_of(self.registry.games.values(), self.folders.cache)

    def window_of(self, game: Game[Any]) -> Window | None:
        return next((w for w in self.windows if getattr(w, "game", None) is game), None)

    def open_game(
        self, game: Game[Any], options: Options | None = None, seed: int | None = None
    ) -> None:
        """With `options`, a new match starts at once; otherwise the game opens as it was left."""
        from retrogames.screens.game.window import GameWindow
        from retrogames.widgets.boxes import STOP, MessageBox, tell

        refusal = f"{game.title} is already running. Only one copy can run at a time."
        if running := self.window_of(game):
            self.activate(running)
            if game.era is Era.WINDOWS and not running.overlays:
                tell(running, refusal, icon=STOP)
            return
        try:
            window = GameWindow(self, game)
        except InUse:
            then = None if self.windows else self.exit  # From the command line, go back to it.
            MessageBox(self.program_manager(), game.title, refusal, STOP, {"OK": then}).show()
            return
        self.activate(window)
        self.guarded(window, partial(window.open, options, seed))

    def task_list(self) -> None:
        from retrogames.widgets.boxes import Picker

        self.activate(self.active)
        tasks = self.windows[::-1]
        if any(getattr(overlay, "title", "") == "Task List" for overlay in tasks[0].overlays):
            return
        if not any(isinstance(task, ProgramManager) for task in tasks):
            tasks.append(self._new_manager())

        def switch(row: int) -> None:
            task = tasks[row]
            if isinstance(task, ProgramManager):
                self.program_manager()
            elif task in self.windows:
                self.activate(task)

        def end(row: int) -> None:
            switch(row)
            tasks[row].close()

        actions = {"&Switch To": switch, "&End Task": end}
        topic = shell_topic("windows")
        picker = Picker(
            tasks[0], "Task List", len(tasks), lambda row: tasks[row].title, actions, topic=topic
        )
        picker.list.choose(1)
        picker.show()

    def ask_to_exit(self) -> None:
        from retrogames.widgets.boxes import INFORMATION, MessageBox

        self.activate(self.active)
        title, window = "Exit Retrogames", self.active
        if not any(getattr(overlay, "title", "") == title for overlay in window.overlays):
            text = "This will end your Retrogames session. Games in progress are saved."
            answers = {"OK": self.exit, "Cancel": None}
            MessageBox(window, title, text, INFORMATION, answers).show()

    def exit(self) -> None:
        for window in list(self.windows):
            self.remove(window)
