"""A game's window: a face on the midend that turns keys and clicks into its commands and moves."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial

from retrogames.contract.actions import ANY_CHARACTER, Action, Do, checked_action
from retrogames.contract.canvas import Canvas
from retrogames.contract.options import Options, Preset
from retrogames.display.events import latin_key, typed
from retrogames.display.text import width_of
from retrogames.match.match import Match
from retrogames.match.waits import SOON, soonest
from retrogames.midend.midend import Midend
from retrogames.midend.notices import Kind, Notice, Notify
from retrogames.screens import icons
from retrogames.screens.game.board_area import BoardArea
from retrogames.screens.game.commands import Row
from retrogames.screens.game.dialogs import GameDialogs, Links
from retrogames.screens.game.menus import menus_of
from retrogames.screens.game.status_line import corner_parts, status_text
from retrogames.screens.game.title import Title
from retrogames.screens.preferences import Preferences
from retrogames.screens.program import Program, ShowHelp
from retrogames.screens.topics import manual_name, shell_topic
from retrogames.widgets.boxes import INFORMATION, WARNING, confirm, tell
from retrogames.widgets.commands import MENU_KEYS, Command, Menus
from retrogames.widgets.desktop import Desktop
from retrogames.widgets.look import menu_columns

NOTICE_SECONDS = 3.0  # Seconds to read a passing notice.


class GameWindow(Program):
    def __init__(
        self,
        desktop: Desktop,
        show_help: ShowHelp,
        preferences: Preferences,
        links: Links,
        open_game: Callable[[Notify], Midend],
    ) -> None:
        self._boxes: list[Notice] = []
        self.midend = midend = open_game(self._notice)
        self.game = game = midend.game
        super().__init__(desktop, show_help, game.era)
        self.icon = game.icon or icons.GAME
        self.home_topic = manual_name(game)
        self._preferences = preferences
        self.commands: dict[Do, Command] = {}
        self.dialogs = GameDialogs(self, midend, links, self.commands)
        self._area = BoardArea(self, midend, partial(self.dialogs.replay, review=True))
        self._menus = {title: self._menu(groups) for title, groups in menus_of(game).items()}
        self._bindings = {key: binding for binding in game.keys for key in binding.keys}
        self._title: Title | None = None
        self._line = Notice(Kind.LASTING)  # On the status line, in place of the game's message.
        self._line_left = 0.0

    @property
    def title(self) -> str:
        return self.game.title

    def menus(self) -> Menus:
        return dict(self._menus)

    def _menu(self, groups: list[list[Row]]) -> list[Command | None]:
        return [item for group in groups for item in (None, *map(self._command, group))][1:]

    def _command(self, row: Row) -> Command:
        midend, checked = self.midend, row.checked
        command = Command(
            row.label,
            partial(row.run, midend, self.dialogs),
            row.help,
            row.keys.split(),
            topic=row.topic and shell_topic(row.topic),
            enabled=lambda: bool(row.enabled(midend)),
            checked=(lambda: bool(checked(midend))) if checked else None,
        )
        if row.do:
            self.commands[row.do] = command
        return command

    # Starting and leaving

    def open(self, options: Options | None, seed: int | None, earlier: Match | None = None) -> None:
        """With `options`, a new game. `earlier` is this game before its code was reloaded."""
        midend, game = self.midend, self.game
        self._apply_preferences()
        self._area.resize()
        trouble = midend.load()
        if options is not None:
            self.dialogs.dealer.start(options, seed)
        elif earlier:
            self.dialogs.dealer.carry_over(earlier)
            trouble = ""
        elif game.title_seconds and not midend.unfinished:
            lesson = self.dialogs.lesson if midend.offers_lesson else None
            self._title = Title(game, self.dialogs.resume, lesson)
            self._title.shown = 0 if midend.animated else game.title_seconds
        else:
            offer = midend.offers_lesson
            self.dialogs.resume()
            if offer:
                self._notice(Notice(Kind.LASTING, "New here? There is a lesson in the Help menu."))
        if trouble and midend.match and midend.match.played and options is None:
            question = f"{trouble}\n\nGo on from the previous good save?"
            confirm(self, question, lambda: None, self.dialogs.dealer.again)
        elif trouble:
            self._notice(Notice(Kind.WARNING, trouble))

    def _apply_preferences(self) -> None:
        self.midend.animated = self._preferences["animation"]
        if board := self.midend.board:
            board.view.colour_blind = self._preferences.colour_blind
            board.view.fine_glyphs = self.desktop.windows_look.fine

    def _notice(self, notice: Notice) -> None:
        if notice.kind in (Kind.WARNING, Kind.INFORMATION):
            self._boxes.append(notice)
        elif notice.kind is Kind.BELL:
            self.desktop.beep()
        elif notice.kind is Kind.NEW_BOARD:
            self.overlays.clear()
            self._title, self._line = None, Notice(Kind.LASTING)
            self._apply_preferences()
            self._area.resize()
        elif notice.kind is Kind.PASSING and self.overlays:  # Which may hide the status line.
            self._boxes.append(notice._replace(kind=Kind.INFORMATION))
        else:
            self._line, self._line_left = notice, NOTICE_SECONDS

    def catch_up(self) -> None:
        """Message boxes wait for this, so that they come on top of whatever caused them."""
        self._area.catch_up()
        while self._boxes:
            notice = self._boxes.pop()
            tell(self, notice.text, icon=WARNING if notice.kind is Kind.WARNING else INFORMATION)

    def help(self, topic: str = "") -> None:
        on_the_board = self.midend.board and not self.overlays
        super().help(topic or (f"{self.home_topic}#rules" if on_the_board else ""))

    def fail(self) -> str:
        return self.midend.recover()

    def close(self) -> None:
        self.dialogs.leave(super().close)

    def closed(self) -> None:
        self.midend.close()

    # Input

    def key(self, key: str) -> None:
        board = self.midend.board
        if board:
            board.hurry()
        if self.overlays or self.minimised:
            super().key(key)
            return
        if key not in self._bindings and not (typed(key) and ANY_CHARACTER in self._bindings):
            key = latin_key(key)
            key = key if key in self._bindings else key.lower()  # Caps Lock changes nothing.
        if self._title and not (key == "f1" or key in MENU_KEYS or key.startswith("alt+")):
            self._title.key(key)
        elif not self._area.key(key):
            if (binding := self._bindings.get(key)) and binding.action:
                self.desktop.flash_button(binding.action)
            super().key(key)

    def press(self, key: str) -> None:
        board = self.midend.board
        binding = self._bindings.get(key) or (typed(key) and self._bindings.get(ANY_CHARACTER))
        if board and board.handing_over:
            if key in ("enter", "space") and not board.view.skipping:
                self.midend.hand_over()
        elif board and binding and not board.match.demo:
            resuming, board.clocks.paused = board.clocks.paused, False
            if resuming and not board.match.status.tick:  # In real time, the key also steers.
                return
            action = binding.action or self.game.press(board.match.state, key, board.view)
            if action is not None:
                self.perform(checked_action(action, "what `press` returns"))

    def paste(self, text: str) -> None:
        for char in text if ANY_CHARACTER in self._bindings else "":
            if char.isprintable() and not self.overlays:
                self.press("space" if char == " " else char)

    def can_perform(self, action: Action) -> bool:
        if isinstance(action, Do):
            command = self.commands.get(action)
            return bool(command and command.enabled() and not self.midend.helps.replay)
        return True

    def perform(self, action: Action) -> None:
        result = action() if callable(action) else action
        if isinstance(result, Do) and result in self.commands:
            self.run(self.commands[result])
        elif isinstance(result, Preset):
            self.dialogs.dealer.preset(result.options)
        elif isinstance(result, str):
            self.midend.play(result)

    # Time

    def advance(self, seconds: float) -> None:
        self._line_left -= seconds
        if self._line.kind is Kind.PASSING and self._line_left < SOON:
            self._line = Notice(Kind.LASTING)
        self._apply_preferences()
        if self._title:
            self._title.shown += seconds
        self.midend.advance(seconds)

    def time_stopped(self) -> None:
        if board := self.midend.board:
            board.end_animation()  # A frozen frame could show a wrong value.
            board.wait_for_key()

    @property
    def deadline(self) -> float | None:
        timed = self._title or self.midend.board
        passing = self._line_left if self._line.kind is Kind.PASSING else None
        return soonest(timed.deadline if timed else None, passing)

    # Drawing

    @property
    def least(self) -> tuple[int, int]:
        return self._area.least

    @property
    def resizable(self) -> bool:
        return len(self._area.sizes) > 1

    def natural_sizes(self) -> list[tuple[int, int]]:
        return self._area.window_sizes()

    def status(self) -> str:
        board, line = self.midend.board, self._line
        if self._title or not board:
            return self._title.status if self._title else ""
        fits = width_of(line.text) <= self.rect[2] - 2
        notice = line.text if fits else line.brief or line.text
        return status_text(board, notice or self._area.result_line, self.commands)

    def corner(self) -> str:
        midend = self.midend
        parts = corner_parts(midend.board, midend.best, midend.today()) if midend.board else []
        parts = ["NOT SAVED", *parts] if midend.unsaved else parts
        *_, last = menu_columns(self.menu_titles).values()
        room = self.rect[2] - last.stop - 2
        while len(parts) > 1 and width_of("  ".join(parts)) > room:
            shortened = re.sub("^(Today's|Game) ", "", parts[-1])
            parts[-1:] = [shortened] if shortened != parts[-1] else []
        return "  ".join(parts)

    def draw_client(self, client: Canvas) -> None:
        self._apply_preferences()
        client = client.part(0, 0, client.width, client.height, *self.look.game).fill()
        if self._title:
            self._title.draw(self._area.above_the_rule(client), self.look.button_rows)
        else:
            self._area.draw(client)
