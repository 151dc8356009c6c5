"""Checks of what a player meets at one position: the drawing, the words and the menu items."""

from collections.abc import Sequence
from traceback import walk_tb
from typing import Any

from retrogames.contract.actions import checked_action
from retrogames.contract.canvas import Canvas
from retrogames.contract.chance import Chance
from retrogames.contract.game import Game
from retrogames.contract.options import Options
from retrogames.contract.view import View
from retrogames.display.text import fit
from retrogames.match.match import Match
from retrogames.midend.board import Board
from retrogames.testing.guard import Guard
from retrogames.testing.problem import Flaw
from retrogames.widgets.look import DosLook
from retrogames.widgets.placing import Size

COMMON_SIZES = ((80, 20), (80, 22), (200, 58))
LOOK = DosLook()  # Not DOS_LOOK, whose `can_perform` is that of the last window drawn.


def sizes_to_draw(game: Game[Any], options: Options, chance: Chance) -> list[Size]:
    """The game's own, the least first; then common ones, and one picked by chance."""
    own = Guard(None).purely("`window_sizes`", lambda: list(map(tuple, game.window_sizes(options))))
    if not own or not all(len(size) == 2 and all(type(n) is int for n in size) for size in own):
        raise Flaw(f"`window_sizes` must return a list of (columns, rows), not {own!r:.60}")
    width, height = own[0]
    if any(size[0] < width or size[1] < height for size in own):
        raise Flaw("`window_sizes` must give the least size first")
    odd = width + chance.below(100), height + chance.below(40)
    sizes = dict.fromkeys([*own, *COMMON_SIZES, odd])
    return [(across, down) for across, down in sizes if across >= width and down >= height]


def view_of(match: Match, preferences: Options, record: Any) -> View:
    board = Board(match, lambda job: None)
    board.refresh()
    board.view.preferences, board.view.record = preferences, record
    return board.view


def _draw(match: Match, canvas: Canvas, view: View) -> None:
    try:
        match.game.draw(match.state, canvas, view)
    except (TypeError, AttributeError) as error:
        *_, (frame, _) = walk_tb(error.__traceback__)
        if frame.f_globals["__name__"] in (Canvas.__module__, fit.__module__):
            error.args = (f"a Canvas wants int places and colours, and str for text ({error})",)
        raise


def check_drawing(
    match: Match, guard: Guard, view: View, sizes: Sequence[Size], chance: Chance
) -> set[str]:
    """The first size at rest; the others with a hint, in mid-animation. Returns clickable moves."""
    game, offered = match.game, set[str]()
    for width, height in sizes:
        canvas = Canvas(width, height)
        canvas.look = LOOK
        guard.purely(f"`draw` at {width}x{height}", _draw, match, canvas, view)
        offered |= {spot.click for spot in canvas.frame.hotspots if isinstance(spot.click, str)}
        view.progress = chance.random() if game.animation(match.state, match.last_move) else 1
        view.hint = None if match.over else chance.pick(match.moves())
    return offered


def check_words_and_menus(game: Game[Any], guard: Guard, view: View) -> None:
    guard.words(game, "turn_in_words", view)
    guard.words(game, "board_in_words", view)
    for item in game.menu_items:
        what = f"the menu item {item.label!r}"
        if item.checked:
            guard.purely(what, item.checked, guard.state, view)
        result = (
            guard.purely(what, item.action, guard.state, view) if callable(item.action) else None
        )
        if result is not None:
            guard.purely(what, checked_action, result, "what it returns")
