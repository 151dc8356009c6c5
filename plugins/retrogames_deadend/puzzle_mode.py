"""Playing a puzzle: dealing it, judging each move, and saying why a wrong one fails."""

from dataclasses import replace
from functools import lru_cache

from retrogames import Chance
from retrogames_deadend.board import Board
from retrogames_deadend.modes import RETRY, Progress
from retrogames_deadend.puzzles import (
    FEWEST_ARROWS,
    GRADES,
    LADDER,
    SIZE,
    best_defence,
    make_puzzle,
    still_wins,
    winning_move,
)
from retrogames_deadend.state import Attempt, State
from retrogames_deadend.words import counted

PUZZLES_A_GRADE = 3


def deal(state: State, progress: Progress, chance: Chance) -> State:
    solved = max(0, progress.puzzles_solved)
    grade = min(GRADES, 1 + solved // PUZZLES_A_GRADE)
    board, moves = make_puzzle(grade, chance)
    attempt = Attempt(solved + 1, grade, moves)
    return replace(state, board=board, puzzle=attempt, first=board.filled % 2)


def play(state: State, attempt: Attempt, move: str) -> State:
    if move == RETRY:
        board = Board(state.board.size, tuple(path[:-1] for path in state.board.paths), 0)
        attempt = replace(attempt, moves_left=attempt.moves_left + 1, mistaken=False)
    else:
        board = state.board.place(move)
        if state.board.seat == 0:
            left = attempt.moves_left - 1
            attempt = replace(attempt, moves_left=left, mistaken=not still_wins(board, left))
    return replace(state, board=board, puzzle=attempt)


def is_sound(board: Board, attempt: Attempt) -> bool:
    """Of a saved puzzle. The solver has no limit on its work, so the board must be a late one."""
    late = board.size == SIZE and board.filled >= FEWEST_ARROWS
    return late and 0 <= attempt.moves_left <= LADDER[-1].moves


def best_move(board: Board, attempt: Attempt) -> str:
    return best_defence(board) if board.seat else winning_move(board, attempt.moves_left)


@lru_cache(maxsize=1)
def refutation(board: Board) -> str:
    """What the solver's last move and its answer lead to, with best play on both sides."""
    mistake, answer = (path[-1] for path in board.paths)
    end = board
    while not end.over:
        end = end.place(best_defence(end))
    if end.winner == 0:
        return f"{mistake} is too slow: the computer holds out with {answer}."
    more = (end.filled - board.filled) // 2
    when = f" within {counted(more, 'more move')}" if more else ""
    return f"{mistake} loses: the computer plays {answer}, and you are shut in{when}."
