"""Dice's window."""

from typing import NamedTuple

from retrogames import Canvas, Chance, Colour, Do, View
from retrogames_dice.pictures import DIE, die, figure
from retrogames_dice.rules import ALL_NUMBERS, ROLL, State, rolls_won

TUMBLES = 6
CHOSEN = Colour.WHITE, Colour.NAVY
NEWS = Colour.BLACK, Colour.YELLOW
COMMANDS: dict[str | Do, str] = {
    ROLL: "&Roll",
    Do.NEW: "&New",
    Do.ABOUT: "&About",
    Do.EXIT: "&Exit",
}


class Layout(NamedTuple):
    size: tuple[int, int]
    scale: int  # Of the dice.
    number: tuple[int, int]  # A number's button.
    command_rows: int


LAYOUTS = (
    Layout((65, 16), 1, (7, 3), 3),
    Layout((103, 30), 2, (11, 7), 5),
    Layout((130, 37), 3, (14, 7), 5),
)


def _buttons(state: State) -> list[str | Do]:
    return [*map(str, sorted(state.numbers)), *COMMANDS]


def _chosen(state: State, view: View) -> str | Do | None:
    """A new hint takes the focus; otherwise it stays where it was put, while that button does."""
    button, hint = view.cursor or (None, None)
    if view.hint and view.hint != hint:
        return view.hint
    return button if button in _buttons(state) else None


def press(state: State, key: str, view: View) -> str | Do | None:
    buttons, chosen = _buttons(state), _chosen(state, view)
    if key == "enter":
        view.cursor = chosen, None
        return chosen
    step = 1 if key in ("right", "tab") else -1
    at = buttons.index(chosen) + step if chosen else min(0, step)
    view.cursor = buttons[at % len(buttons)], view.hint
    return None


def draw(state: State, canvas: Canvas, view: View) -> None:
    fitting = [x for x in LAYOUTS if x.size[0] <= canvas.width and x.size[1] <= canvas.height]
    layout = fitting[-1] if fitting else LAYOUTS[0]
    (pitch, rows), scale = layout.number, layout.scale
    width, height = pitch * len(ALL_NUMBERS), layout.size[1]
    table = canvas.part((canvas.width - width) // 2, (canvas.height - height) // 2, width, height)
    numbers = _number_places(table.part(0, 1, width, rows))
    cleared = view.before is not None and state.board > view.before.board
    for move, place in numbers.items():
        if int(move) in state.numbers:
            _button(place, move, view)
        else:
            just_taken = view.before is not None and int(move) in view.before.numbers
            place.centre(rows // 2, f"({move})" if just_taken else "·", Colour.GREY)
    for number in state.numbers:
        _worth(table.part((number - 1) * pitch, 0, pitch, 1), str(number), view)
    middle = table.part(0, rows + 2, width, DIE * scale // 2 + 1)
    _dice(state, middle, view.progress, scale)
    left = 2 * _pitch(scale) + 1
    _counters(state, middle.part(left, 0, width - left, middle.height), view, cleared)
    if view.worth:
        label = table.part(left, rows + 1, width - left, 2, Colour.NAVY)
        label.centre(0, "Coach: each figure is the")
        label.centre(1, "points to come, on average.")
    commands = _command_places(table.part(0, rows + 2 + middle.height, width, layout.command_rows))
    for action, place in commands.items():
        _button(place, action, view)

    def draw_chosen() -> None:
        if chosen := _chosen(state, view):
            _button((numbers | commands)[chosen], chosen, view, focused=True)

    table.cursor_layer("left right tab shift+tab", draw_chosen)
    if cleared and view.progress < 1:
        _clearing(table.part(0, 1, width, rows), view.progress)


def _number_places(row: Canvas) -> dict[str, Canvas]:
    pitch = row.width // len(ALL_NUMBERS)
    return {str(n): row.part((n - 1) * pitch, 0, pitch, row.height) for n in ALL_NUMBERS}


def _command_places(row: Canvas) -> dict[str | Do, Canvas]:
    pitch = (row.width + 1) // len(COMMANDS)
    left = (row.width + 1) % len(COMMANDS) // 2
    return {
        action: row.part(left + column * pitch, 0, pitch - 1, row.height)
        for column, action in enumerate(COMMANDS)
    }


def _button(place: Canvas, action: str | Do, view: View, *, focused: bool = False) -> None:
    label, across, middle = COMMANDS.get(action, str(action)), place.width // 2, place.height // 2
    if action == ROLL and ROLL in view.worth:
        place.button(f"{label}       ", action, focused=focused)
        _worth(place.part((place.width - 11) // 2 + 5, middle, 6, 1), ROLL, view)
    elif action in COMMANDS or place.height < 7:
        place.button(label, action, focused=focused)
    else:
        place.button("", action)
        place.sprite(across - 2, 1, figure(int(label)))
        if focused:
            place.focus().text(across - 4, middle, "►", *CHOSEN)
            place.text(across + 4, middle, "◄", *CHOSEN)


def _clearing(row: Canvas, progress: float) -> None:
    """A banner covers the new buttons, then draws back from the left."""
    uncovered = round(row.width * max(0, 3 * progress - 2))
    banner = row.part(uncovered, 0, row.width - uncovered, row.height, *NEWS).fill()
    text = "B O A R D   C L E A R E D !"
    banner.text((row.width - len(text)) // 2 - uncovered, row.height // 2, text, bold=True)


def _worth(line: Canvas, move: str, view: View) -> None:
    if move in view.worth:
        best = view.worth[move] == max(view.worth.values())
        ink = CHOSEN if best else (Colour.NAVY, line.bg)
        line.centre(0, f"{view.worth[move]:.2f}", *ink)


def _pitch(scale: int) -> int:
    return (DIE + 1) * scale + 2


def _dice(state: State, tray: Canvas, progress: float, scale: int) -> None:
    pips = "y" if state.double and progress == 1 else "w"
    for which, face in enumerate(state.dice):
        hop = 0
        if progress < 1:
            tumble = Chance(state.dice, state.score, which, int(progress * TUMBLES))
            face, hop = tumble.roll(), tumble.below(3) - 1
        tray.sprite(which * _pitch(scale) + hop + 1, 0, die(face, scale, pips))


def _counters(state: State, panel: Canvas, view: View, cleared: bool) -> None:
    """Beside each stands what the last move did to it."""
    before, gain, double = view.before, "", ""
    if before is not None and state.score > before.score:
        gain = f"+{state.score - before.score}"
    if state.double and view.progress == 1:
        won = rolls_won(before, view.last_move, state) if before and view.last_move else 0
        double = f"Double! +{won}" if won else "Double!"
    rows = 3 if panel.height > 12 else 1
    panel = panel.part(
        (panel.width - 28) // 2, (panel.height - 3 * rows - 1) // 2, 28, panel.height
    )
    counters = (
        ("Score", state.score, gain),
        ("Rolls", state.rolls, double),
        ("Board", state.board, "Cleared!" if cleared else ""),
    )
    for number, (label, value, news) in enumerate(counters):
        y = number * (rows + 1)
        panel.part(6, y, 1, rows, Colour.GREY).fill("▕")
        field = panel.part(7, y, 8, rows, Colour.NAVY, Colour.WHITE).fill()
        field.text(0, rows // 2, f"{value:>7}", bold=True)
        panel.text(0, y + rows // 2, label, bold=True)
        if news:
            ink = (Colour.NAVY, panel.bg) if label == "Score" else NEWS
            panel.text(16, y + rows // 2, f" {news} ", *ink, bold=True)
