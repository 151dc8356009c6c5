"""The controls of a dialog."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from retrogames.contract.canvas import Canvas
from retrogames.contract.options import LONGEST_NAME
from retrogames.display.text import cut, fit, width_of
from retrogames.kit.line_editor import LineEditor
from retrogames.widgets.commands import Command, always
from retrogames.widgets.look import Look
from retrogames.widgets.paint import tint
from retrogames.widgets.scroll_bar import scroll_bar


def nothing() -> None:
    pass


class Control:
    label = ""
    help = ""
    topic = ""
    spaced = True  # The rows above and below it are free.
    value: Any = None

    def __init__(self) -> None:
        self.area = (0, 0, 0, 0)
        self.changed: Callable[[], object] = nothing
        self.beep: Callable[[], object] = nothing
        self.enabled: Callable[[], bool] = always

    @property
    def typing(self) -> bool:
        """Its value is being typed, so Enter accepts it."""
        return False

    def set(self, value: object) -> None:
        self.value = value
        self.changed()

    def draw(self, canvas: Canvas, look: Look) -> None:
        raise NotImplementedError

    def draw_focus(self, canvas: Canvas, look: Look) -> None:
        """On top of what `draw` has drawn."""
        raise NotImplementedError

    def draw_disabled(self, canvas: Canvas, look: Look) -> None:
        self.draw(canvas, look)
        tint(canvas.part(0, 0, canvas.width, canvas.height, look.disabled).clickable())

    def key(self, key: str) -> bool:
        """False leaves the key to the dialog."""
        return False

    def paste(self, text: str) -> None:
        pass

    def enter(self) -> None:
        """The focus has arrived."""


class Button(Control):
    def __init__(
        self,
        label: str,
        run: Callable[[], object],
        help: str = "",
        topic: str = "",
        enabled: Callable[[], bool] = always,
    ) -> None:
        super().__init__()
        self.label, self._run, self.help, self.topic = label, run, help, topic
        self.enabled = enabled

    @classmethod
    def of(cls, command: Command, label: str = "") -> Button:
        label = label or command.label
        return cls(label, command.run, command.help, command.topic, command.enabled)

    def run(self) -> None:
        if self.enabled():
            self._run()
        else:
            self.beep()

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.button(self.label, self.run)

    def draw_focus(self, canvas: Canvas, look: Look) -> None:
        canvas.button(self.label, self.run, focused=True)

    def draw_disabled(self, canvas: Canvas, look: Look) -> None:
        look.button(canvas.clickable(self.run), self.label, enabled=False)

    def key(self, key: str) -> bool:
        if key in ("enter", "space"):
            self.run()
        return key in ("enter", "space")


class CheckBox(Control):
    def __init__(self, value: bool) -> None:
        super().__init__()
        self.value = value

    @property
    def _sign(self) -> str:
        return "[X]" if self.value else "[ ]"

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.clickable(partial(self.key, "space")).text(0, 0, self._sign, *look.dialog)

    def draw_focus(self, canvas: Canvas, look: Look) -> None:
        canvas.text(0, 0, self._sign, *look.chosen)
        canvas.part(1, 0, 1, 1).focus()

    def key(self, key: str) -> bool:
        if key == "space":
            self.set(not self.value)
        return key == "space"


class Spinner(Control):
    """One of a row of values. If they are numbers, one can also be typed."""

    def __init__(self, values: Sequence[Any], value: object, name: Callable[[Any], str] = str):
        super().__init__()
        self._values, self.value, self._name = values, value, name
        self._digits = ""

    @property
    def typing(self) -> bool:
        return bool(self._digits)

    def enter(self) -> None:
        self._digits = ""

    def turn(self, step: int) -> None:
        values, self._digits = self._values, ""
        if self.value == values[-1 if step > 0 else 0]:
            self.set(values[0 if step > 0 else -1])
        elif isinstance(values, range) and values[-1] - values[0] > 100:
            multiple = self.value // 5 + 1 if step > 0 else (self.value - 1) // 5
            self.set(max(values[0], min(5 * multiple, values[-1])))
        else:
            self.set(values[values.index(self.value) + step])

    def key(self, key: str) -> bool:
        if key in ("left", "-", "right", "+", "space"):
            self.turn(-1 if key in ("left", "-") else 1)
        elif isinstance(self._values, range) and (key in set("0123456789") or key == "backspace"):
            longer = self._digits + key if key.isdigit() else str(abs(self.value) // 10)
            self._digits = longer if int(longer) <= self._values[-1] else key
            if int(self._digits) in self._values:
                self.set(int(self._digits))
        else:
            return False
        return True

    def _draw_value(self, field: Canvas, *, bold: bool = False) -> None:
        field.fill().centre(0, cut(self._name(self.value), field.width - 6), bold=bold)
        field.text(1, 0, "◄")
        field.text(field.width - 2, 0, "►")

    def draw(self, canvas: Canvas, look: Look) -> None:
        field = canvas.part(0, 0, canvas.width, 1, *look.field)
        self._draw_value(field.clickable(partial(self.turn, 1)))
        field.part(0, 0, 3, 1).clickable(partial(self.turn, -1))
        look.frame_field(canvas, spaced=self.spaced)

    def draw_focus(self, canvas: Canvas, look: Look) -> None:
        field = canvas.part(0, 0, canvas.width, 1, *look.chosen)
        self._draw_value(field, bold=True)
        field.part(max(3, (field.width - width_of(self._name(self.value))) // 2), 0, 1, 1).focus()


class TextField(Control):
    """As in Windows, the text is selected when the focus arrives, so that typing replaces it."""

    def __init__(self, value: str = "", longest: int = LONGEST_NAME) -> None:
        super().__init__()
        self.line = LineEditor(value, longest, selected=True)

    @property
    def value(self) -> str:
        return self.line.text

    @value.setter
    def value(self, text: str) -> None:
        self.line.set(text, selected=True)

    @property
    def typing(self) -> bool:
        return True

    def enter(self) -> None:
        self.line.set(self.value, selected=True)

    def paste(self, text: str) -> None:
        self.line.insert(text)
        self.changed()

    def key(self, key: str) -> bool:
        before, used = self.value, self.line.press(key)
        if self.value != before:
            self.changed()
        return used

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.text(0, 0, fit(self.value, canvas.width), *look.field)
        look.frame_field(canvas, spaced=self.spaced)

    def draw_focus(self, canvas: Canvas, look: Look) -> None:
        self.line.draw(canvas.part(0, 0, canvas.width, 1, *look.field), look.chosen)


class ListBox(Control):
    """`value` is the chosen row. Rows are asked for only as they show, so a long list is cheap."""

    def __init__(self, rows: int, row: Callable[[int], str], open: Callable[[], object]) -> None:
        super().__init__()
        self.rows, self.row, self._open = rows, row, open
        self.value = self.top = 0

    def choose(self, row: int) -> None:
        row = max(0, min(row, self.rows - 1))
        self.scroll(min(row, max(self.top, row - self.area[3] + 1)))
        self.set(row)

    def scroll(self, top: int) -> None:
        self.top = max(0, min(top, self.rows - self.area[3]))

    def key(self, key: str) -> bool:
        page = self.area[3]
        steps = {"up": -1, "down": 1, "pageup": -page, "pagedown": page}
        steps |= {"home": -self.rows, "end": self.rows}
        if key in steps:
            self.choose(self.value + steps[key])
        return key in steps

    def draw_focus(self, canvas: Canvas, look: Look) -> None:
        if self.rows and 0 <= self.value - self.top < canvas.height:
            canvas.part(0, self.value - self.top, 1, 1, *look.chosen).focus().fill("►")

    def draw(self, canvas: Canvas, look: Look) -> None:
        box = canvas.part(0, 0, canvas.width, canvas.height, *look.field)
        look.frame_list(box)
        box.fill()
        width = box.width - 3 if self.rows > box.height else box.width
        for y, row in enumerate(range(self.top, min(self.rows, self.top + box.height))):
            chosen = row == self.value
            line = box.part(0, y, width, 1, *look.chosen if chosen else look.field)
            line.text(0, 0, fit(f" {self.row(row)}", width))
            line.clickable(partial(self.choose, row), double=self._open)
        if width < box.width:
            bar = box.part(width, 0, 3, box.height)
            scroll_bar(bar, look, self.top, box.height, self.rows, self.scroll)
