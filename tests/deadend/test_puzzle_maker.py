"""Puzzles are what they claim to be, by brute force."""

from functools import cache

import pytest

from retrogames import Chance
from retrogames_deadend.board import empty_board
from retrogames_deadend.puzzles import (
    GRADES,
    LADDER,
    best_defence,
    make_puzzle,
    still_wins,
    winning_move,
)
from tests.deadend.test_computer import brute_force
from tests.deadend.test_solver import winning_moves

each_grade = pytest.mark.parametrize("grade", range(1, GRADES + 1))


@cache
def puzzle(grade):
    return make_puzzle(grade, Chance(7, grade))


@each_grade
def test_just_one_first_move_wins_and_in_no_fewer_moves_than_stated(grade):
    board, moves = puzzle(grade)
    answer = winning_move(board, moves)
    assert winning_moves(board) == [board.streets.space_named[answer]]
    assert brute_force(board, range(1, 2 * moves, 2))[answer] == 2 * moves - 1
    assert len(board.moves()) >= LADDER[grade - 1].choices
    assert [move for move in board.moves() if still_wins(board.place(move), moves - 1)] == [answer]


@each_grade
def test_a_puzzle_comes_of_legal_play(grade):
    board, _ = puzzle(grade)
    replayed = empty_board(board.size, 2, board.filled % 2)
    while replayed.filled < board.filled:
        move = board.paths[replayed.seat][len(replayed.paths[replayed.seat])]
        assert move in replayed.moves()
        replayed = replayed.place(move)
    assert (replayed, board.seat) == (board, 0)


@each_grade
def test_the_defence_makes_the_solver_use_every_move(grade):
    board, moves = puzzle(grade)
    for left in reversed(range(moves)):
        board = board.place(winning_move(board, left + 1))
        assert still_wins(board, left)
        if left:
            assert not still_wins(board, left - 1)
            board = board.place(best_defence(board))
    assert board.winner == 0


@each_grade
def test_every_wrong_first_move_is_refuted(grade):
    board, moves = puzzle(grade)
    for wrong in set(board.moves()) - {winning_move(board, moves)}:
        end = board.place(wrong)
        while not end.over:
            end = end.place(best_defence(end))
        assert end.winner == 1


def test_a_number_always_deals_the_same_puzzle():
    """A saved game deals its puzzle again, so this must outlast changes to the computer."""
    paths = make_puzzle(4, Chance(1)).board.paths
    assert [" ".join(path) for path in paths] == [
        "d2s d4w c4w b4n b3n b2e c2n c1w b1s b3e c3n c2w",
        "b3w a3n a1e b1e c1s c3e d3n d2w a2s a4e b4e c4e d4n",
    ]
    assert make_puzzle(4, Chance(2)) != make_puzzle(4, Chance(1))


@pytest.mark.parametrize("grade", [0, GRADES + 1])
def test_there_are_no_other_grades(grade):
    with pytest.raises(ValueError, match=f"no grade {grade}"):
        make_puzzle(grade, Chance(0))
