"""A game's setup screen, built from its options and presets."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from retrogames.contract.actions import Do
from retrogames.contract.errors import BadOption
from retrogames.contract.options import Options, resolve
from retrogames.screens.topics import shell_topic
from retrogames.widgets.boxes import tell
from retrogames.widgets.controls import Button
from retrogames.widgets.form import Form
from retrogames.widgets.paint import plain

if TYPE_CHECKING:
    from retrogames.screens.game.window import GameWindow


class Setup(Form):
    window: GameWindow

    def __init__(self, window: GameWindow) -> None:
        game = window.game
        chosen = window.app.settings.setup_of(game)
        title = f"{game.title} Setup"
        super().__init__(window, title, game.options, chosen, lambda o: self._about(o.label))
        start = Button("&Start", partial(self._start, {}), "Start the game.", shell_topic("setup"))
        presets = [
            Button(
                each.label, partial(self._start, each.options), each.help, self._about(each.label)
            )
            for each in game.presets
        ]
        shared = [
            Button(label, command.run, command.help, command.topic)
            for label, command in (
                ("Sa&ve Game", window.commands[Do.SAVE]),
                ("&Recall Game", window.commands[Do.RECALL]),
                ("&Help", window.commands[Do.HELP]),
            )
        ]
        leave = (
            Button("Cancel", self.cancel, "Go back to the board.")
            if window.referee
            else Button("E&xit", self.cancel, f"Leave {game.title}.")
        )
        self.add_buttons([start, *presets, *shared, leave])
        self.focus = start

    def _about(self, label: str) -> str:
        """A control's topic is the heading of the game's manual that has its label."""
        return f"{self.window.home_topic}#{'-'.join(plain(label).lower().split())}"

    def _start(self, fixed: Options) -> None:
        window, options = self.window, {**self.chosen, **fixed}
        try:
            resolve(self.declared, options)
        except BadOption as error:
            tell(window, f"The {error}.")
            return
        with window.app.writing("The setup"):
            window.app.settings.remember_setup(window.game, self.chosen)
        window.start(options)

    def cancel(self) -> None:
        self.close()
        if not self.window.referee:
            self.window.close()
