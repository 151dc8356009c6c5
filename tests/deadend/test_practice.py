"""The lesson and the puzzles."""

import pytest

from retrogames import View
from retrogames.match.match import Match
from retrogames_deadend import DeadEnd, lesson
from retrogames_deadend.board_view import route
from retrogames_deadend.modes import RETRY, Progress
from retrogames_deadend.puzzles import GRADES
from tests.deadend.driving import by_keys, by_mouse, panel_text

GAME = DeadEnd()


def puzzle(solved, seed=1):
    return Match(GAME, {"mode": "puzzle"}, seed, record=Progress(solved))


def test_each_step_of_the_lesson_is_legal_and_shows_its_rule():
    match, driven, barred = Match(GAME, {"mode": "lesson"}, 1), [], []
    while not match.over:
        board, (move,) = match.state.board, match.moves()
        assert move in board.moves() and match.status.practice
        if board.seat == 0 and board.filled:
            town = board.streets
            over = route(town, board.newest(0), town.space_named[move])[1:-1]
            driven.append([town.names[space] for space in over])
            barred.append(board.lanes(board.barriers(0)))
        match.play(move)
        GAME.verify(match.state)
    assert driven[:4] == [[], ["b2n"], [], ["c2s"]] and barred[2] == ["c1e"]
    assert match.winner == 0 and "c3n" in match.state.board.paths[1]


@pytest.mark.parametrize("choose", [by_keys, by_mouse])
def test_the_lesson_leads_to_a_real_game(fake_pilot, choose):
    pilot = fake_pilot("deadend", mode="lesson")
    for step in lesson.STEPS:
        assert f"{step.text} {step.task}" in panel_text(pilot) and step.task in pilot.lines[-1]
        choose(pilot, step.move)
        pilot.advance(2)
    assert lesson.ENDING in panel_text(pilot) and pilot.beeps == 0
    pilot.press("enter") if choose is by_keys else pilot.click("Play a Game")
    assert pilot.match.state.mode == "match"


def test_the_lesson_steers_a_wrong_move_back_and_can_be_skipped(fake_pilot):
    pilot = fake_pilot("deadend", mode="lesson")
    by_mouse(pilot, "b2e")
    assert "b2e is legal, but this step of the lesson is a3e." in pilot.lines[-1]
    pilot.click("Skip Lesson")
    assert pilot.match.state.mode == "match"


def test_grades_rise_with_the_puzzles_solved():
    assert [puzzle(solved).state.puzzle.grade for solved in (0, 2, 3, 500)] == [1, 1, 2, GRADES]


@pytest.mark.parametrize("solved", [0, 3, 9])
def test_every_wrong_move_is_refuted_and_the_right_ones_win_in_time(solved):
    match = puzzle(solved)
    first, right = match.state, match.think()
    for wrong in set(match.moves()) - {right}:
        match.play(wrong)
        match.play(answer := match.think())
        GAME.verify(match.state)
        assert match.moves() == [RETRY] and not match.over
        assert f"{wrong} loses: the computer plays {answer}" in GAME.turn_in_words(
            match.state, View()
        )
        assert GAME.next_record(Progress(solved), match.state) == Progress(solved)
        match.play(RETRY)
        assert match.state == first
    while not match.over:
        match.play(match.think())
    assert match.winner == 0
    assert len(match.state.board.paths[0]) == len(first.board.paths[0]) + first.puzzle.moves_left
    once = GAME.next_record(Progress(solved), match.state)
    assert once == Progress(solved + 1) == GAME.next_record(once, match.state)


def test_a_puzzle_is_failed_retried_and_solved_and_progress_is_kept(fake_pilot):
    with fake_pilot("deadend") as pilot:
        pilot.press("x")
        pilot.click("Puzzles")
        assert "Puzzle 1, grade 1 Win in 1 move" in panel_text(pilot)
        right = pilot.match.think()
        by_mouse(pilot, wrong := next(move for move in pilot.match.moves() if move != right))
        pilot.advance(2)
        assert f"{wrong} loses" in panel_text(pilot)
        pilot.click("Try Again")
        by_keys(pilot, right)
        pilot.advance(2)
        assert "Solved!" in pilot.lines[1]
        pilot.click("Next Puzzle")
        assert "Puzzle 2" in pilot.screen
    assert "Puzzle 2" in fake_pilot("deadend", mode="puzzle").screen
