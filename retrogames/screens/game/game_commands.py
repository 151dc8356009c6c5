"""The commands that every game gets. Its menus, its keys and its Keys topic all come from here."""

from collections.abc import Iterator
from typing import Any

from retrogames.contract.actions import ANY_CHARACTER, Do
from retrogames.contract.game import Game, supplies
from retrogames.widgets.commands import MENU_KEYS
from retrogames.widgets.desktop import CLOSE_KEYS, EXIT_KEYS, NEXT_KEYS, TASK_KEYS

Row = tuple[Do, str, str, str, str]  # Command, label, keys, topic in the shell's manual, help.

_SAVES, _UNDO, _COMPUTER = "saves", "undo-and-replay", "hints-and-demos"

TABLE: dict[str, list[Row | None]] = {
    "&Game": [
        (Do.NEW, "&New", "f2", _SAVES, "Start a new game with the same setup."),
        (Do.RESTART, "Res&tart", "", "game-numbers", "Play this same deal from the start."),
        (Do.NUMBER, "Game N&umber...", "ctrl+g", "game-numbers", "Type the number of a deal."),
        (Do.SETUP, "Setu&p...", "f3", "setup", "Choose the players and options of a new game."),
        None,
        (Do.SAVE, "&Save Game", "ctrl+s", _SAVES, "Put this game in the one slot."),
        (Do.RECALL, "&Recall Game", "ctrl+r", _SAVES, "Go back to the game in the slot."),
        (Do.SAVE_AS, "Save &As...", "", _SAVES, "Write this game to a file, to keep or send."),
        (Do.OPEN, "&Open...", "ctrl+o", _SAVES, "Take up a game from a file."),
        (Do.EARLIER, "&Earlier Games...", "", _SAVES, "Take up a game that a new one replaced."),
        None,
        (Do.SCORES, "&High Scores", "", "high-scores", "Show the best ten and the statistics."),
        (Do.DESKTOP, "Program &Manager", "ctrl+p", "windows", "Visit the desktop; the game waits."),
        (Do.EXIT, "E&xit", "q", _SAVES, "Leave the game. It is saved."),
    ],
    "&Play": [
        (Do.UNDO, "&Undo", "u ctrl+u", _UNDO, "Take back your last move."),
        (Do.REDO, "&Redo", "y ctrl+e", _UNDO, "Play again the move that you took back."),
        (Do.REPLAY, "Rep&lay", "", _UNDO, "Step through this game, and play on from any move."),
        None,
        (Do.HINT, "&Hint", "h", _COMPUTER, "Show the computer's choice without playing it."),
        (Do.COACH, "&Coach", "c", _COMPUTER, "Show what each move is worth; at the end, a review."),
        None,
        (Do.PAUSE, "&Pause", "p", _COMPUTER, "Stop the clocks and the computer, or go on."),
        (Do.DEMO, "&Demo", "d", _COMPUTER, "Watch the computer play, or stop watching."),
        (Do.STEP, "&Step", ".", _COMPUTER, "Play one move of the demo."),
        (Do.FASTER, "&Faster", "+ =", _COMPUTER, "Speed the demo up."),
        (Do.SLOWER, "Sl&ower", "-", _COMPUTER, "Slow the demo down."),
    ],
    "&Help": [
        (Do.HELP, "&Manual", "f1 ?", "", "Read this game's manual."),
        (Do.KEYS, "&Keys", "", "", "List this game's keys."),
        None,
        (Do.ABOUT, "&About...", "", "", "Show the credits and the version."),
    ],
}

_DESKTOP_KEYS = ("esc", "ctrl+l", *MENU_KEYS, *CLOSE_KEYS, *NEXT_KEYS, *TASK_KEYS, *EXIT_KEYS)
_TERMINAL_KEYS = ("ctrl+c", "ctrl+z", "ctrl+h", "ctrl+i", "ctrl+j", "ctrl+m")


def is_reserved(key: str) -> bool:
    """A game may take any plain character from the shell, but not these."""
    shells = [k for rows in TABLE.values() for row in rows if row for k in row[2].split()]
    return key.startswith("alt+") or (
        len(key) > 1 and key in (*shells, *_DESKTOP_KEYS, *_TERMINAL_KEYS)
    )


def rows_for(game: Game[Any], menu: str) -> Iterator[tuple[Row, list[str]] | None]:
    """The rows that apply to a game, each with its keys: the game's own first, then the shell's."""
    taken = {key for binding in game.keys for key in binding.keys}
    for row in TABLE[menu]:
        if row is None:
            yield None
            continue
        command = row[0]
        if (command is Do.COACH and not supplies(game, "worth")) or (
            command is Do.SETUP and not game.options
        ):
            continue
        own = [key for binding in game.keys if binding.action is command for key in binding.keys]
        shells = [
            key
            for key in row[2].split()
            if len(key) > 1 or not (key in taken or ANY_CHARACTER in taken)
        ]
        yield row, own + shells
