"""The Control Panel. Each change shows at once; Cancel takes it back."""

from retrogames.screens.preferences import PREFERENCES, Preferences
from retrogames.screens.program import Program
from retrogames.screens.topics import shell_topic
from retrogames.widgets.controls import Button
from retrogames.widgets.form import Form

TOPIC = shell_topic("control-panel")


class ControlPanel(Form):
    def __init__(self, window: Program, preferences: Preferences) -> None:
        self._preferences = preferences
        self._before = dict(preferences.kept)
        super().__init__(window, "Control Panel", PREFERENCES, self._before, lambda _: TOPIC)
        self.add_buttons(
            [
                Button("OK", self._keep, "Keep these settings.", TOPIC),
                Button("Cancel", self.cancel, "Go back to the settings as they were.", TOPIC),
                Button("&Help", lambda: window.help(TOPIC), "Explain these settings.", TOPIC),
            ]
        )

    def changed(self) -> None:
        self._preferences.preview(self.chosen)

    def _keep(self) -> None:
        self.close()
        changes = {name: new for name, new in self.chosen.items() if new != self._before[name]}
        self._preferences.change(changes)

    def cancel(self) -> None:
        self.close()
        self._preferences.preview(self._before)
