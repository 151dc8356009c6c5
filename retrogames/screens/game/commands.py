"""The one table of a game's commands. Its menus, keys, buttons and Keys topic all come from it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from retrogames.contract.actions import Do
from retrogames.contract.game import Game, can_review, own_actions, supplies
from retrogames.contract.options import Flag
from retrogames.widgets.commands import MENU_KEYS
from retrogames.widgets.desktop import CLOSE_KEYS, EXIT_KEYS, NEXT_KEYS, TASK_KEYS

if TYPE_CHECKING:  # Help lists the keys without loading any of this.
    from retrogames.midend.board import Board
    from retrogames.midend.midend import Midend
    from retrogames.screens.game.dialogs import GameDialogs


class Row(NamedTuple):
    do: Do | None
    label: str
    keys: str
    help: str
    run: Callable[[Midend, GameDialogs], object]
    enabled: Callable[[Midend], object] = lambda _: True
    checked: Callable[[Midend], object] | None = None
    topic: str = ""  # In the shell's manual.
    offered: Callable[[Game[Any]], object] = lambda _: True


def board_of(midend: Midend) -> Board:
    assert midend.board is not None  # Or the command would not be enabled.
    return midend.board


def _playing(midend: Midend) -> bool:
    return bool(midend.match and not midend.match.demo)


def _in_demo(midend: Midend) -> bool:
    return bool(midend.match and midend.match.demo)


def _needs_preferences_form(game: Game[Any]) -> bool:
    """Flags are menu items, as is whatever the game has put in a menu."""
    actions = own_actions(game)
    rest = [o for o in game.preference_options if not isinstance(o, Flag) and o not in actions]
    return bool(rest or (game.preference_options and Do.PREFERENCES in actions))


# fmt: off
TABLE: dict[str, list[list[Row]]] = {  # Menus, and the groups that their separators make.
    "&Game": [[
        Row(Do.NEW, "&New", "f2", "Start a new game with the same setup.",
            lambda _, d: d.dealer.again(), topic="saves"),
        Row(Do.TODAY, "To&day's Game", "", "Play the deal that everyone has today.",
            lambda _, d: d.dealer.todays_game(), topic="game-numbers"),
        Row(Do.RESTART, "Res&tart", "", "Play this same deal from the start.",
            lambda _, d: d.dealer.restart(), lambda m: m.match, topic="game-numbers"),
        Row(Do.NUMBER, "Game N&umber...", "ctrl+g", "Type the number of a deal.",
            lambda _, d: d.game_number(), topic="game-numbers"),
        Row(Do.SETUP, "Setu&p...", "f3", "Choose the players and options of a new game.",
            lambda _, d: d.setup(), topic="setup", offered=lambda game: game.options),
    ], [
        Row(Do.SAVE, "&Save Game", "ctrl+s", "Put this game in the one slot.",
            lambda _, d: d.save_slot(), _playing, topic="saves"),
        Row(Do.RECALL, "&Recall Game", "ctrl+r", "Go back to the game in the slot.",
            lambda _, d: d.recall(), topic="saves"),
        Row(Do.SAVE_AS, "Save &As...", "", "Write this game to a file, to keep or send.",
            lambda _, d: d.save_as(), _playing, topic="saves"),
        Row(Do.OPEN, "&Open...", "ctrl+o", "Take up a game from a file.",
            lambda _, d: d.open(), topic="saves"),
        Row(Do.EARLIER, "&Earlier Games...", "", "Take up a game that a new one replaced.",
            lambda _, d: d.earlier(), topic="saves"),
    ], [
        Row(Do.SCORES, "&High Scores", "", "Show the best ten and the statistics.",
            lambda _, d: d.links.high_scores(), topic="high-scores"),
        Row(Do.DESKTOP, "Program &Manager", "ctrl+p", "Visit the desktop; the game waits.",
            lambda _, d: d.links.program_manager(), topic="windows"),
        Row(Do.EXIT, "E&xit", "q", "Leave the game, to go on with it later.",
            lambda _, d: d.window.close(), topic="saves"),
    ]],
    "&Play": [[
        Row(Do.UNDO, "&Undo", "u ctrl+u", "Take back your last move.",
            lambda m, _: m.undo(), _playing, topic="undo-and-replay"),
        Row(Do.REDO, "&Redo", "y ctrl+e", "Play again the move that you took back.",
            lambda m, _: m.redo(), _playing, topic="undo-and-replay"),
        Row(Do.REPLAY, "Rep&lay", "", "Step through this game, and play on from any move.",
            lambda _, d: d.replay(), lambda m: m.helps.can_replay, topic="undo-and-replay"),
        Row(Do.REVIEW, "Re&view", "v", "After a game, see where it was won and lost.",
            lambda _, d: d.replay(review=True), lambda m: m.helps.can_review,
            topic="review", offered=can_review),
    ], [
        Row(Do.HINT, "&Hint", "h", "Show the computer's choice without playing it.",
            lambda m, _: m.helps.hint(), lambda m: m.helps.can_hint, topic="hints-and-demos"),
        Row(Do.COACH, "&Coach", "c", "Show what each move is worth, or stop showing it.",
            lambda m, _: m.helps.switch_coach(), checked=lambda m: m.helps.coaching,
            topic="hints-and-demos", offered=lambda game: supplies(game, "worth")),
    ], [
        Row(Do.PAUSE, "&Pause", "p", "Stop the clocks and the computer, or go on.",
            lambda m, _: board_of(m).clocks.switch_pause(), lambda m: m.board,
            lambda m: m.board and m.board.clocks.paused, "hints-and-demos"),
        Row(Do.DEMO, "&Demo", "d", "Watch the computer play, or stop watching.",
            lambda m, d: d.resume() if _in_demo(m) else d.dealer.demo(),
            lambda m: m.helps.can_think or _in_demo(m), _in_demo, "hints-and-demos"),
        Row(Do.STEP, "&Step", ".", "Play one move of the demo.",
            lambda m, _: board_of(m).clocks.step(), _in_demo, topic="hints-and-demos"),
        Row(Do.FASTER, "&Faster", "+ =", "Speed the demo up.",
            lambda m, _: board_of(m).clocks.change_speed(1), _in_demo,
            topic="hints-and-demos"),
        Row(Do.SLOWER, "Sl&ower", "-", "Slow the demo down.",
            lambda m, _: board_of(m).clocks.change_speed(-1), _in_demo,
            topic="hints-and-demos"),
    ]],
    "&Options": [[
        Row(Do.PREFERENCES, "&Preferences...", "", "Change how this game looks and acts.",
            lambda _, d: d.preferences(), offered=_needs_preferences_form),
    ]],
    "&Help": [[
        Row(Do.HELP, "&Manual", "f1 ?", "Read this game's manual.", lambda _, d: d.window.help()),
        Row(Do.KEYS, "&Keys", "", "List this game's keys.",
            lambda _, d: d.window.help(f"{d.window.home_topic}#keys")),
        Row(None, "&Lesson", "", "Learn the game by playing it, in a minute.",
            lambda _, d: d.lesson(), offered=lambda game: game.lesson_preset),
    ], [
        Row(Do.ABOUT, "&About...", "", "Show the credits and the version.", lambda _, d: d.about()),
    ]],
}
# fmt: on

SHELL_ROWS = [row for groups in TABLE.values() for group in groups for row in group]
_DESKTOP_KEYS = ("esc", "ctrl+l", *MENU_KEYS, *CLOSE_KEYS, *NEXT_KEYS, *TASK_KEYS, *EXIT_KEYS)
_TERMINAL_KEYS = ("ctrl+c", "ctrl+z", "ctrl+h", "ctrl+i", "ctrl+j", "ctrl+m")


def is_reserved(key: str) -> bool:
    """A game may take any plain character from the shell, but not these."""
    shells = [key for row in SHELL_ROWS for key in row.keys.split()]
    return key.startswith("alt+") or (
        len(key) > 1 and key in (*shells, *_DESKTOP_KEYS, *_TERMINAL_KEYS)
    )
