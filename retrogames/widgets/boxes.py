"""The common dialogs: a message, a question, a line of text, a choice from a list."""

from collections.abc import Callable, Mapping

from retrogames.contract.canvas import Canvas
from retrogames.contract.errors import BadOption
from retrogames.contract.game import Era
from retrogames.contract.sprite import Sprite
from retrogames.display.text import fit, width_of, wrap
from retrogames.widgets.controls import Button, ListBox, TextField
from retrogames.widgets.dialog import Dialog
from retrogames.widgets.window import Window

Run = Callable[[], object]

# The stroke and the dot fill whole cells, so that they show with no half blocks too.
WARNING = Sprite(
    "..oooooo.. .oyyyyyyo. oyyykkyyyo oyyykkyyyo oyyykkyyyo oyyykkyyyo "
    "oyyyyyyyyo oyyyyyyyyo oyyykkyyyo oyyykkyyyo .oyyyyyyo. ..oooooo.."
)
STOP = Sprite("..rrrr.. .rrrrrr. rrrrrrrr rwwwwwwr rwwwwwwr rrrrrrrr .rrrrrr. ..rrrr..")
QUESTION = Sprite("..gggg.. .gwwwwg. gggggwgg gggwwwgg gggggggg gggwwggg .gggggg. ..gggg..")
INFORMATION = Sprite("..bbbb.. .bbwwbb. bbbbbbbb bbbwwbbb bbbwwbbb bbbwwbbb .bbwwbb. ..bbbb..")

MOST_LINES = 13


class MessageBox(Dialog):
    """Esc gives the last answer."""

    def __init__(
        self,
        window: Window,
        title: str,
        text: str,
        icon: Sprite = WARNING,
        answers: Mapping[str, Run | None] | None = None,
    ) -> None:
        super().__init__(window, title, min(44, width_of(title) + 14))
        self._icon = icon if window.era is Era.WINDOWS else None
        left, rows = (min(12, icon.width) + 4, min(6, icon.height)) if self._icon else (3, 0)
        lines = wrap(text[:2000], 42)
        if len(lines) > 7:
            lines = wrap(text[:2000], 73 - left)
        if len(lines) > MOST_LINES:
            lines[MOST_LINES - 1 :] = ["…"]
        self._grow(0, 1 + rows)
        for y, line in enumerate(lines, 1 + max(0, rows - len(lines)) // 2):
            self.say(left, y, line + " ")
        choices = answers or {"OK": None}
        self._buttons = [Button(label, self.then(run)) for label, run in choices.items()]
        self.add_buttons(self._buttons)

    def cancel(self) -> None:
        self._buttons[-1].run()

    def paint(self, inside: Canvas) -> None:
        if self._icon:
            inside.part(2, 1, 12, 6).sprite(0, 0, self._icon)


def tell(window: Window, text: str, title: str = "", icon: Sprite = WARNING) -> None:
    MessageBox(window, title or window.title, text, icon).show()


def confirm(window: Window, text: str, yes: Run, no: Run | None = None) -> None:
    MessageBox(window, window.title, text, QUESTION, {"&Yes": yes, "&No": no}).show()


def ask(
    window: Window,
    title: str,
    prompt: str,
    text: str,
    use: Callable[[str], object],
    topic: str = "",
) -> None:
    """If `use` raises BadOption, the dialog stays for another try."""
    dialog = Dialog(window, title, 38, topic)
    dialog.say(2, 1, prompt)
    field = dialog.add(TextField(text), 2, 3, dialog.width - 4)

    def accept() -> None:
        dialog.close()
        try:
            use(field.value)
        except BadOption as error:
            dialog.show()
            tell(window, f"The {error}.", title)

    dialog.add_buttons([Button("OK", accept), Button("Cancel", dialog.close)])
    dialog.show()


class Picker(Dialog):
    """A list, and a button for each thing that can be done with the chosen row."""

    def __init__(
        self,
        window: Window,
        title: str,
        rows: int,
        row: Callable[[int], str],
        actions: Mapping[str, Callable[[int], object]],
        *,
        heading: str = "",
        topic: str = "",
        width: int = 54,
    ) -> None:
        super().__init__(window, title, width, topic)
        if heading:
            self.say(2, 1, fit(heading, width - 4))
        buttons = [
            Button(label, self._on_row(act), enabled=lambda: self.list.rows > 0)
            for label, act in actions.items()
        ]
        buttons.append(Button("Cancel", self.close))
        self.list: ListBox = ListBox(rows, row, buttons[0].run)
        self.add(self.list, 2, self.height + 1, width - 4, max(3, min(rows, 9)))
        self.add_buttons(buttons)

    def _on_row(self, act: Callable[[int], object]) -> Run:
        return self.then(lambda: act(self.list.value))
