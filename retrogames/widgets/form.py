"""A dialog built from declared options."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from retrogames.contract.canvas import Canvas
from retrogames.contract.colours import Colour
from retrogames.contract.errors import BadOption
from retrogames.contract.game import Era
from retrogames.contract.options import (
    COMPUTER,
    NAMELESS,
    Choice,
    Flag,
    Number,
    Option,
    Options,
    Players,
    resolve,
)
from retrogames.contract.text import fit, width_of
from retrogames.widgets.controls import Button, CheckBox, Control, Spinner, TextField
from retrogames.widgets.dialog import Dialog
from retrogames.widgets.look import Look
from retrogames.widgets.window import Window

NAME_WIDTH = 14
KIND_WIDTH = 11
LONGEST_LABEL = 20
ROWS = 12  # For the fields; more options than that go into a second column.


class SeatField(TextField):
    """A player's name, beside a switch between nobody, the computer and a person."""

    def __init__(self, name: str, stand_in: str) -> None:
        super().__init__(name)
        self._stand_in = stand_in

    @property
    def kind(self) -> str:
        name = self.value.strip().lower()
        return "Empty" if not name else COMPUTER if name == COMPUTER.lower() else "Person"

    @property
    def at_end(self) -> bool:
        return self._cursor == len(self.value)

    def switch(self) -> None:
        self.set({"Empty": COMPUTER, COMPUTER: self._stand_in, "Person": ""}[self.kind])
        self.enter()

    def key(self, key: str) -> bool:
        if key == "space" and (self._selected or not self.value):
            self.switch()
            return True
        return key == "," or super().key(key)

    def paste(self, text: str) -> None:
        super().paste(text.replace(",", ""))  # A comma separates names on the command line.

    def draw(self, canvas: Canvas, look: Look, focused: bool) -> None:
        super().draw(canvas.part(0, 0, NAME_WIDTH, 1), look, focused)
        switch = canvas.part(NAME_WIDTH + 1, 0, KIND_WIDTH - 1, 1).clickable(self.switch)
        switch.text(0, 0, f"[{self.kind:^8}]", look.disabled if self.kind == "Empty" else None)


def _control(option: Option, value: Any) -> tuple[Control, int]:
    if isinstance(option, Number):
        return Spinner(range(option.low, option.high + 1), value), len(str(option.high)) + 6
    if isinstance(option, Choice):
        width = min(LONGEST_LABEL, max(map(width_of, option.choices.values())))
        return Spinner(list(option.choices), value, option.choices.__getitem__), width + 6
    if isinstance(option, Flag):
        return CheckBox(value), 3
    return TextField(value), 18


class Form(Dialog):
    """`chosen` holds what the user has set; every other option follows its default."""

    def __init__(
        self,
        window: Window,
        title: str,
        declared: Sequence[Option],
        chosen: Options,
        topic_of: Callable[[Option], str],
    ) -> None:
        super().__init__(window, title, 40)
        self.declared, self.chosen = declared, dict(chosen)
        self._topic_of = topic_of
        self._fields: dict[str, Control] = {}
        self._seats: list[SeatField] = []
        self._swatches: list[tuple[int, int]] = []
        values = resolve(declared, chosen)
        others = [option for option in declared if not isinstance(option, Players)]
        players = [option for option in declared if isinstance(option, Players)]
        self._pitch = 2 if max([len(others), *(p.most for p in players)]) * 2 <= ROWS else 1
        left = self._add_seats(players[0], values["players"]) if players else 2
        for first in range(0, len(others), ROWS):
            left = self._add_column(others[first : first + ROWS], values, left)

    def _add_seats(self, option: Players, names: Sequence[str]) -> int:
        labels = list(option.colours) or [f"Player {seat + 1}" for seat in range(option.most)]
        x = 2 + 4 * bool(option.colours)
        left = x + max(map(width_of, labels)) + 1
        for seat, label in enumerate(labels[: option.most]):
            y = 1 + seat * self._pitch
            self.say(x, y, label)
            if option.colours:
                self._swatches.append((y, option.colours[label]))
            stand_in = f"{NAMELESS} {seat + 1}" if seat else NAMELESS
            field = SeatField(names[seat] if seat < len(names) else "", stand_in)
            self._seats.append(field)
            self._attach(option, field, left, y, NAME_WIDTH + KIND_WIDTH)
        return left + NAME_WIDTH + KIND_WIDTH + 3

    def _add_column(self, options: Sequence[Option], values: Options, left: int) -> int:
        controls = [_control(option, values[option.name]) for option in options]
        labels = min(LONGEST_LABEL, max(width_of(option.label) for option in options))
        width = max(width for _, width in controls)
        for row, (option, (control, _)) in enumerate(zip(options, controls, strict=True)):
            y = 1 + row * self._pitch
            self.say(left, y, fit(option.label, labels))
            self._fields[option.name] = control
            self._attach(option, control, left + labels + 2, y, width)
        return left + labels + width + 5

    def _attach(self, option: Option, control: Control, x: int, y: int, width: int) -> None:
        control.help, control.topic = option.help, self._topic_of(option)
        control.spaced = self._pitch > 1
        control.changed = partial(self._changed, option, control)
        self.add(control, x, y, width)

    def _changed(self, option: Option, control: Control) -> None:
        seats = [field.value for field in self._seats]
        self.chosen[option.name] = seats if isinstance(option, Players) else control.value
        with suppress(BadOption):  # Half-made choices are refused only when they are used.
            values = resolve(self.declared, self.chosen)
            for name, field in self._fields.items():
                if name not in self.chosen:
                    field.value = values[name]
        self.changed()

    def changed(self) -> None:
        pass

    def key(self, key: str) -> None:
        # In DOS, Enter works whatever is highlighted; in Windows it is the default button's.
        if key == "enter" and self.window.era is Era.DOS and not isinstance(self.focus, Button):
            key = "down" if isinstance(self.focus, TextField) else "space"
        seat, options = self.focus, self._fields.values()
        if key == "right" and options and isinstance(seat, SeatField) and seat.at_end:
            self.focus_on(min(options, key=lambda option: abs(option.area[1] - seat.area[1])))
        else:
            super().key(key)

    def paint(self, inside: Canvas) -> None:
        for y, colour in self._swatches:
            inside.text(2, y, " ► ", colour, Colour.BLACK)
