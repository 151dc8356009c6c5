"""What a game's view knows beyond the state, and what it can ask the shell to do."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import Any


class Do(Enum):
    """The shell's commands that a game may put on its own keys and buttons."""

    NEW = auto()
    RESTART = auto()
    SETUP = auto()
    NUMBER = auto()
    SAVE = auto()
    RECALL = auto()
    SAVE_AS = auto()
    OPEN = auto()
    EARLIER = auto()
    UNDO = auto()
    REDO = auto()
    HINT = auto()
    COACH = auto()
    REPLAY = auto()
    PAUSE = auto()
    DEMO = auto()
    STEP = auto()
    FASTER = auto()
    SLOWER = auto()
    SCORES = auto()
    HELP = auto()
    KEYS = auto()
    ABOUT = auto()
    DESKTOP = auto()
    EXIT = auto()


# A move, a shell command, or a function that may return either.
Action = str | Do | Callable[[], object]

ANY_CHARACTER = "character"


def checked_action(action: Action, what: str) -> Action:
    """A number taken for a move would otherwise do nothing, and say nothing."""
    if not (callable(action) or isinstance(action, str | Do)):
        raise TypeError(f"{what} must be a move (a string), a Do or a function, not {action!r}")
    return action


class Key:
    """Keys, with spaces between, and what they do. With no action they go to `Game.press`."""

    def __init__(self, keys: str, help: str, action: str | Do | None = None) -> None:
        self.keys = tuple(keys.split())
        self.help = help
        self.action = action
        if action is not None:
            checked_action(action, "a key's action")


class View:
    """Never saved. `cursor` is the game's to set; the shell keeps the rest up to date."""

    def __init__(self) -> None:
        self.cursor: Any = None
        self.players: tuple[str, ...] = ()
        self.seat = 0  # Whose eyes the screen is for: the person to move, or the last who was.
        self.may_move = False  # False while the computer moves, and at the end.
        self.last_move: str | None = None
        self.hint: str | None = None
        self.worth: Mapping[str, float] = {}
        self.progress = 1.0  # Of the animation after the last move; 1 once it has ended.
        self.skipping = False  # The key now being handled has cut that animation short.
        self.colour_blind = False
        self.lit = True
        self.flashing = False  # A screen on which nothing flashes is never woken.

    def flash(self) -> bool:
        """True and False by turns. Calling it while drawing keeps the screen flashing."""
        self.flashing = True
        return self.lit
