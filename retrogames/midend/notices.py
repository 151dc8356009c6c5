"""What an open game has to say. Each face shows it in its own way."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple


class Kind(Enum):
    PASSING = auto()  # Worth a glance.
    LASTING = auto()  # True until a person next moves. With no text, the last one is withdrawn.
    INFORMATION = auto()  # These two must be seen before play goes on.
    WARNING = auto()
    BELL = auto()
    NEW_BOARD = auto()  # Another match is on the board, or none.


class Notice(NamedTuple):
    kind: Kind
    text: str = ""
    brief: str = ""  # In place of the text, where that does not fit.


Notify = Callable[[Notice], object]
