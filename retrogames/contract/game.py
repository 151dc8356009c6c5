"""The class that every game extends."""

from collections.abc import Callable, Collection, Mapping, Sequence
from enum import Enum
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from retrogames.contract.actions import Do, Key, MenuItem
from retrogames.contract.canvas import Canvas
from retrogames.contract.chance import Chance
from retrogames.contract.options import Option, Options, Players, Preset
from retrogames.contract.sprite import Sprite
from retrogames.contract.view import View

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
    clock: bool = False  # The elapsed-time clock runs.
    bell: bool = False  # A move that leads here sounds the bell.
    practice: bool = False  # A lesson or a puzzle: it is left out of the scores.

    def score_of(self, seat: int) -> int | None:
        return self.scores[seat] if self.scores else self.score


class Verdict(NamedTuple):
    """Who is winning, for Review."""

    chances: tuple[float, ...]  # Of each seat's winning, from 0 to 1.
    best: str  # The best move.
    proved: bool = False  # Otherwise the chances are an estimate.
    why: str = ""  # What makes that move the best.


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
    spare_id: str = ""  # It names the game's files, and the game if another plugin has its id.
    icon_group: str = "Games"  # In the Program Manager.
    menu_items: Sequence[MenuItem] = ()
    omitted_commands: Collection[Do] = ()
    preference_options: Sequence[Option] = ()  # They change at once: `view.preferences`.
    first_record: Any = None  # A frozen dataclass that lasts across games: `options["record"]`.
    lesson_preset: Preset | None = None  # Offered to a first-time player.
    scored_by_time: bool = False  # The score is the elapsed seconds, and the lowest wins.
    second_copy_box: bool = False  # Opening it while it is open gets a message box.
    quiet_refusals: bool = False  # A refusal's reason goes on the status line, not in a box.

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

    def accepts_move(self, state: State, move: str) -> bool:
        """Judge a typed move. A game that supplies this need list only a few in `moves`."""
        return move in self.moves(state)

    def ignored_options(self, options: Options) -> Collection[str | int]:
        """What has no effect in this setup: options by name, and players' fields by number."""
        return ()

    def score_stands(self, mode: str) -> bool:
        """Whether a score in this `Status.mode` counts at any moment, won or not, as in pinball."""
        contest = any(isinstance(each, Players) and each.most > 1 for each in self.options)
        return not (contest or lowest_wins(self))

    def score_parts(self, state: State, seat: int) -> Mapping[str, int]:
        """How the seat's final score was made up, for the result box."""
        return {}

    # Words

    def move_in_words(self, state: State, move: str) -> str:
        """What the player is shown for a move that is about to be played, or was refused."""
        return move

    def hint_in_words(self, state: State, move: str) -> str:
        """Why `think` chose the move."""
        return ""

    def turn_in_words(self, state: State, view: View) -> str:
        """For play by plain lines: what has just happened, and what can be done."""
        return ""

    def board_in_words(self, state: State, view: View) -> str:
        """For play by plain lines: the whole position. By default, the drawing as text."""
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

    def judge_position(
        self, state: State, chance: Chance, cancelled: Callable[[], bool]
    ) -> Verdict | None:
        """Who is winning an unfinished game, if that can be said. Supplying it adds Review."""
        return None

    # View

    def window_sizes(self, options: Options) -> Sequence[tuple[int, int]]:
        """The columns and rows that `draw` can use well, the least first."""
        return [self.size]

    def first_cursor(self, state: State) -> Any:
        """What `view.cursor` starts as."""
        return None

    def draw(self, state: State, canvas: Canvas, view: View) -> None:
        raise NotImplementedError

    def press(self, state: State, key: str, view: View) -> str | Do | Preset | None:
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

    def next_record(self, record: Any, state: State) -> Any:
        """The record, once a person's game has reached `state`. An ending comes only once."""
        return record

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


def own_actions(game: Game[Any]) -> list[object]:
    """What its keys and its menu items do."""
    return [key.action for key in game.keys] + [item.action for item in game.menu_items]


def can_review(game: Game[Any]) -> bool:
    return supplies(game, "judge_position") or supplies(game, "worth")


def lowest_wins(game: Game[Any]) -> bool:
    return game.low_score_wins or game.scored_by_time
