"""The one table of a game's commands. Its menus, keys, buttons and Keys topic all come from it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from retrogames.contract.actions import ANY_CHARACTER, Do, MenuItem
from retrogames.contract.game import Game, can_review, supplies
from retrogames.contract.options import Choice, Flag, Preset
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


def _board(midend: Midend) -> Board:
    assert midend.board is not None  # Or the command would not be enabled.
    return midend.board


def _playing(midend: Midend) -> bool:
    return bool(midend.match and not midend.match.demo)


def _in_demo(midend: Midend) -> bool:
    return bool(midend.match and midend.match.demo)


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
            lambda _, d: d.replay(), lambda m: m.can_replay, topic="undo-and-replay"),
        Row(Do.REVIEW, "Re&view", "v", "After a game, see where it was won and lost.",
            lambda _, d: d.replay(review=True), lambda m: m.can_review,
            topic="review", offered=can_review),
    ], [
        Row(Do.HINT, "&Hint", "h", "Show the computer's choice without playing it.",
            lambda m, _: m.hint(), lambda m: m.can_hint, topic="hints-and-demos"),
        Row(Do.COACH, "&Coach", "c", "Show what each move is worth, or stop showing it.",
            lambda m, _: m.switch_coach(), checked=lambda m: m.coaching,
            topic="hints-and-demos", offered=lambda game: supplies(game, "worth")),
    ], [
        Row(Do.PAUSE, "&Pause", "p", "Stop the clocks and the computer, or go on.",
            lambda m, _: _board(m).clocks.switch_pause(), lambda m: m.board,
            lambda m: m.board and m.board.clocks.paused, "hints-and-demos"),
        Row(Do.DEMO, "&Demo", "d", "Watch the computer play, or stop watching.",
            lambda m, d: d.resume() if _in_demo(m) else d.dealer.demo(),
            lambda m: m.can_think or _in_demo(m), _in_demo, "hints-and-demos"),
        Row(Do.STEP, "&Step", ".", "Play one move of the demo.",
            lambda m, _: _board(m).clocks.step(), _in_demo, topic="hints-and-demos"),
        Row(Do.FASTER, "&Faster", "+ =", "Speed the demo up.",
            lambda m, _: _board(m).clocks.change_speed(1), _in_demo,
            topic="hints-and-demos"),
        Row(Do.SLOWER, "Sl&ower", "-", "Slow the demo down.",
            lambda m, _: _board(m).clocks.change_speed(-1), _in_demo,
            topic="hints-and-demos"),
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

LONGEST_MENU = 19  # Rows that fit under a window's menu bar on a screen of 24.

_SHELLS = [row for groups in TABLE.values() for group in groups for row in group]
_DESKTOP_KEYS = ("esc", "ctrl+l", *MENU_KEYS, *CLOSE_KEYS, *NEXT_KEYS, *TASK_KEYS, *EXIT_KEYS)
_TERMINAL_KEYS = ("ctrl+c", "ctrl+z", "ctrl+h", "ctrl+i", "ctrl+j", "ctrl+m")


def is_reserved(key: str) -> bool:
    """A game may take any plain character from the shell, but not these."""
    shells = [key for row in _SHELLS for key in row.keys.split()]
    return key.startswith("alt+") or (
        len(key) > 1 and key in (*shells, *_DESKTOP_KEYS, *_TERMINAL_KEYS)
    )


def menus_of(game: Game[Any]) -> dict[str, list[list[Row]]]:
    """The shell's rows that apply, with the game's own after the first group of their menu."""
    taken = {key for binding in game.keys for key in binding.keys}
    taken |= {key for item in game.menu_items for key in item.keys}

    def with_keys(row: Row) -> Row:
        own = [key for each in game.keys if row.do and each.action is row.do for key in each.keys]
        free = [k for k in row.keys.split() if len(k) > 1 or not {k, ANY_CHARACTER} & taken]
        return row._replace(keys=" ".join(own + free))

    shells = {row.do: with_keys(row) for row in _SHELLS}
    dropped = [*game.omitted_commands, *(item.action for item in game.menu_items)]
    menus = {
        title: [
            [with_keys(row) for row in group if row.offered(game) and row.do not in dropped]
            for group in groups
        ]
        for title, groups in TABLE.items()
    }
    items = [*game.menu_items, *_preference_items(game)]
    for title in dict.fromkeys(item.menu for item in items):
        own: list[list[Row]] = [[]]
        for item in (item for item in items if item.menu == title):
            if item.separated or isinstance(item.action, Choice):
                own.append([])
            own[-1] += _rows_of(item, shells)
        menus.setdefault(title, [])[1:1] = own
    menus = {title: list(filter(None, groups)) for title, groups in menus.items()}
    game_menu = menus["&Game"]
    if sum(len(group) + 1 for group in game_menu) > LONGEST_MENU:
        menus = {"&Game": game_menu, "&Saves": [game_menu.pop(-2)]} | menus
    menus["&Help"] = menus.pop("&Help")  # It comes last.
    return {title: groups for title, groups in menus.items() if groups}


def _preference_items(game: Game[Any]) -> Sequence[MenuItem]:
    placed = [item.action for item in game.menu_items]
    rest = [option for option in game.preference_options if option not in placed]
    items = [MenuItem(o.label, o, o.help, menu="&Options") for o in rest if isinstance(o, Flag)]
    if len(items) < len(rest):
        items.append(MenuItem("&Preferences...", Do.PREFERENCES, menu="&Options", separated=True))
    return items


_PREFERENCES = Row(
    Do.PREFERENCES, "", "", "Change how this game looks and acts.", lambda _, d: d.preferences()
)


def _choice_row(option: Choice, choice: str, help: str) -> Row:
    return Row(
        None,
        option.choices[choice],
        "",
        help,
        lambda m, _: m.prefer({option.name: choice}),
        checked=lambda m: m.settings.preferences[option.name] == choice,
    )


def _rows_of(item: MenuItem, shells: dict[Do | None, Row]) -> list[Row]:
    action, checked = item.action, item.checked
    if isinstance(action, Choice):
        return [_choice_row(action, each, item.help or action.help) for each in action.choices]
    row = Row(None, item.label, " ".join(item.keys), item.help, lambda _, d: None)
    if isinstance(action, Do):
        shell = shells.get(action, _PREFERENCES)
        keys = f"{row.keys} {shell.keys}".strip()
        row = shell._replace(label=item.label, keys=keys, help=item.help or shell.help)
    elif isinstance(action, Flag):
        row = row._replace(
            help=item.help or action.help,
            run=lambda m, _: m.prefer({action.name: not m.settings.preferences[action.name]}),
            checked=lambda m: m.settings.preferences[action.name],
        )
    elif isinstance(action, Preset):
        asks = item.label.endswith("...")
        row = row._replace(
            help=item.help or action.help,
            run=lambda _, d: (d.setup if asks else d.dealer.preset)(action.options),
            checked=lambda m: m.match and action.options.items() <= m.match.options.items(),
        )
    elif isinstance(action, str):
        row = row._replace(
            run=lambda m, _: m.play(action),
            enabled=lambda m: m.board and m.board.view.may_move and m.board.match.accepts(action),
        )
    else:
        row = row._replace(
            run=lambda m, d: d.perform(action(_board(m).match.state, _board(m).view)),
            enabled=lambda m: m.board,
        )
    if checked:
        row = row._replace(checked=lambda m: m.board and checked(m.board.match.state, m.board.view))
    return [row]
