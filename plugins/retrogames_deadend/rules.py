"""Dead End's modes: who sits where, how Arcade goes on, and what a game scores."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from retrogames import COMPUTER, Chance, Game, Options, Status
from retrogames_deadend.arcade import BONUS_EVERY, LIVES, STAGES
from retrogames_deadend.board import Board, empty_board

NEXT = "next"  # Arcade's move from a finished board to the next one.
SIZES = range(3, 9)
MOST_PLAYERS = 6
MODES = {"match": "Match Play", "arcade": "Arcade", "solitaire": "Solitaire", "demo": "Demo Game"}
IGNORED = {
    "match": (),
    "arcade": ("level", "time_limit", "size"),
    "solitaire": ("level",),
    "demo": ("time_limit",),
}


@dataclass(frozen=True)
class State:
    mode: Literal["match", "arcade", "solitaire", "demo"]
    players: tuple[str, ...]
    colours: tuple[int, ...]  # The setup field in which each player was named.
    level: int
    time_limit: int
    board: Board
    stage: int = 0  # Arcade's level, from 1.
    lives: int = 0

    @property
    def stages_won(self) -> int:
        return self.stage - (self.board.winner != 0)

    @property
    def over(self) -> bool:
        if self.mode == "arcade" and self.board.over:
            return not self.lives or self.stages_won == len(STAGES)
        return self.board.over


def seating(options: Options) -> dict[int, str]:
    """The name that plays each colour, in seat order."""
    seated = {colour: name for colour, name in enumerate(options["players"]) if name}
    if options["mode"] == "match":
        return seated
    if options["mode"] == "demo":
        spare = {} if len(seated) > 1 else {(min(seated) + 1) % MOST_PLAYERS: COMPUTER}
        return dict.fromkeys(seated, COMPUTER) | spare
    people = [(colour, name) for colour, name in seated.items() if name != COMPUTER]
    colour, name = people[0] if people else (0, "Player")
    rival = {(colour + 1) % MOST_PLAYERS: COMPUTER} if options["mode"] == "arcade" else {}
    return {colour: name} | rival


def unused_fields(options: Options) -> set[int]:
    """For a mode with one person: the players' fields that seat nobody, or would not if filled."""
    names = options["players"]
    computers = [field for field, name in enumerate(names) if name == COMPUTER]
    people = [field for field, name in enumerate(names) if name and name != COMPUTER]
    unused = {*computers, *range(people[0] + 1 if people else MOST_PLAYERS, MOST_PLAYERS)}
    return unused - set(computers[:1]) if options["mode"] != "solitaire" else unused


def on_stage(state: State, stage: int, chance: Chance) -> State:
    level, size, seconds = STAGES[stage - 1]
    board = empty_board(size, 2, chance.below(2))
    return replace(state, stage=stage, level=level, time_limit=seconds, board=board)


def scores(state: State) -> tuple[int, ...]:
    board = state.board
    if state.mode == "arcade":
        return state.stages_won, 0
    points = list(map(len, board.paths))
    if board.winner is not None and state.players[board.winner] != COMPUTER:
        points[board.winner] += 10 * state.level * board.size * state.players.count(COMPUTER)
    return tuple(points)


def instruction(state: State) -> str:
    board = state.board
    if state.over:
        return "The game is over. Press Enter to set up another."
    if board.over:
        return "Press Enter to go on."
    if state.players[board.seat] == COMPUTER:
        return "The computer is choosing its way."
    if not board.paths[board.seat]:
        return "Place a first arrow: arrow keys and Enter, or click."
    return "Pick a lit space: arrow keys or Tab, then Enter; or click."


class Rules(Game[State]):
    def start(self, options: Options, chance: Chance) -> State:
        seats = seating(options)
        board = empty_board(options["size"], len(seats), chance.below(len(seats)))
        players, colours = tuple(seats.values()), tuple(seats)
        state = State(
            options["mode"], players, colours, options["level"], options["time_limit"], board
        )
        return on_stage(replace(state, lives=LIVES), 1, chance) if state.mode == "arcade" else state

    def ignored_options(self, options: Options) -> set[str | int]:
        mode = options["mode"]
        return {*IGNORED[mode], *(() if mode in ("match", "demo") else unused_fields(options))}

    def moves(self, state: State) -> list[str]:
        return [NEXT] if state.board.over and not state.over else state.board.moves()

    def play(self, state: State, move: str, chance: Chance) -> State:
        if move == NEXT:
            return on_stage(state, state.stages_won + 1, chance)
        board, lives = state.board.place(move), state.lives
        if state.mode == "arcade" and board.over:
            lives += (state.stage % BONUS_EVERY == 0) if board.winner == 0 else -1
        return replace(state, board=board, lives=lives)

    def status(self, state: State) -> Status:
        board = state.board
        against_computer = state.mode == "match" and COMPUTER in state.players
        setting = f"level {state.level}, " * against_computer + f"size {board.size}"
        return Status(
            seat=0 if board.over else board.seat,
            over=state.over,
            winner=board.winner if state.over else None,
            scores=scores(state),
            message=instruction(state),
            players=state.players,
            level=state.level,
            limit=0 if board.over else state.time_limit,
            mode=MODES["solitaire" if len(state.players) == 1 else state.mode],
            setting="" if state.mode == "arcade" else setting,
        )

    def think(self, state: State, level: int, chance: Chance, cancelled: Callable[[], bool]) -> str:
        if state.board.over:
            return NEXT
        from retrogames_deadend.computer import choose  # Kept out of the desktop's start-up.

        return choose(state.board, level, chance, cancelled)

    def verify(self, state: State) -> None:
        board, seats = state.board, len(state.players)
        if board.size not in SIZES or not 1 <= state.level <= 9 or state.time_limit < 0:
            raise ValueError("the board size, level or time limit is out of range")
        if not (
            len(board.paths) == len(state.colours) == len(set(state.colours)) == seats
            and set(state.colours) <= set(range(MOST_PLAYERS))
            and {board.seat, *board.out} <= set(range(seats))
            and len(set(board.out)) == len(board.out)
        ):
            raise ValueError("the players, colours and seats do not agree")
        if not _seats_suit_mode(state):
            raise ValueError(f"{MODES[state.mode]} cannot have these players")
        if state.mode == "arcade" and not (
            1 <= state.stage <= len(STAGES)
            and (not board.over or board.winner == 0)
            <= state.lives
            <= LIVES + state.stages_won // BONUS_EVERY
        ):
            raise ValueError("Arcade has no such level or number of lives")
        # Whoever started is not recorded, but is likeliest to have the most arrows.
        firsts = sorted(
            range(seats), key=lambda s: (-len(board.paths[s]), (s - board.seat) % seats)
        )
        if not any(_replays(board, first) for first in firsts):
            raise ValueError("the arrows could not have been placed by the rules")


def _seats_suit_mode(state: State) -> bool:
    computers = [name == COMPUTER for name in state.players]
    return {
        "match": True,
        "arcade": computers == [False, True],
        "solitaire": computers == [False],
        "demo": len(computers) > 1 and all(computers),
    }[state.mode]


def _replays(board: Board, first: int) -> bool:
    replayed = empty_board(board.size, len(board.paths), first)
    for _ in range(board.filled):
        arrow = board.paths[replayed.seat][len(replayed.paths[replayed.seat]) :][:1]
        legal = 0 if replayed.over else replayed.choices(replayed.seat)
        if not arrow or not legal & board.streets.mask_named.get(arrow[0], 0):
            return False
        replayed = replayed.place(arrow[0])
    return replayed == board
