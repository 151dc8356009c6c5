"""A game's window: its title sequence, its board, and the keys and clicks that reach them."""

from __future__ import annotations

from contextlib import suppress
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from retrogames.contract.actions import ANY_CHARACTER, Action, Do, checked_action
from retrogames.contract.canvas import Canvas
from retrogames.contract.errors import IllegalMove, NoHint
from retrogames.contract.faults import FAULTS
from retrogames.contract.game import Era, Game
from retrogames.contract.options import Options
from retrogames.display.events import typed
from retrogames.match.match import Match
from retrogames.match.referee import FRAME, GLANCE, Referee
from retrogames.screens import icons
from retrogames.screens.game.commentary import corner_text, status_text
from retrogames.screens.game.game_actions import Actions
from retrogames.screens.game.keeper import Keeper
from retrogames.screens.program import Program
from retrogames.screens.topics import manual_name
from retrogames.widgets.boxes import INFORMATION, confirm, tell
from retrogames.widgets.commands import MENU_KEYS, Command, Menus
from retrogames.widgets.window import chrome_rows

if TYPE_CHECKING:
    from retrogames.app import App

NARROWEST = 50  # For the menu bar and the replay bar.


class GameWindow(Program):
    resizable = False

    def __init__(self, app: App, game: Game[Any]) -> None:
        super().__init__(app, app.show_help, game.era)
        self.app = app
        self.game = game
        self.icon = game.icon or icons.GAME
        self.home_topic = manual_name(game)
        self._rule = int(game.era is Era.WINDOWS)  # A row for the line above the status bar.
        self.least = max(NARROWEST, game.size[0]), game.size[1] + chrome_rows(game.era) + self._rule
        self.keeper = Keeper(self, game, self.take_up, self.say)
        self.referee: Referee | None = None
        self._bindings = {key: binding for binding in game.keys for key in binding.keys}
        self._title_shown: float | None = None  # Seconds, while the title sequence is up.
        self._last_good: tuple[Match, int] | None = None  # The position last drawn without a fault.
        self._resumed: tuple[Match, int] | None = None

    @property
    def title(self) -> str:
        return self.game.title

    @cached_property
    def _actions(self) -> Actions:
        return Actions(self)

    @property
    def commands(self) -> dict[Do, Command]:
        return self._actions.commands

    def menus(self) -> Menus:
        return self._actions.menus

    # Starting and ending

    def open(self, options: Options | None, seed: int | None) -> None:
        trouble = self.keeper.resume()
        waiting = self.keeper.match if self.keeper.match and not self.keeper.match.over else None
        if options is not None:
            self.start(options, seed)
        elif waiting:
            self._resumed = waiting, waiting.played
            self.take_up(waiting)
        else:
            self.welcome()
        if trouble and waiting and options is None:
            question = f"{trouble}\n\nGo on from the previous good save?"
            confirm(self, question, lambda: None, partial(self.perform, Do.NEW))
        elif trouble:
            self.app.tell(trouble)

    def welcome(self, *, title: bool = True) -> None:
        """What comes before a game when none is in progress."""
        self._seat(None)
        if title and self.game.title_seconds:
            self._title_shown = 0 if self.app.preferences["animation"] else self.game.title_seconds
        else:
            self.leave_title()

    def leave_title(self) -> None:
        self._title_shown = None
        if self.game.opens_with_setup and self.game.options:
            self.perform(Do.SETUP)
        else:
            self.start(self.app.settings.setup_of(self.game))

    def start(self, options: Options, seed: int | None = None, *, demo: bool = False) -> None:
        self.take_up(Match(self.game, options, seed, demo=demo), fresh=True)

    def take_up(self, match: Match, *, fresh: bool = False) -> None:
        """Put a match on the board. The one that it replaces goes to Earlier Games."""
        referee = Referee(match, self.app.host.spawn, self._moved)
        if self.referee:
            referee.speed = self.referee.speed
        self._seat(referee)
        if fresh:
            referee.animate()
        referee.rest()
        if not match.demo and match is not self.keeper.match:
            if self.keeper.keep(match):
                referee.announce("The game that you left is in Game, Earlier Games.", GLANCE)
            self.keeper.autosave()
        elif match.demo and (own := self.keeper.match) and own.seed == match.seed:
            own.marks.add("hint")  # The demo is about to show how to play this very deal.
            self.keeper.autosave()

    def _seat(self, referee: Referee | None) -> None:
        if self.referee:
            self.referee.stop()
        self.overlays.clear()
        self.referee, self._title_shown = referee, None
        self._apply_preferences()

    def _apply_preferences(self) -> None:
        if self.referee:
            self.referee.animated = self.app.preferences["animation"]
            self.referee.view.colour_blind = self.app.colour_blind

    def _moved(self) -> None:
        assert self.referee is not None
        match = self.referee.match
        if match.demo:
            return
        if match.over:  # The score first: a kill between the two must not lose it.
            self.keeper.record(match)
        self.keeper.autosave()
        if match.over and self.referee.coaching:
            self.perform(Do.COACH)

    def say(self, notice: str) -> None:
        if self.referee and not self.overlays:
            self.referee.announce(notice, GLANCE)
        else:
            tell(self, notice, icon=INFORMATION)

    def fail(self) -> str:
        """Save the last position that could be drawn, so that the game opens again."""
        match, last = self.keeper.match, self._last_good
        if not (match and self.referee and self.referee.match is match):
            return "Its saves are as they were."
        with suppress(*FAULTS):
            drawn = last is not None and last[0] is match
            if last and drawn:
                match.go_to(last[1])
            if drawn and not (last == self._resumed and match.computer_to_move):
                self.keeper.autosave()
            else:  # It would fail again as soon as it was opened.
                self.keeper.saves.retire(match)
                return (
                    "Its game is now in Game, Earlier Games."
                    if match.history
                    else "It will start afresh."
                )
        return "Its last good state is saved."

    def closed(self) -> None:
        if self.referee:
            self.referee.stop()
        self.keeper.saves.close()
        self.app.progress.pop(self.game.id, None)

    # Input

    def key(self, key: str) -> None:
        if self._title_shown is not None and not self.overlays and not self.minimised:
            if key == "f1" or key in MENU_KEYS or key.startswith("alt+"):
                super().key(key)
            else:
                self.leave_title()
            return
        if self.referee:
            self.referee.hurry()
        known = key in self._bindings or ANY_CHARACTER in self._bindings
        if not (known or self.overlays):
            key = key.lower()  # Caps Lock changes nothing.
        binding = self._bindings.get(key)
        if binding and binding.action and not self.overlays:
            self.app.strike(binding.action)
        super().key(key)

    def press(self, key: str) -> None:
        referee = self.referee
        binding = self._bindings.get(key) or (typed(key) and self._bindings.get(ANY_CHARACTER))
        if referee and referee.veiled:
            if key in ("enter", "space") and not referee.view.skipping:
                referee.unveil()
        elif referee and binding and not referee.match.demo:
            resuming, referee.paused = referee.paused, False
            if resuming and not referee.match.status.tick:  # In real time, it also steers.
                return
            action = binding.action or self.game.press(referee.match.state, key, referee.view)
            if action is not None:
                self.perform(checked_action(action, "what `press` returns"))

    def perform(self, action: Action) -> None:
        result = action() if callable(action) else action
        if isinstance(result, Do):
            if command := self.commands.get(result):
                self.run(command)
        elif isinstance(result, str) and self.referee:
            self._play(self.referee, result)

    def _play(self, referee: Referee, move: str) -> None:
        if not referee.view.may_move and not referee.match.over:
            self.app.beep()
            return
        try:
            referee.play(move)
        except IllegalMove as refusal:
            self.app.beep()
            if refusal.reason:
                tell(self, refusal.reason)
            elif not referee.match.status.tick:  # The beep may be off.
                referee.announce(f"That is not a legal move: {move}.", GLANCE)

    # Time

    def advance(self, seconds: float) -> None:
        if self._title_shown is not None:
            self._title_shown += seconds
        elif referee := self.referee:
            try:
                referee.advance(seconds)
            except NoHint as refusal:
                tell(self, str(refusal), "Hint", INFORMATION)
            if referee.demo_ended:
                self.start(referee.match.options, demo=True)

    def rest(self) -> None:
        if self.referee:
            self.referee.view.progress = 1.0  # Frozen in mid-tumble, the dice would lie.
            self.referee.rest()

    @property
    def deadline(self) -> float | None:
        if self._title_shown is not None:
            return FRAME if self._title_shown < self.game.title_seconds else None
        return self.referee.deadline if self.referee else None

    # Drawing

    def status(self) -> str:
        if self._title_shown is not None:
            return "Press Enter or click Continue."
        return status_text(self.referee, self.commands) if self.referee else ""

    def corner(self) -> str:
        return corner_text(self.referee) if self.referee else ""

    def draw_client(self, client: Canvas) -> None:
        look, referee = self.look, self.referee
        client.part(0, 0, client.width, client.height, *look.game).fill()
        board = client.part(0, 0, client.width, client.height - self._rule, *look.game)
        if self._rule:
            client.text(0, board.height, "▁" * client.width, look.disabled, board.bg)
        if self._title_shown is not None:
            board.clickable(self.leave_title)
            self.game.draw_title(board, min(1.0, self._title_shown / self.game.title_seconds))
            rows = look.button_rows
            button = board.part((board.width - 16) // 2, board.height - rows, 16, rows)
            button.button("&Continue", self.leave_title, focused=True)
        elif referee and referee.hides_the_board:
            match, middle = referee.match, board.height // 2
            board.centre(middle - 2, f"{match.players[match.status.seat]} is next.", bold=True)
            board.centre(middle - 1, "Everyone else, look away.")
            button = board.part((board.width - 16) // 2, middle + 1, 16, look.button_rows)
            button.button("Ready", referee.unveil, focused=True)
        elif referee:
            self._apply_preferences()
            referee.view.flashing = False
            self.game.draw(referee.match.state, board.clickable(referee.hurry), referee.view)
            if not self.overlays:
                self._last_good = referee.match, referee.match.played
        elif self.era is Era.DOS:
            board.part(0, 0, board.width, board.height, *look.window).fill("░")
