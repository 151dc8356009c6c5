"""The dialogs that a game's commands open."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import NamedTuple

from retrogames import __version__
from retrogames.contract.actions import Do
from retrogames.contract.options import Options
from retrogames.midend.dealer import Dealer
from retrogames.midend.midend import Midend
from retrogames.screens.game.replay_bar import ReplayBar
from retrogames.screens.game.save_dialogs import SaveDialogs
from retrogames.screens.program import Program
from retrogames.screens.topics import shell_topic
from retrogames.widgets.boxes import ask, tell
from retrogames.widgets.commands import Command


class Links(NamedTuple):
    """What a game's window can ask of the rest of the desktop."""

    high_scores: Callable[[], object]
    program_manager: Callable[[], object]


class GameDialogs(SaveDialogs):
    def __init__(
        self, window: Program, midend: Midend, links: Links, commands: Mapping[Do, Command]
    ) -> None:
        super().__init__(window, midend)
        self.links, self._commands, self._game = links, commands, midend.game
        self.dealer = Dealer(midend)

    def perform(self, action: object) -> None:
        """As the result of a click is: anything that is not an action is ignored."""
        self.window.perform(lambda: action)

    def resume(self) -> None:
        """The people's game or, if there is none in progress, what comes before one."""
        self.midend.resume()
        if self.midend.board:
            return
        if self._game.opens_with_setup and self._game.options:
            self.setup()
        else:
            self.dealer.again()

    def setup(self, given: Options | None = None) -> None:
        from retrogames.screens.game.setup import Setup  # Forms are slow to load.

        Setup(self.window, self.midend, self._commands, given or {}).show()

    def preferences(self) -> None:
        from retrogames.screens.game.setup import PreferencesForm

        PreferencesForm(self.window, self.midend).show()

    def lesson(self) -> None:
        if self._game.lesson_preset:
            self.dealer.preset(self._game.lesson_preset.options)

    def game_number(self) -> None:
        deal = self.dealer.again_by_number
        number = str(self.midend.match.seed) if self.midend.match else ""
        prompt = "The same number gives the same deal:"
        ask(self.window, "Game Number", prompt, number, deal, shell_topic("game-numbers"))

    def replay(self, *, review: bool = False) -> None:
        ReplayBar(self.window, self.midend, review=review).show()

    def about(self) -> None:
        game = self._game
        parts = game.title, game.about or game.summary, f"Retrogames {__version__}"
        tell(self.window, "\n\n".join(filter(None, parts)), f"About {game.title}", self.window.icon)
