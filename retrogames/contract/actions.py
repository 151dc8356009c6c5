"""What a game's keys, buttons and menu items can ask for."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any

from retrogames.contract.options import Choice, Flag, Preset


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
    TODAY = auto()
    REVIEW = auto()
    PREFERENCES = auto()


# A move, a shell command, a new game with some options, or a function that may return any of them.
Action = str | Do | Preset | Callable[[], object]

ANY_CHARACTER = "character"


def checked_action(action: Action, what: str) -> Action:
    """A number taken for a move would otherwise do nothing, and say nothing."""
    if not (callable(action) or isinstance(action, str | Do | Preset)):
        raise TypeError(f"{what} must be a move (a string), a Do or a function, not {action!r}")
    return action


class Key:
    """Keys, with spaces between, and what they do. With no action they go to `Game.press`."""

    def __init__(self, keys: str, help: str, action: str | Do | Preset | None = None) -> None:
        self.keys = tuple(keys.split())
        self.help = help
        self.action = action
        if action is not None:
            checked_action(action, "a key's action")


class MenuItem:
    """A game's own command. Its functions take the state and the view.

    `action` is a move, a `Do`, a `Preset`, a function that may return one of those, or a `Flag`
    or a `Choice` of the game's preferences.
    """

    def __init__(
        self,
        label: str,
        action: str | Do | Preset | Flag | Choice | Callable[[Any, Any], object],
        help: str = "",
        *,
        keys: str = "",
        menu: str = "&Game",
        checked: Callable[[Any, Any], bool] | None = None,
        separated: bool = False,
    ) -> None:
        if not (callable(action) or isinstance(action, Flag | Choice)):
            checked_action(action, "a menu item's action")
        self.separated = separated
        self.label, self.action, self.help = label, action, help
        self.keys, self.menu, self.checked = tuple(keys.split()), menu, checked
