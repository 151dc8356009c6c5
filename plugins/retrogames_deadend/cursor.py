"""The keys and the cursor, which stays on legal lanes so that Enter always plays."""

from functools import lru_cache
from typing import NamedTuple

from retrogames import Do, Preset, View
from retrogames_deadend import lesson
from retrogames_deadend.board import Board
from retrogames_deadend.state import State
from retrogames_deadend.streets import STEPS, spaces

KEYS = "up down left right tab shift+tab"
WAYS = {"up": "n", "right": "e", "down": "s", "left": "w"}
REAL_GAME = Preset("Play a Game", mode="match")


class Cursor(NamedTuple):
    """What `view.cursor` holds."""

    moment: object = None  # The position and the hint. The cursor goes home when either changes.
    space: int = 0
    rival: int | None = None  # The seat whose ways out are on show.


def _held(view: View) -> Cursor:
    return view.cursor or Cursor()


def _middle(board: Board, space: int) -> tuple[float, float]:
    """Of a lane, in blocks; a little short of it, to tell the two lanes of a road apart."""
    x, y, way = board.streets.places[space]
    return x + 0.4 * STEPS[way][0], y + 0.4 * STEPS[way][1]


@lru_cache(maxsize=1)
def in_order(board: Board) -> tuple[int, ...]:
    """The legal lanes as Tab meets them: along the road, and from left to right at each corner."""
    legal, arrow = tuple(spaces(board.choices(board.seat))), board.newest(board.seat)
    if arrow is None:
        return legal
    x, y, heading = board.streets.places[arrow]

    def place(space: int) -> tuple[int, int]:
        to_x, to_y, way = board.streets.places[space]
        return abs(to_x - x) + abs(to_y - y), ("nesw".index(way) - "nesw".index(heading) + 1) % 4

    return tuple(sorted(legal, key=place))


def _home(state: State, view: View) -> int:
    board, town = state.board, state.board.streets
    legal, arrow = in_order(board), board.newest(board.seat)
    if view.hint in town.space_named:
        return town.space_named[view.hint]
    if state.mode == "lesson" and arrow is None:
        return town.space_named[lesson.next_move(board)]
    if arrow is None:
        middle = board.size // 2
        return min(legal, key=lambda space: sum(abs(at - middle) for at in town.places[space][:2]))
    ahead = [s for s in legal if town.crossing[arrow] >> s & 1]
    return next((s for s in ahead if town.places[s][2] == town.places[arrow][2]), legal[0])


def chosen(state: State, view: View) -> int:
    held = _held(view)
    return held.space if held.moment == (state.board.paths, view.hint) else _home(state, view)


def put(board: Board, view: View, space: int) -> None:
    view.cursor = _held(view)._replace(moment=(board.paths, view.hint), space=space)


def choose(board: Board, view: View, space: int) -> str:
    """The move. If it is refused, the cursor has gone home."""
    view.cursor = _held(view)._replace(moment=None)
    return board.streets.names[space]


def steered(board: Board, space: int, way: str) -> int:
    """The lane that leaves the same corner that way, or else the nearest in that direction."""
    town, legal = board.streets, board.choices(board.seat)
    turned = town.space_at.get((*town.places[space][:2], way), space)
    if turned != space and legal >> turned & 1:
        return turned
    (x, y), (dx, dy) = _middle(board, space), STEPS[way]
    found = []
    for other in spaces(legal):
        to_x, to_y = _middle(board, other)
        along, aside = (to_x - x) * dx + (to_y - y) * dy, (to_x - x) * dy + (to_y - y) * dx
        if along > 0.1:
            found.append((round(along + 2 * abs(aside), 3), other))
    return min(found)[1] if found else space


def shown_rival(board: Board, view: View) -> int | None:
    rival = _held(view).rival
    return rival if not board.over and rival in _started_rivals(board) else None


def _started_rivals(board: Board) -> list[int]:
    return [seat for seat in board.rivals() if board.paths[seat]]


def show_next_rival(state: State, view: View) -> None:
    """Each rival's ways out in turn, and then nobody's."""
    cycle = [None, *_started_rivals(state.board), None]
    rival = cycle[cycle.index(shown_rival(state.board, view)) + 1]
    view.cursor = _held(view)._replace(rival=rival)


def go_on(state: State) -> str | Do | Preset:
    """What Enter does when there is no arrow to place."""
    if state.interlude:
        return state.interlude
    return REAL_GAME if state.mode == "lesson" else Do.NEW if state.puzzle else Do.SETUP


def press(state: State, key: str, view: View) -> str | Do | Preset | None:
    board = state.board
    if board.over or state.refuted:  # A key meant for a move must not sweep the ending away.
        return go_on(state) if key in ("enter", "space") and not view.skipping else None
    if not view.may_move or (view.skipping and not board.filled):  # That key stopped the wheel.
        return None
    at = chosen(state, view)
    if key in WAYS:
        put(board, view, steered(board, at, WAYS[key]))
    elif key in ("tab", "shift+tab"):
        legal = in_order(board)
        put(board, view, legal[(legal.index(at) + (1 if key == "tab" else -1)) % len(legal)])
    else:
        return choose(board, view, at)
    return None
