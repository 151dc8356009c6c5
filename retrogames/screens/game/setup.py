"""The forms that are built from a game's options: its setup, and its preferences."""

from collections.abc import Mapping
from functools import partial

from retrogames.contract.actions import Do
from retrogames.contract.errors import BadOption
from retrogames.contract.options import Option, Options, Preset, resolve
from retrogames.midend.dealer import Dealer
from retrogames.midend.midend import Midend
from retrogames.screens.program import Program
from retrogames.screens.topics import shell_topic
from retrogames.widgets.boxes import tell
from retrogames.widgets.commands import Command
from retrogames.widgets.controls import Button
from retrogames.widgets.form import Form
from retrogames.widgets.paint import plain

SHARED_BUTTONS = {Do.SAVE: "Sa&ve Game", Do.RECALL: "&Recall Game", Do.HELP: "&Help"}


def _topic(window: Program, control: Option | Preset) -> str:
    """It is the heading of the game's manual that has the control's label."""
    return f"{window.home_topic}#{plain(control.label)}"


class Setup(Form):
    def __init__(
        self, window: Program, midend: Midend, commands: Mapping[Do, Command], given: Options
    ) -> None:
        game, topic = midend.game, partial(_topic, window)
        chosen = midend.settings.setup | dict(given)
        title = f"{game.title} Setup"
        super().__init__(window, title, game.options, chosen, topic, game.ignored_options)
        self._midend = midend
        start = Button("&Start", partial(self._start, {}), "Start the game.", shell_topic("setup"))
        presets = [
            Button(each.label, partial(self._start, each.options), each.help, topic(each))
            for each in game.presets
        ]
        shared = [
            Button.of(commands[d], name) for d, name in SHARED_BUTTONS.items() if d in commands
        ]
        leave = (
            Button("Cancel", self.cancel, "Go back to the board.")
            if midend.board
            else Button("E&xit", self.cancel, f"Leave {game.title}.")
        )
        self.add_buttons([start, *presets, *shared, leave])
        self.focus = start

    def _start(self, fixed: Options) -> None:
        options = {**self.chosen, **fixed}
        try:
            resolve(self.declared, options)
        except BadOption as error:
            tell(self.window, f"The {error}.")
            return
        self._midend.settings.remember_setup(self.chosen)
        Dealer(self._midend).new_game(options)

    def cancel(self) -> None:
        if self._midend.board:
            self.close()
        else:
            self.window.close()


class PreferencesForm(Form):
    """Each change shows at once; Cancel takes it back."""

    def __init__(self, window: Program, midend: Midend) -> None:
        declared, topic = midend.game.preference_options, partial(_topic, window)
        super().__init__(window, "Preferences", declared, midend.settings.preferences, topic)
        self._midend = midend
        keep = self.then(lambda: midend.prefer(self.chosen))
        self.add_buttons([Button("OK", keep), Button("Cancel", self.cancel)])

    def changed(self) -> None:
        if board := self._midend.board:
            board.view.preferences = dict(self.chosen)

    def cancel(self) -> None:
        self.chosen = self._midend.settings.preferences
        self.changed()
        self.close()
