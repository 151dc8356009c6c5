"""The class that every game extends."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from retrogames.contract.canvas import Canvas
from retrogames.contract.chance import Chance
from retrogames.contract.options import Option, Options, Preset
from retrogames.contract.sprite import Sprite
from retrogames.contract.view import Do, Key, View

State = TypeVar("State")

TICK = "tick"
LONGEST_WAIT = 1_000_000


class Era(Enum):
    WINDOWS = "windows"
    DOS = "dos"


class Status(NamedTuple):
    """All that the shell needs to schedule a game and to score it."""

    seat: int = 0
    over: bool = False
    winner: int | None = None
    score: int | None = None
    message: str = ""  # The status line.
    players: tuple[str, ...] = ()  # Only where the `players` option does not say who sits where.
    level: int | None = None  # Only where the `level` option does not say how hard to think.
    limit: float = 0  # Seconds a person has for this move.
    tick: float = 0  # Seconds between TICK moves in real time; other moves do not restart it.
    mode: str = ""  # Each mode has its own high scores.
    setting: str = ""  # Statistics are also kept apart for each setting.
    scores: tuple[int, ...] = ()  # In place of `score`, where each seat has its own.

    def score_of(self, seat: int) -> int | None:
        return self.scores[seat] if self.scores else self.score


class Game(Generic[State]):
    """Pure rules over a frozen dataclass, a view of it, and a manual."""

    id: str
    title: str
    manual: str | Path  # Markdown, or the path of a Markdown file.
    summary: str = ""
    about: str = ""
    icon: Sprite | None = None
    era: Era = Era.WINDOWS
    size: tuple[int, int] = (56, 14)  # The least room that `draw` needs.
    options: Sequence[Option] = ()
    presets: Sequence[Preset] = ()
    keys: Sequence[Key] = ()
    opens_with_setup: bool = False
    title_seconds: float = 0
    low_score_wins: bool = False
    version: int = 1

    # Rules

    def start(self, options: Options, chance: Chance) -> State:
        raise NotImplementedError

    def moves(self, state: State) -> Sequence[str]:
        """The legal moves, in an order that depends on the state alone."""
        raise NotImplementedError

    def play(self, state: State, move: str, chance: Chance) -> State:
        """The state after one of `moves(state)`."""
        raise NotImplementedError

    def status(self, state: State) -> Status:
        raise NotImplementedError

    def refusal(self, state: State, move: str) -> str:
        """Why an illegal move is refused, for a message box. With no text there is only a beep."""
        return ""

    # The computer

    def think(
        self, state: State, level: int, chance: Chance, cancelled: Callable[[], bool]
    ) -> str | None:
        """The computer's move. None leaves it to the shell's general player."""
        return None

    def imagine(self, state: State, seat: int, chance: Chance) -> State:
        """The state with all that `seat` cannot see dealt again, so that thinking cannot peek."""
        return state

    def worth(self, state: State) -> Mapping[str, float]:
        """The expected further score of each legal move. A game that knows it gets the Coach."""
        return {}

    # View

    def draw(self, state: State, canvas: Canvas, view: View) -> None:
        raise NotImplementedError

    def press(self, state: State, key: str, view: View) -> str | Do | None:
        """What a declared key with no action does. By default the key's name is the move."""
        return key

    def animation(self, state: State, move: str | None) -> float:
        """Seconds for `view.progress` to run after `move`, which is None at the start."""
        return 0

    def draw_title(self, canvas: Canvas, progress: float) -> None:
        """The title sequence, as `progress` runs from 0 to 1 in `title_seconds`."""

    # Persistence

    def upgrade(self, saved: dict[str, Any], version: int) -> dict[str, Any]:
        """Turn a state's JSON from `version` into that of `version` + 1."""
        return saved

    def verify(self, state: State) -> None:
        """Raise ValueError if a state read from a file could not have come from play."""


def status_of(game: Game[Any], state: Any) -> Status:
    """Checked as it is made, since the clocks read it where no game's fault is expected."""
    status = game.status(state)
    if not isinstance(status, Status):
        raise TypeError(f"`status` must return a Status, not {type(status).__name__}")
    for seconds in (status.limit, status.tick):
        if not (isinstance(seconds, (int, float)) and 0 <= seconds <= LONGEST_WAIT):
            raise ValueError(f"a time limit or tick must be 0 to {LONGEST_WAIT} seconds")
    return status


def supplies(game: Game[Any], method: str) -> bool:
    return getattr(type(game), method) is not getattr(Game, method)
