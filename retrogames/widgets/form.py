"""A dialog built from declared options."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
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
    resolve_stored,
)
from retrogames.display.text import fit, width_of
from retrogames.widgets.controls import Button, CheckBox, Control, Spinner, TextField
from retrogames.widgets.dialog import WIDEST, Dialog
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

    def switch(self) -> None:
        self.set({"Empty": COMPUTER, COMPUTER: self._stand_in, "Person": ""}[self.kind])

    def key(self, key: str) -> bool:
        if key == "space" and (self.line.selected or not self.value):
            self.switch()
            return True
        return key == "," or super().key(key)

    def paste(self, text: str) -> None:
        super().paste(text.replace(",", ""))  # A comma separates names on the command line.

    def draw_focus(self, canvas: Canvas, look: Look) -> None:
        super().draw_focus(canvas.part(0, 0, NAME_WIDTH, 1), look)

    def draw(self, canvas: Canvas, look: Look) -> None:
        super().draw(canvas.part(0, 0, NAME_WIDTH, 1), look)
        switch = canvas.part(NAME_WIDTH + 1, 0, KIND_WIDTH - 1, 1).clickable(self.switch)
        switch.text(0, 0, f"[{self.kind:^8}]", look.disabled if self.kind == "Empty" else None)


def _number(option: Number, value: int) -> tuple[Control, int]:
    return Spinner(range(option.low, option.high + 1), value), len(str(option.high)) + 6


def _choice(option: Choice, value: str) -> tuple[Control, int]:
    width = min(LONGEST_LABEL, max(map(width_of, option.choices.values())))
    return Spinner(list(option.choices), value, option.choices.__getitem__), width + 6


# For each kind of option: its control, and the columns that it needs. Any other kind is typed.
CONTROLS: dict[type[Option], Callable[[Any, Any], tuple[Control, int]]] = {
    Number: _number,
    Choice: _choice,
    Flag: lambda _, value: (CheckBox(value), 3),
    Option: lambda _, value: (TextField(str(value)), 18),
}


def _control(option: Option, value: object) -> tuple[Control, int]:
    return next(CONTROLS[kind] for kind in type(option).__mro__ if kind in CONTROLS)(option, value)


def _seat_labels(option: Players) -> list[str]:
    return list(option.colours)[: option.most] or [f"Player {n + 1}" for n in range(option.most)]


def _seat_columns(option: Players) -> tuple[int, int]:
    """The widths of the margin, with any swatches, and of the labels."""
    return 6 if option.colours else 2, max(map(width_of, _seat_labels(option))) + 1


def _columns(options: Sequence[Option], values: Options) -> tuple[int, int]:
    """The widths of the labels and of the controls."""
    labels = min(LONGEST_LABEL, max(width_of(option.label) for option in options))
    return labels + 2, max(_control(option, values[option.name])[1] for option in options)


class Form(Dialog):
    """`chosen` holds what the user has set; every other option follows its default.

    `ignored` says what has no effect: options by name, and players' fields by number, from 0.
    """

    def __init__(
        self,
        window: Window,
        title: str,
        declared: Sequence[Option],
        chosen: Options,
        topic_of: Callable[[Option], str],
        ignored: Callable[[Options], Collection[str | int]] = lambda values: (),
    ) -> None:
        super().__init__(window, title, 40)
        self.declared, self.chosen = declared, dict(chosen)
        self._topic_of, self._find_ignored = topic_of, ignored
        self._labels: list[tuple[Control, int, str]] = []
        self._fields: dict[str, Control] = {}
        self._seats: list[SeatField] = []
        self._swatches: list[tuple[int, int]] = []
        values = resolve(declared, chosen)
        self._ignored = ignored(values)
        others = [option for option in declared if not isinstance(option, Players)]
        players = [option for option in declared if isinstance(option, Players)]
        seats = players[0].most if players else 0
        left = sum(_seat_columns(players[0])) + NAME_WIDTH + KIND_WIDTH + 3 if players else 2
        stacked = bool(players and others) and left + sum(_columns(others[:ROWS], values)) > WIDEST
        rows = seats + len(others) if stacked else max(seats, len(others))
        self._pitch = 2 if rows * 2 <= ROWS else 1
        if players:
            self._add_seats(players[0], values["players"])
        left, top = (2, self.height + 1) if stacked else (left, 1)
        for first in range(0, len(others), ROWS):
            left = self._add_column(others[first : first + ROWS], values, left, top)

    def _add_seats(self, option: Players, names: Sequence[str]) -> None:
        x, labels = _seat_columns(option)
        for seat, label in enumerate(_seat_labels(option)):
            y = 1 + seat * self._pitch
            if option.colours:
                self._swatches.append((y, option.colours[label]))
            stand_in = f"{NAMELESS} {seat + 1}" if seat else NAMELESS
            field = SeatField(names[seat] if seat < len(names) else "", stand_in)
            self._seats.append(field)
            self._labels.append((field, x, label))
            field.enabled = partial(self._heeded, option.name, seat)
            self._attach(option, field, x + labels, y, NAME_WIDTH + KIND_WIDTH)

    def _add_column(self, options: Sequence[Option], values: Options, left: int, top: int) -> int:
        labels, width = _columns(options, values)
        for row, option in enumerate(options):
            y = top + row * self._pitch
            control = self._fields[option.name] = _control(option, values[option.name])[0]
            self._labels.append((control, left, fit(option.label, labels - 2)))
            control.enabled = partial(self._heeded, option.name)
            self._attach(option, control, left + labels, y, width)
        return left + labels + width + 3

    def _attach(self, option: Option, control: Control, x: int, y: int, width: int) -> None:
        control.help, control.topic = option.help, self._topic_of(option)
        control.spaced = self._pitch > 1
        control.changed = partial(self._changed, option, control)
        self.add(control, x, y, width)

    def _heeded(self, *names: str | int) -> bool:
        return not any(name in self._ignored for name in names)

    def _changed(self, option: Option, control: Control) -> None:
        seats = [field.value for field in self._seats]
        self.chosen[option.name] = seats if isinstance(option, Players) else control.value
        declared = {each.name: each for each in self.declared}
        with suppress(BadOption):  # Half-made choices are refused only when they are used.
            values = resolve(self.declared, self.chosen)
            for name, field in self._fields.items():
                if name not in self.chosen:
                    field.value = _control(declared[name], values[name])[0].value
        with suppress(BadOption):
            self._ignored = self._find_ignored(resolve_stored(self.declared, self.chosen))
        self.changed()

    def changed(self) -> None:
        pass

    def key(self, key: str) -> None:
        # In DOS, Enter works whatever is highlighted; in Windows it is the default button's.
        if key == "enter" and self.window.era is Era.DOS and not isinstance(self.focus, Button):
            key = "down" if self.focus and self.focus.typing else "space"
        seat = self.focus
        leaving = key == "right" and isinstance(seat, SeatField) and seat.line.at_end
        if seat and leaving and (options := [f for f in self._fields.values() if f.enabled()]):
            self.focus_on(min(options, key=lambda option: abs(option.area[1] - seat.area[1])))
        else:
            super().key(key)

    def paint(self, inside: Canvas) -> None:
        for control, x, label in self._labels:
            grey = None if control.enabled() else self.window.look.disabled
            inside.text(x, control.area[1], label, grey)
        for y, colour in self._swatches:
            inside.text(2, y, " ► ", colour, Colour.BLACK)
