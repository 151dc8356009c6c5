"""The game in sentences, for play by ear."""

from itertools import groupby

from retrogames import View
from retrogames_minesweeper.rules import COVERED, FLAG, MINE, NUMBERS, QUERY, State

NAMES = {COVERED: "covered", FLAG: "flagged", QUERY: "marked", MINE: "a mine", "0": "blank"}
MOST_READ_OUT = 24


def listed(items: list[str], joint: str = "and") -> str:
    return f"{', '.join(items[:-1])} {joint} {items[-1]}" if items[1:] else items[0]


def move(state: State, move: str) -> str:
    verb, square = state.read(move)
    if square is None:
        return move
    if verb == "open" and state.seen[square] in NUMBERS:
        verb = "open round"
    return f"{verb} {state.field.name(square)}"


def turn(state: State, view: View) -> str:
    field = state.field
    if state.won:
        return f"You cleared the board of its {field.mines} mines."
    if state.lost:
        return f"There was a mine at {field.name(state.seen.index(MINE))}. You lost."
    counts = f"Safe squares left: {state.safe_left}. Mines less flags: {state.mines_left}."
    if state.too_dense:
        counts += " With so many mines, you may have to guess."
    if view.before is None or not view.last_move:
        corner = field.name(field.squares[-1])
        return (
            f"Rows are letters and columns are numbers, from a1 to {corner}. {counts} "
            "Type a square to open it, or flag, mark or clear and a square."
        )
    changed = [s for s in field.squares if state.seen[s] != view.before.seen[s]]
    told = [s for s in changed if state.seen[s] != "0"] or changed
    opened = f"Opened {len(changed)} squares. " if changed[1:] else ""
    if len(told) > MOST_READ_OUT:
        return f"{opened}Type board to hear them. {counts}"
    signs = [f"{field.name(s)} is {NAMES.get(state.seen[s], state.seen[s])}" for s in told]
    return f"{opened}{listed(signs)}. {counts}"


def board(state: State) -> str:
    field, lines = state.field, []
    for start in field.squares[:: field.width]:
        runs = []
        for sign, group in groupby(range(start, start + field.width), key=state.seen.__getitem__):
            first, *more = map(field.name, group)
            squares = f"{first} to {more[-1]} are" if more else f"{first} is"
            runs.append(f"{squares} {NAMES.get(sign, sign)}")
        lines.append(f"{', '.join(runs)}.")
    return "\n".join(lines)
