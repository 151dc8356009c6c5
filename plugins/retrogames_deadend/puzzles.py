"""Puzzles: win in so many moves, by the only first move that wins at all.

A puzzle is found by careless play and exact tests alone, never by judgement or an allowance of
work, so a better computer player still deals the same puzzle for the same number.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from retrogames import Chance
from retrogames_deadend.board import Board, empty_board
from retrogames_deadend.budget import Budget
from retrogames_deadend.duel import Duel, duel_on
from retrogames_deadend.streets import spaces


class Grade(NamedTuple):
    moves: int  # The N of "win in N".
    choices: int  # The fewest first moves to choose from.


LADDER = (
    Grade(1, 2),
    Grade(2, 2),
    Grade(2, 4),
    Grade(3, 3),
    Grade(3, 4),
    Grade(4, 3),
    Grade(5, 3),
    Grade(6, 3),
)
GRADES = len(LADDER)
SIZE = 3
FEWEST_ARROWS = 16  # With fewer down, the proof that the other moves lose can be slow.


class Puzzle(NamedTuple):
    board: Board  # Seat 0 is to move.
    moves: int


def make_puzzle(grade: int, chance: Chance) -> Puzzle:
    """A puzzle of a grade from 1 to GRADES."""
    if not 1 <= grade <= GRADES:
        raise ValueError(f"there is no grade {grade}: grades run from 1 to {GRADES}")
    moves, choices = LADDER[grade - 1]
    board = next(
        board
        for board in _careless_play(chance)
        if board.choices(board.seat).bit_count() >= choices and _is_puzzle(_duel(board), moves)
    )
    return Puzzle(Board(SIZE, (board.paths[board.seat], board.paths[1 - board.seat]), 0), moves)


def still_wins(board: Board, moves_left: int) -> bool:
    """With the rival to move: can seat 0 force the win in so many more moves of its own?"""
    if board.over:
        return board.winner == 0
    duel = _duel(board)
    return all(duel.after(reply).trap(moves_left) is not None for reply in duel.moves())


def best_defence(board: Board) -> str:
    """The quickest win, if the mover has one, or else the move that holds out longest."""
    return board.streets.names[_duel(board).perfect_move()]


def winning_move(board: Board, moves_left: int) -> str:
    """A move that wins in so many moves, itself included; failing that, the best there is."""
    duel = _duel(board)
    trap = duel.trap(moves_left)
    return board.streets.names[duel.perfect_move() if trap is None else trap]


def _duel(board: Board) -> Duel:
    return duel_on(board, Budget(lambda: False))


def _is_puzzle(duel: Duel, moves: int) -> bool:
    win = duel.trap(moves)
    return (
        win is not None
        and duel.trap(moves - 1) is None
        and all(duel.after(move).win() is not None for move in duel.moves() if move != win)
    )


def _careless_play(chance: Chance) -> Iterator[Board]:
    """The late positions of game after game, between drivers who look only one move ahead."""
    while True:
        board = empty_board(SIZE, 2, 0)
        town = board.streets
        while not board.over:
            if board.filled >= FEWEST_ARROWS:
                yield board
            moves = list(spaces(board.choices(board.seat)))
            roomy = [move for move in moves if town.reach(move, board.taken).bit_count() > 1]
            board = board.place(town.names[chance.pick(roomy or moves)])
