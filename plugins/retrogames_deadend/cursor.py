"""The cursor. It is steered like a car: a key turns it, and the same key again drives it on."""

from retrogames import Do, View
from retrogames_deadend.board import Board
from retrogames_deadend.rules import NEXT, State
from retrogames_deadend.streets import REVERSE, STEPS, spaces

WAYS = {"up": "n", "right": "e", "down": "s", "left": "w"}


def _moment(board: Board, view: View) -> object:
    """The cursor goes home when this changes."""
    return board.paths, view.hint


def moved(board: Board, view: View) -> bool:
    return bool(view.cursor and view.cursor[0] == _moment(board, view))


def head(board: Board) -> int | None:
    path = board.paths[board.seat]
    return board.streets.space_named[path[-1]] if path else None


def cursor(board: Board, view: View) -> int:
    """Its home is the hint, or the flashing arrow, or for a first arrow the middle of the board."""
    if moved(board, view):
        return int(view.cursor[1])
    if view.hint in board.streets.space_named:
        return board.streets.space_named[view.hint]
    if (arrow := head(board)) is not None:
        return arrow
    middle, places = board.size // 2, board.streets.places
    return min(
        spaces(board.choices(board.seat)),
        key=lambda space: abs(places[space][0] - middle) + abs(places[space][1] - middle),
    )


def put(board: Board, view: View, space: int) -> None:
    view.cursor = _moment(board, view), space


def steered(board: Board, space: int, way: str) -> int:
    x, y, facing = board.streets.places[space]
    ahead = x + STEPS[facing][0], y + STEPS[facing][1]
    if way == facing:  # At the edge, the last space on this road is the one that points back.
        tries = [(*ahead, way), (*ahead, REVERSE[way])]
    elif space == head(board) and way != REVERSE[facing]:
        tries = [(*ahead, way)]  # From the flashing arrow, a turn is at the corner it points to.
    else:
        tries = [(x, y, way)]
    return next((board.streets.space_at[p] for p in tries if p in board.streets.space_at), space)


def choose(board: Board, view: View, space: int) -> str:
    view.cursor = None  # If the move is illegal, this is the reset that goes with the beep.
    return board.streets.names[space]


def go_on(state: State) -> str | Do:
    return Do.SETUP if state.over else NEXT


def press(state: State, key: str, view: View) -> str | Do | None:
    board = state.board
    if view.skipping:
        return None
    if board.over:
        if key in ("enter", "space"):
            return go_on(state)
        put(board, view, 0)  # Any other key lifts the banner off the board.
    elif view.may_move:
        at = cursor(board, view)
        if key in WAYS:
            put(board, view, steered(board, at, WAYS[key]))
        elif key in ("tab", "shift+tab"):
            step = 1 if key == "tab" else -1
            legal = list(spaces(board.choices(board.seat)))[::step]
            put(board, view, next((s for s in legal if (s - at) * step > 0), legal[0]))
        else:
            return choose(board, view, at)
    return None
