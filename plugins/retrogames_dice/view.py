"""Dice's window."""

from functools import cache

from retrogames import Canvas, Chance, Colour, Do, Sprite, View
from retrogames_dice.rules import ALL_NUMBERS, ROLL, State

WIDTH, HEIGHT = 64, 16
DIE = 14  # Pixels along a side.
PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}  # On a three by three grid.
TUMBLES = 6
COMMANDS: dict[str, str | Do] = {
    "&Roll": ROLL,
    "&New": Do.NEW,
    "&About": Do.ABOUT,
    "&Exit": Do.EXIT,
}


@cache
def die(face: int, scale: int) -> Sprite:
    side, pip = DIE * scale, 2 * scale
    pixels = [["r"] * side for _ in range(side)]
    for cell in map(int, PIPS[face]):
        top, left = pip * (1 + 2 * (cell // 3)), pip * (1 + 2 * (cell % 3))
        for y in range(pip):
            rounded = scale > 1 and y in (0, pip - 1)
            pixels[top + y][left + rounded : left + pip - rounded] = "w" * (pip - 2 * rounded)
    for y in (0, -1):
        pixels[y][0] = pixels[y][-1] = "."
    pixels[-1][-1] = "d"
    for row in pixels[2:]:
        row.append("d")
    pixels.append([*"..", *"d" * (side - 2)])
    return Sprite(" ".join(map("".join, pixels)))


def _buttons(state: State) -> list[str | Do]:
    return [*map(str, sorted(state.numbers)), *COMMANDS.values()]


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
    scale = 2 if canvas.width >= 2 * WIDTH - 24 and canvas.height >= HEIGHT + DIE // 2 else 1
    width, height = WIDTH + (scale - 1) * 36, HEIGHT + (scale - 1) * DIE // 2
    table = canvas.part((canvas.width - width) // 2, (canvas.height - height) // 2, width, height)
    _numbers(state, table.part(0, 1, width, 4), view)
    _dice(state, table.part(3, 5, width, height), view, scale)
    _counters(state, table.part(width - 24, 6 + (scale - 1) * 3, 22, 6))
    pitch = (width - 2) // 4
    for column, (label, action) in enumerate(COMMANDS.items()):
        label += " " * 6 * (action in view.worth)  # Room for the Coach's figure.
        button = table.part(2 + column * pitch, height - 3, pitch - 1, 3)
        button.button(label, action, focused=_chosen(state, view) == action)
    _worth(table.part(pitch // 2 + 2, height - 2, 5, 1), ROLL, view)


def _numbers(state: State, row: Canvas, view: View) -> None:
    pitch, chosen = row.width // len(ALL_NUMBERS), _chosen(state, view)
    for number in ALL_NUMBERS:
        place, move = row.part(1 + (number - 1) * pitch, 0, pitch, 4), str(number)
        if number in state.numbers:
            place.part(0, 0, pitch, 3).button(f"&{move}", move, focused=chosen == move)
            _worth(place.part(0, 3, pitch, 1), move, view)
        else:
            place.centre(1, "·", Colour.GREY)


def _worth(line: Canvas, move: str, view: View) -> None:
    if move in view.worth:
        best = view.worth[move] == max(view.worth.values())
        ink = (Colour.WHITE, Colour.NAVY) if best else (Colour.NAVY, line.bg)
        line.centre(0, f"{view.worth[move]:.2f}", *ink)


def _dice(state: State, tray: Canvas, view: View, scale: int) -> None:
    for which, face in enumerate(state.dice):
        hop = 0
        if view.progress < 1:
            tumble = Chance(state.dice, state.score, which, int(view.progress * TUMBLES))
            face, hop = tumble.roll(), tumble.below(3) - 1
        tray.sprite(which * (DIE + 3) * scale + hop + 1, 0, die(face, scale))


def _counters(state: State, panel: Canvas) -> None:
    counters = {"Score": state.score, "Rolls": state.rolls, "Board": state.board}
    for row, (label, value) in enumerate(counters.items()):
        panel.text(1, 2 * row, label, bold=True)
        panel.text(8, 2 * row, "▕", Colour.GREY)
        panel.text(9, 2 * row, f"{value:>9} ", Colour.NAVY, Colour.WHITE, bold=True)
