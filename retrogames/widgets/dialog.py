"""A dialog: controls in a frame. It sits on its window's stack; nothing waits for it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from retrogames.contract.canvas import Canvas
from retrogames.display.text import width_of
from retrogames.widgets.controls import Button, Control, ListBox
from retrogames.widgets.overlay import Overlay
from retrogames.widgets.paint import accelerator, dragger, letter_of, plain
from retrogames.widgets.window import Window

C = TypeVar("C", bound=Control)

WIDEST = 76


class Dialog(Overlay):
    window: Window
    has_title = True

    def __init__(self, window: Window, title: str, width: int, topic: str = "") -> None:
        super().__init__(window)
        self.title, self._topic = title, topic
        self.width, self.height = width, 0  # It grows downward as things are added.
        self.controls: list[Control] = []
        self.texts: list[tuple[int, int, str]] = []
        self.focus: Control | None = None
        self.default: Button | None = None
        self._offset = (0, 0)

    def add(self, control: C, x: int, y: int, width: int, height: int = 1) -> C:
        control.area, control.beep = (x, y, width, height), self.window.desktop.beep
        self.controls.append(control)
        self._grow(x + width + 2, y + height)
        self.focus = self.focus or control
        return control

    def say(self, x: int, y: int, text: str) -> None:
        self.texts.append((x, y, text))
        self._grow(x + width_of(text) + 2, y + 1)

    def _grow(self, width: int, height: int) -> None:
        self.width, self.height = max(self.width, width), max(self.height, height)
        self.least = self.width + 2, self.height + 2

    def add_buttons(self, buttons: Sequence[Button]) -> None:
        """Centred below all else, in as many rows as they need. The first is the default."""
        rows: list[list[tuple[Button, int]]] = [[]]
        for button in buttons:
            width = max(10, width_of(plain(button.label)) + 5)
            if sum(used + 1 for _, used in rows[-1]) + width > WIDEST - 4:
                rows.append([])
            rows[-1].append((button, width))
        widths = [sum(width + 1 for _, width in row) - 1 for row in rows]
        self._grow(max(widths) + 4, self.height + 1)
        for row, row_width in zip(rows, widths, strict=True):
            x, y = (self.width - row_width) // 2, self.height
            for button, width in row:
                self.add(button, x, y, width, self.window.look.button_rows)
                x += width + 1
        if self.window.look.button_rows > 2:  # DOS's buttons end in a row of shadow.
            self._grow(0, self.height + 1)
        self.default = buttons[0]

    def then(self, run: Callable[[], object] | None = None) -> Callable[[], None]:
        """An action that closes the dialog and goes on to `run`."""

        def close_and_run() -> None:
            self.close()
            if run:
                run()

        return close_and_run

    def cancel(self) -> None:
        self.close()

    def focus_on(self, control: Control) -> None:
        if control is not self.focus:
            self.focus = control
            control.enter()

    def step_focus(self, step: int) -> None:
        if self.focus:
            order = self.controls[::step]
            after = order.index(self.focus) + 1
            usable = (control for control in order[after:] + order if control.enabled())
            self.focus_on(next(usable, self.focus))

    def _leave_disabled(self) -> None:
        if self.focus and not self.focus.enabled():
            self.step_focus(1)

    @property
    def has_hints(self) -> bool:
        return any(control.help for control in self.controls)

    @property
    def hint(self) -> str:
        return self.focus.help if self.focus else ""

    @property
    def topic(self) -> str:
        return (self.focus.topic if self.focus else "") or self._topic

    def key(self, key: str) -> None:
        self._leave_disabled()
        if self.focus and self.focus.key(key):
            return
        if key in ("tab", "down", "right", "shift+tab", "up", "left"):
            self.step_focus(1 if key in ("tab", "down", "right") else -1)
        elif key == "esc":
            self.cancel()
        elif key == "enter" and self.default:
            self.default.run()
        elif lettered := [c for c in self.controls if accelerator(c.label) == letter_of(key)]:
            lettered[0].key("space")

    def paste(self, text: str) -> None:
        if self.focus:
            self.focus.paste(text)

    def wheel(self, step: int) -> None:
        for control in self.controls:
            if isinstance(control, ListBox):
                control.scroll(control.top + 3 * step)

    def paint(self, inside: Canvas) -> None:
        """For whatever a dialog shows besides text and controls."""

    def _home(self) -> tuple[int, int]:
        """The middle of its window, or as much higher as clears the status line."""
        left, top, across, down = self.window.rect
        spare = down - self.height
        return left + (across - self.width) // 2, top + min((spare + 1) // 2, spare - 2)

    def _place(self) -> tuple[int, int]:
        (x, y), (across, down) = self._home(), self.window.desktop.size
        return (
            max(1, min(x + self._offset[0], across - self.width - 1)),
            max(1, min(y + self._offset[1], down - self.height - 2)),
        )

    @property
    def displaces_status(self) -> bool:
        _, top, across, down = self.window.rect
        longest = max(width_of(control.help) for control in self.controls)
        covered = self._place()[1] + self.height >= top + down - 1
        return covered or longest > across - 2

    def draw(self, screen: Canvas) -> None:
        self._leave_disabled()
        look, home, (x, y) = self.window.look, self._home(), self._place()
        inside = screen.part(x, y, self.width, self.height, *look.dialog)
        drag = dragger(partial(self._move, x - home[0], y - home[1]))
        look.frame_dialog(inside, self.title, self.cancel, drag)
        inside.fill().clickable()
        for text in self.texts:
            inside.text(*text)
        self.paint(inside)
        # The keys change a list, and it may change other controls.
        has_list = any(isinstance(control, ListBox) for control in self.controls)
        only_buttons = all(isinstance(control, Button) for control in self.controls)

        def draw_focus() -> None:
            if has_list:
                self._draw_controls(inside)
            if self.focus and self.focus.enabled():
                self.focus.draw_focus(inside.part(*self.focus.area), look)

        if not has_list:
            self._draw_controls(inside)
        sideways = " left right" if only_buttons else ""
        inside.cursor_layer(f"tab shift+tab up down{sideways}", draw_focus)

    def _draw_controls(self, inside: Canvas) -> None:
        look, hotspots = self.window.look, inside.frame.hotspots
        for control in self.controls:
            first, place = len(hotspots), inside.part(*control.area).clickable()
            if not control.enabled():
                control.draw_disabled(place, look)
                continue
            control.draw(place, look)
            for spot in hotspots[first:]:
                spot.drag = spot.drag or partial(self._pressed, control)

    def _pressed(self, control: Control, x: int, y: int) -> None:
        self.focus_on(control)

    def _move(self, x: int, y: int, dx: int, dy: int) -> None:
        self._offset = x + dx, y + dy
