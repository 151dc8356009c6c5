"""The rules of each mode: how a game starts and goes on, and what it scores.

The computer and the puzzles are imported when first needed, to keep a game's start quick.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from retrogames import COMPUTER, Chance, Options, Status, Verdict
from retrogames_deadend import lesson, words
from retrogames_deadend.arcade import BONUS_EVERY, LIVES, STAGES
from retrogames_deadend.board import Board, empty_board
from retrogames_deadend.modes import MODES, MOST_PLAYERS, NEXT, SIZES, Progress, seating
from retrogames_deadend.state import State


def on_stage(state: State, stage: int, chance: Chance) -> State:
    level, size, seconds = STAGES[stage - 1]
    board = empty_board(size, 2, chance.below(2))
    return replace(
        state, stage=stage, level=level, time_limit=seconds, board=board, first=board.seat
    )


def start(options: Options, chance: Chance) -> State:
    seats, mode = seating(options), options["mode"]
    board = empty_board(options["size"], len(seats), chance.below(len(seats)))
    players, colours = tuple(seats.values()), tuple(seats)
    level, limit = options["level"], options["time_limit"]
    state = State(mode, players, colours, level, limit, board, first=board.seat)
    if mode == "arcade":
        return on_stage(replace(state, lives=LIVES), 1, chance)
    if mode == "lesson":
        return replace(state, time_limit=0, board=empty_board(lesson.SIZE, 2, 0), first=0)
    if mode == "puzzle":
        from retrogames_deadend.puzzle_mode import deal

        return deal(replace(state, time_limit=0), options.get("record", Progress()), chance)
    return state


def moves(state: State) -> list[str]:
    if state.interlude:
        return [state.interlude]
    if state.mode == "lesson" and not state.over:
        return [lesson.next_move(state.board)]
    return state.board.moves()


def play(state: State, move: str, chance: Chance) -> State:
    if state.puzzle:
        from retrogames_deadend.puzzle_mode import play

        return play(state, state.puzzle, move)
    if move == NEXT:
        return on_stage(state, state.stages_won + 1, chance)
    board, lives = state.board.place(move), state.lives
    if state.mode == "arcade" and board.over:
        lives += (state.stage % BONUS_EVERY == 0) if board.winner == 0 else -1
    return replace(state, board=board, lives=lives)


def status(state: State) -> Status:
    board, over, practice = state.board, state.over, state.practice
    against_computer = state.mode == "match" and COMPUTER in state.players
    level = f"level {state.level}, " if against_computer else ""
    return Status(
        seat=0 if board.over else board.seat,
        over=over,
        winner=board.winner if over else None,
        scores=() if practice else state.scores,
        message=words.instruction(state),
        players=state.players,
        level=state.level,
        limit=0 if board.over else state.time_limit,
        mode=MODES["solitaire" if len(state.players) == 1 else state.mode],
        setting="" if state.mode == "arcade" else f"{level}size {board.size}",
        practice=practice,
    )


def score_parts(state: State, seat: int) -> dict[str, int]:
    if state.mode == "arcade":
        return {"Levels won": state.scores[seat]}
    arrows = len(state.board.paths[seat])
    bonus = state.scores[seat] - arrows
    return {"Arrows": arrows, "Win bonus": bonus} if bonus else {}


def think(state: State, level: int, chance: Chance, cancelled: Callable[[], bool]) -> str:
    if state.interlude or state.mode == "lesson":
        return moves(state)[0]
    if state.puzzle:
        from retrogames_deadend.puzzle_mode import best_move

        return best_move(state.board, state.puzzle)
    from retrogames_deadend.computer import choose

    return choose(state.board, level, chance, cancelled)


def judge_position(state: State, chance: Chance, cancelled: Callable[[], bool]) -> Verdict | None:
    if state.interlude or state.mode == "lesson":  # The best move may not be allowed.
        return None
    from retrogames_deadend.judge import judge

    return judge(state.board, words.names(state), chance, cancelled)


def verify(state: State) -> None:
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
    if not _suits_practice(state):
        raise ValueError("the lesson or the puzzle does not fit the board")
    # A save need not say who started, but that seat is likeliest to have the most arrows.
    firsts = sorted(range(seats), key=lambda s: (-len(board.paths[s]), (s - board.seat) % seats))
    if not any(_replays(board, first) for first in firsts):
        raise ValueError("the arrows could not have been placed by the rules")


def _seats_suit_mode(state: State) -> bool:
    computers = [name == COMPUTER for name in state.players]
    return {
        "match": True,
        "arcade": computers == [False, True],
        "puzzle": computers == [False, True],
        "lesson": computers == [False, True],
        "solitaire": computers == [False],
        "demo": len(computers) > 1 and all(computers),
    }[state.mode]


def _suits_practice(state: State) -> bool:
    board, puzzle = state.board, state.puzzle
    if state.mode != "puzzle":
        return not puzzle and (state.mode != "lesson" or lesson.follows_the_script(board))
    from retrogames_deadend.puzzle_mode import is_sound

    return puzzle is not None and is_sound(board, puzzle)


def _replays(board: Board, first: int) -> bool:
    replayed = empty_board(board.size, len(board.paths), first)
    for _ in range(board.filled):
        arrow = board.paths[replayed.seat][len(replayed.paths[replayed.seat]) :][:1]
        legal = 0 if replayed.over else replayed.choices(replayed.seat)
        if not arrow or not legal & board.streets.mask_named.get(arrow[0], 0):
            return False
        replayed = replayed.place(arrow[0])
    return replayed == board
