"""The application: it opens each program on the desktop, and gives it the services that it needs.

A program's module is imported when it is first opened, to keep the start quick.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, TypeVar

from retrogames.contract.faults import FAULTS, describe
from retrogames.contract.game import Era, Game
from retrogames.contract.options import Options
from retrogames.display.host import ASCII, FINE, Host
from retrogames.display.text import wrap
from retrogames.match.match import Match, number_of_the_day
from retrogames.match.waits import SOON, soonest
from retrogames.midend.folders import folder_of
from retrogames.registry.plugins import Plugin, Registry
from retrogames.screens.preferences import AUTOMATIC, PREFERENCES, Preferences
from retrogames.screens.program import Program
from retrogames.screens.topics import SHELL_MANUAL
from retrogames.storage.folders import Folders
from retrogames.storage.labels import GameFolder
from retrogames.storage.lock import InUse
from retrogames.storage.log import Log
from retrogames.storage.pending import not_saved
from retrogames.storage.settings import Settings
from retrogames.widgets.desktop import Desktop
from retrogames.widgets.look import WindowsLook
from retrogames.widgets.schemes import COLOUR_BLIND, DEFAULT, SCHEMES
from retrogames.widgets.window import Window

if TYPE_CHECKING:
    from retrogames.documents.library import Library
    from retrogames.screens.game.window import GameWindow
    from retrogames.screens.help.window import HelpWindow
    from retrogames.screens.manager.window import ProgramManager

P = TypeVar("P", bound=Program)

WATCH = 0.5  # Seconds between looks at the files of a game that is played from a path.


class App(Desktop):
    def __init__(self, host: Host, registry: Registry, folders: Folders) -> None:
        super().__init__()
        self.host, self.registry, self.folders = host, registry, folders
        self.log = Log(folders.log)
        self.games: dict[str, GameWindow] = {}  # Those that are open, by id.
        self.complaints: list[str] = []  # Why the program should end with an error.
        self._untold: list[str] = []
        self._folders: dict[str, GameFolder] = {}
        self._watched = [plugin for plugin in registry.plugins if plugin.by_path]
        self._since_watch = 0.0
        self._failed: set[str] = set()  # Games to open again once their files have changed.
        self.settings = Settings(folders, PREFERENCES, self._untold.append)
        store = partial(self.settings.change, "desktop")
        self.preferences = Preferences(self.settings.desktop, self._apply, store)

    def _apply(self, preferences: Options) -> None:
        chosen, host = preferences["glyphs"], self.host
        self.glyphs = host.glyphs if chosen == AUTOMATIC or host.glyphs == ASCII else chosen
        # Without colours, only the default's lights and darks are sure to stay apart.
        scheme = preferences["scheme"] if host.coloured else DEFAULT
        fine, colour_blind = self.glyphs == FINE, scheme == COLOUR_BLIND
        self.windows_look = WindowsLook(SCHEMES[scheme], fine=fine, colour_blind=colour_blind)

    def resize(self, width: int, height: int) -> None:
        if self.host.glyphs == ASCII != self.glyphs:  # The terminal has found that it needs it.
            self._apply(self.preferences.kept)
        super().resize(width, height)

    def beep(self) -> None:
        if self.preferences["sound"]:
            self.host.beep()

    # Time, messages and faults

    def advance(self, seconds: float) -> None:
        self.settings.writes.advance(seconds)
        for window in list(self.games.values()):
            self.guarded(window, partial(window.midend.advance_background, seconds))
        self._since_watch += seconds
        if self._since_watch + SOON >= WATCH:
            self._since_watch = 0.0
            for plugin in self._watched:
                self._reload_if_edited(plugin)
        super().advance(seconds)

    @property
    def deadline(self) -> float | None:
        return soonest(
            super().deadline,
            0 if self._untold and self.windows else None,
            self.settings.writes.deadline,
            WATCH - self._since_watch if self._watched else None,
            *(window.midend.background_deadline for window in self.games.values()),
        )

    def catch_up(self) -> None:
        for window in list(self.games.values()):
            self.guarded(window, window.catch_up)
        while self._untold and self.windows:
            from retrogames.widgets.boxes import tell

            self.activate(self.active)
            tell(self.active, self._untold.pop(), "Retrogames")

    def guarded(self, window: Window, work: Callable[[], object]) -> None:
        try:
            work()
        except InUse:
            self.remove(window)
            self._refuse_second_copy(window.title)
        except FAULTS as fault:
            if not (kept := isinstance(window, Program) and window.fail()):
                raise
            self._failed |= {game_id for game_id, each in self.games.items() if each is window}
            self.remove(window)
            self.application_error(
                f"{window.title} caused an error and has been closed. {kept}", fault
            )

    def application_error(
        self, what: str, fault: BaseException, over: Window | None = None
    ) -> None:
        from traceback import format_exception

        from retrogames.widgets.boxes import STOP, tell

        self.log.write(f"{self.host.today()} {what}\n{''.join(format_exception(fault))}\n")
        text = f"{what}\n\n{describe(fault)}\n\nThe details are in {self.log.path}"
        tell(over or self.program_manager(), text, "Application Error", STOP)

    # Games

    def folder_of(self, game: Game[Any]) -> GameFolder:
        if game.id not in self._folders:
            self._folders[game.id] = folder_of(game, self.registry, self.folders)
        return self._folders[game.id]

    def open_game(
        self, game: Game[Any], options: Options | None = None, seed: int | None = None
    ) -> None:
        """With `options`, a new match starts at once; otherwise the game opens as it was left."""
        if running := self.games.get(game.id):
            self.activate(running)
            if game.second_copy_box and not running.overlays:
                self._refuse_second_copy(game.title, running)
            return
        if plugin := self.registry.plugin_of(self.registry.games[game.id]):
            self._failed.discard(game.id)
            self._reload_if_edited(plugin)
        self._open_window(self.registry.games[game.id], options, seed)

    def _open_window(
        self,
        game: Game[Any],
        options: Options | None = None,
        seed: int | None = None,
        earlier: Match | None = None,
    ) -> None:
        from retrogames.midend.midend import Midend
        from retrogames.screens.game.dialogs import Links
        from retrogames.screens.game.window import GameWindow

        links = Links(partial(self.high_scores, game), self.program_manager)
        midend = partial(Midend, game, self.folder_of(game), self.host, self.settings)
        window = GameWindow(self, self.show_help, self.preferences, links, midend)
        self.games[game.id] = window
        self.activate(window)
        self.guarded(window, partial(window.open, options, seed, earlier))

    def _open_today(self, game: Game[Any]) -> None:
        if game.id not in self.games:
            self.open_game(game)
        if window := self.games.get(game.id):
            self.activate(window)
            self.guarded(window, window.dialogs.dealer.todays_game)

    def _refuse_second_copy(self, title: str, over: Window | None = None) -> None:
        from retrogames.widgets.boxes import STOP, MessageBox

        text, alone = f"{title} is already running.", not self.windows
        if alone:  # From the command line, go back to it.
            self.complaints.append(text)
        text += " Only one copy can run at a time."
        answers = {"OK": self.exit if alone else None}
        MessageBox(over or self.program_manager(), title, text, STOP, answers).show()

    def _reload_if_edited(self, plugin: Plugin) -> None:
        if not plugin.edited:
            return
        running = [self.games[game.id] for game in plugin.games if game.id in self.games]
        for window in running:  # While its own classes are still the ones in force.
            window.midend.save_all()
        try:
            self.registry.reload(plugin)
        except FAULTS as fault:
            what = f"{plugin.name} has changed, but does not load. Its old code is still in use."
            self.application_error(what, fault, self.active if self.windows else None)
            return
        vars(self).pop("library", None)
        failed, self._failed = self._failed, set()
        for window in running:
            self.remove(window)
            self._open_window(
                self.registry.games[window.game.id], earlier=window.midend.people_match
            )
        for game in plugin.games:
            if game.id in failed and game.id not in self.games:
                self.program_manager().overlays.clear()
                self._open_window(game)

    def remove(self, window: Window) -> None:
        super().remove(window)
        for game_id, running in list(self.games.items()):
            if running is window:
                del self.games[game_id]
                if lost := running.midend.lost:
                    self.complaints.append(f"{window.title}: {not_saved(lost)}")

    # The other programs

    def _single(self, kind: type[P], make: Callable[[], P], era: Era = Era.WINDOWS) -> P:
        """The one window of that kind and look, opened if need be and brought to the front."""
        found = (w for w in self.windows if isinstance(w, kind) and w.era is era)
        window = next(found, None) or make()
        self.activate(window)
        return window

    def program_manager(self) -> ProgramManager:
        from retrogames.screens.manager.window import ProgramManager

        return self._single(ProgramManager, self._new_manager)

    def _new_manager(self) -> ProgramManager:
        from retrogames.screens.manager.window import Entry, ProgramManager, Programs

        def entry(game: Game[Any]) -> Entry:
            return Entry(
                game,
                partial(self.open_game, game),
                lambda: self.folder_of(game).progress(),
                lambda: not self.folder_of(game).has_tried(number_of_the_day(self.host.today())),
                partial(self._open_today, game),
            )

        programs = Programs(
            self.show_help,
            lambda: self.pager().contents_of(SHELL_MANUAL),
            self._open_document,
            self.high_scores,
            self._list_plugins,
        )
        entries = [entry(game) for game in self.registry.games.values()]
        return ProgramManager(self, entries, programs, self.preferences, self._warning)

    def _warning(self) -> str:
        if self.settings.writes.failures or any(w.midend.unsaved for w in self.games.values()):
            return "NOT SAVED"
        broken = len(self.registry.broken)
        return (
            f"{broken} plugin{'s' if broken > 1 else ''} failed: see File, Plugins"
            if broken
            else ""
        )

    @cached_property
    def library(self) -> Library:
        from retrogames.screens.manuals import library_of

        return library_of(self.registry.games.values(), self.folders.cache)

    def pager(self, era: Era = Era.WINDOWS) -> HelpWindow:
        from retrogames.screens.help.window import HelpWindow

        return self._single(HelpWindow, lambda: HelpWindow(self, self.library, era), era)

    def show_help(self, era: Era, topic: str) -> None:
        self.pager(era).go(topic)

    def _open_document(self) -> None:
        from retrogames.screens.help.window import choose_document

        choose_document(self.program_manager(), lambda book: self.pager().visit(book))

    def _list_plugins(self) -> None:
        from retrogames.registry.report import report

        lines = report(self.registry, self.folders.plugins)
        self.pager().show_text("Plugins", [part for line in lines for part in wrap(line, 70)])

    def high_scores(self, game: Game[Any] | None = None) -> None:
        from retrogames.screens.scores import HighScores
        from retrogames.storage.scores import Scores

        era, tell = game.era if game else Era.WINDOWS, self._untold.append
        scores = {
            each: Scores(self.folder_of(each), self.folders.sync, tell)
            for each in self.registry.games.values()
        }
        self._single(HighScores, lambda: HighScores(self, self.show_help, era, scores), era).show(
            game
        )

    def task_list(self) -> None:
        from retrogames.screens.manager.window import ProgramManager
        from retrogames.screens.task_list import TaskList

        self.activate(self.active)
        if not any(isinstance(overlay, TaskList) for overlay in self.active.overlays):
            tasks = self.windows[::-1]
            if not any(isinstance(task, ProgramManager) for task in tasks):
                tasks.append(self._new_manager())
            TaskList(tasks, self.activate).show()

    # Leaving

    def ask_to_exit(self) -> None:
        from retrogames.screens.task_list import ExitBox

        self.activate(self.active)
        if not any(isinstance(overlay, ExitBox) for overlay in self.active.overlays):
            self.settings.writes.flush()
            unsaved = [window for window in self.games.values() if window.midend.save_all()]
            if unsaved:
                self._leave_each(unsaved)
            else:
                ExitBox(self.active, self.settings.writes.failures, self.exit).show()

    def _leave_each(self, unsaved: list[GameWindow]) -> None:
        if unsaved:
            self.activate(unsaved[0])
            unsaved[0].dialogs.leave(partial(self._leave_each, unsaved[1:]))
        else:
            self.exit()

    def exit(self) -> None:
        for window in list(self.windows):
            self.remove(window)

    def shut_down(self) -> list[str]:
        """Close everything, and return what went wrong, for the command line."""
        self.exit()
        self.settings.writes.flush()
        failures = self.settings.writes.failures
        return [*self.complaints, not_saved(failures)] if failures else self.complaints
