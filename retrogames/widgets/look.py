"""The two looks. A widget's behaviour is written once; here are its colours and its edges."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from retrogames.contract.actions import Action
from retrogames.contract.canvas import Canvas
from retrogames.contract.colours import Colour, Vga, brightness
from retrogames.display.frame import UNDERLINE
from retrogames.display.text import cut, fit, width_of
from retrogames.widgets.paint import (
    Drag,
    accelerator,
    around,
    legible_on,
    over,
    plain,
    ring,
    shadow,
    tint,
)
from retrogames.widgets.schemes import Scheme

Ink = tuple[int, int]  # Text and background.
CONTROL_BOX = " ─ "


class TitleBox(NamedTuple):
    sign: str
    click: Action
    double: Action | None = None


def window_boxes(
    menu: Action, close: Action, minimise: Action, toggle: Action, *, maximised: bool
) -> list[TitleBox]:
    size = TitleBox("▏▲▼ " if maximised else "▏ ▲ ", toggle)
    return [TitleBox(CONTROL_BOX, menu, close), TitleBox(" ▼ ", minimise), size]


@lru_cache(maxsize=16)
def menu_columns(titles: tuple[str, ...]) -> dict[str, range]:
    """Where each title lies on a menu bar."""
    found, x = {}, 0
    for title in titles:
        found[title] = range(x, x + width_of(plain(title)) + 2)
        x = found[title].stop
    return found


class Look:
    window: Ink
    game: Ink
    dialog: Ink
    field: Ink
    menu: Ink
    chosen: Ink
    status: Ink
    bar: Ink  # Buttons and scroll bars.
    toolbar: Ink
    disabled: int
    link: int
    heading: int
    code: int
    button_rows: int
    mark: Ink = Colour.BLACK, Colour.YELLOW
    can_perform: Callable[[Action], bool] = staticmethod(lambda _: True)  # Set for each window.

    def label(self, canvas: Canvas, x: int, y: int, label: str) -> None:
        """Text whose `&` marks its accelerator."""
        canvas.text(x, y, plain(label))
        if accelerator(label):
            before, _, after = label.partition("&")
            self._accelerator(canvas, x + width_of(before), y, after[0])

    def _accelerator(self, canvas: Canvas, x: int, y: int, letter: str) -> None:
        canvas.text(x, y, letter, underline=True)

    @lru_cache(maxsize=256)  # noqa: B019 - there are only a few looks
    def menu_line(self, label: str, width: int, ink: Ink, keys: str) -> Canvas:
        line = Canvas(width, 1, *ink)
        self.label(line, 2, 0, label)
        line.text(width - len(keys) - 1, 0, keys)
        return line

    @lru_cache(maxsize=32)  # noqa: B019
    def menu_bar(self, titles: tuple[str, ...], width: int, chosen: str, corner: str) -> Canvas:
        bar, end = Canvas(width, 1, *self.menu), 0
        for title, columns in menu_columns(titles).items():
            ink = self.chosen if title == chosen else self.menu
            self.label(bar.part(columns.start, 0, len(columns), 1, *ink).fill(), 1, 0, title)
            end = columns.stop
        room = max(0, min(width_of(corner), width - end - 1))
        bar.text(width - room - 1, 0, fit(corner, room))
        return bar

    def _caption(self, face: Canvas, label: str, focused: bool, nudge: int = 0) -> None:
        width, y = width_of(plain(label)), (face.height - 1) // 2
        x = max(0, (face.width - width) // 2) + nudge
        if focused:  # Two marks, since a redrawn edge would triple what a cursor key sends.
            gap = 1 if face.width >= width + 6 else 0
            face.text(x - 1 - gap, y, "►")
            face.text(x + width + gap, y, "◄")
        self.label(face, x, y, label)

    def button(
        self,
        canvas: Canvas,
        label: str,
        *,
        down: bool = False,
        focused: bool = False,
        action: Action | None = None,
        enabled: bool = True,
    ) -> None:
        enabled = enabled and (action is None or self.can_perform(action))
        size = canvas.width, canvas.height
        picture = _button_picture(self, size, canvas.bg, label, down and enabled, focused, enabled)
        canvas.paste(0, 0, picture)

    def draw_button(
        self, canvas: Canvas, label: str, *, down: bool, focused: bool, enabled: bool
    ) -> None:
        raise NotImplementedError

    def frame_dialog(self, inside: Canvas, title: str, close: Action, drag: Drag) -> None:
        """Draw round the canvas, taking at most two rows above and one on each other side."""
        raise NotImplementedError

    def frame(self, inside: Canvas) -> None:
        """The thin line round a window or a menu."""
        raise NotImplementedError

    def frame_field(self, inside: Canvas, *, spaced: bool) -> None:
        """`spaced` says that the rows above and below are free."""

    def frame_list(self, inside: Canvas) -> None:
        pass

    def separator(self, row: Canvas) -> None:
        row.fill("─")


@lru_cache(maxsize=256)
def _button_picture(
    look: Look, size: tuple[int, int], bg: int, label: str, down: bool, focused: bool, enabled: bool
) -> Canvas:
    picture = Canvas(*size, bg=bg)
    look.draw_button(picture, label, down=down, focused=focused, enabled=enabled)
    return picture


class WindowsLook(Look):
    game = status = bar = toolbar = Colour.BLACK, Colour.SILVER
    disabled = Colour.GREY
    button_rows = 3

    def __init__(self, scheme: Scheme, *, fine: bool, colour_blind: bool = False) -> None:
        self.fine = fine
        self.desktop = legible_on(scheme.desktop), scheme.desktop
        self.workspace = legible_on(scheme.workspace), scheme.workspace
        self.window = self.dialog = self.field = scheme.text, scheme.window
        self.menu = scheme.menu_text, scheme.menu
        self.title = scheme.title_text, scheme.title
        self.chosen = Colour.WHITE, scheme.highlight
        light = brightness(scheme.window) > 0.5
        self.link = Colour.BLUE if colour_blind else Colour.GREEN if light else Colour.YELLOW
        self.heading = scheme.title if light else scheme.text
        self.code = Colour.MAROON if light else scheme.text

    def draw_button(
        self, canvas: Canvas, label: str, *, down: bool, focused: bool, enabled: bool
    ) -> None:
        width, height = canvas.width, canvas.height
        ink = self.bar if enabled else (self.disabled, self.bar[1])
        if height >= 3 and not self.fine:
            face = canvas.part(0, 0, width, height, *ink).box()
            if down:
                face = face.part(0, 0, face.width, face.height, Colour.WHITE, Colour.GREY).fill()
            self._caption(face, label, focused)
            return
        light, dark = Colour.WHITE if canvas.bg == Colour.SILVER else Colour.BLACK, Colour.BLACK
        if down:
            light, dark = dark, light
        face = canvas.part(1, 0, width - 2, height, *ink).fill()
        canvas.part(0, 0, 1, height, light).fill("▕")
        canvas.part(width - 1, 0, 1, height, dark).fill("▎" if not down else "▏")
        if height >= 2:
            face.part(0, height - 1, face.width, 1, dark).fill("▁" if down else "▂")
        if height >= 3:
            face.part(0, 0, face.width, 1, light).fill("▔")
        elif down:
            face = face.part(0, 0, face.width, height, Colour.WHITE, Colour.GREY).fill()
        self._caption(face, label, focused, 1 if down and height >= 3 else 0)

    def title_bar(
        self, bar: Canvas, title: str, boxes: Sequence[TitleBox], *, active: bool
    ) -> None:
        """The first box stands at the left, and any others at the right."""
        signs = tuple(box.sign for box in boxes)
        picture, columns = self._title_picture(title, bar.width, signs, active)
        bar.paste(0, 0, picture)
        held = bar.frame.held
        for (sign, click, double), x in zip(boxes, columns, strict=True):
            box = bar.part(x, 0, len(sign), 1).clickable(click, double=double)
            if box.clip == held:
                box.text(0, 0, sign, Colour.WHITE, Colour.GREY, underline=True)

    @lru_cache(maxsize=64)  # noqa: B019
    def _title_picture(
        self, title: str, width: int, signs: tuple[str, ...], active: bool
    ) -> tuple[Canvas, list[int]]:
        bar = Canvas(width, 1, *self.title if active else (Colour.BLACK, Colour.WHITE))
        columns = [width - len("".join(signs[at:])) if at else 0 for at in range(len(signs))]
        margin = max(len("".join(signs[:1])), len("".join(signs[1:])))
        text = cut(title, width - 2 * margin)
        left = (width - width_of(text)) // 2
        bar.text(0, 0, fit(" " * left + text, width), bold=True, underline=not active)
        for sign, x in zip(signs, columns, strict=True):
            bar.text(x, 0, sign, *self.bar, underline=True)
        return bar, columns

    def frame_dialog(self, inside: Canvas, title: str, close: Action, drag: Drag) -> None:
        whole = around(inside, 0, -1, inside.width, inside.height + 1)
        ring(whole, *(("▄▀▐▌▗▖▝▘", self.title[1]) if self.fine else ("══║║╔╗╚╝", None)))
        bar = whole.part(0, 0, whole.width, 1).clickable(drag=drag)
        self.title_bar(bar, title, [TitleBox(CONTROL_BOX, close)], active=True)

    def frame(self, inside: Canvas) -> None:
        ring(inside, "▁▔▕▏" if self.fine else "──││┌┐└┘")

    frame_list = frame

    def frame_window(self, inside: Canvas, *, overlapping: bool) -> None:
        """Over another window, a thin line would leave the rest of its cells as a blank gutter."""
        if overlapping:
            ring(inside, "▄▀▐▌▗▖▝▘" if self.fine else "══║║╔╗╚╝")
        else:
            self.frame(inside)

    def frame_field(self, inside: Canvas, *, spaced: bool) -> None:
        if not (self.fine and spaced):
            ring(inside, "  []", inside.fg)
            return
        ring(inside, " ▔▕▏", inside.fg)
        # The row above may hold the last field's bottom line, so this one's top is an underline.
        above = around(inside, 0, -1, inside.width, 1)
        left, top, right, bottom = above.clip
        if left < right and top < bottom and above.frame.chars[top][left] == "▔":
            tint(above, UNDERLINE)
        else:
            over(above, "▁", inside.fg)


class DosLook(Look):
    window = Vga.GREY, Vga.BLUE
    game = toolbar = Vga.GREY, Vga.BLACK
    dialog = menu = bar = Vga.BLACK, Vga.GREY
    field = Vga.WHITE, Vga.BLUE
    chosen = Vga.WHITE, Vga.BLACK
    status = Vga.WHITE, Vga.CYAN
    disabled = Vga.DARK_GREY
    link = Vga.LIGHT_GREEN
    heading = Vga.YELLOW
    code = Vga.LIGHT_CYAN
    button_rows = 2

    def _accelerator(self, canvas: Canvas, x: int, y: int, letter: str) -> None:
        colour = Vga.RED if canvas.bg == Vga.GREY else Vga.YELLOW
        canvas.text(x, y, letter, canvas.fg if canvas.fg == self.disabled else colour, bold=True)

    def draw_button(
        self, canvas: Canvas, label: str, *, down: bool, focused: bool, enabled: bool
    ) -> None:
        raised = 1 if canvas.height >= 2 else 0  # The shadow's thickness.
        width, height = canvas.width - raised, canvas.height - raised
        if raised and not down:
            canvas.part(width, 0, 1, height, Vga.BLACK).fill("█")
            canvas.text(width, 0, "▄", Vga.BLACK)
            canvas.text(1, height, "▀" * width, Vga.BLACK)
        ink = (Vga.BLACK, Vga.GREEN) if canvas.bg == Vga.GREY else self.bar
        if not enabled:
            ink = self.disabled, Vga.GREY
        elif focused or down:  # White would hardly show on the grey face.
            ink = Vga.WHITE, Vga.GREEN if raised and ink[1] == Vga.GREEN else Vga.DARK_GREY
        face = canvas.part(raised if down else 0, 0, width, height, *ink).fill()
        self._caption(face, label, focused)

    def frame_dialog(self, inside: Canvas, title: str, close: Action, drag: Drag) -> None:
        whole = around(inside, -1, -1, inside.width + 2, inside.height + 2)
        whole.box(title, double=True)
        shadow(whole)
        whole.part(0, 0, whole.width, 1).clickable(drag=drag)
        whole.part(2, 0, 3, 1).clickable(close).text(0, 0, "[■]")

    def frame(self, inside: Canvas) -> None:
        whole = around(inside, -1, -1, inside.width + 2, inside.height + 2)
        whole.box()
        shadow(whole)

    def separator(self, row: Canvas) -> None:
        around(row, -1, 0, row.width + 2, 1).text(0, 0, f"├{'─' * row.width}┤")


DOS_LOOK = DosLook()
