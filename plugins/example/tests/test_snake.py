from dataclasses import replace

import pytest

from retrogames import TICK, Chance
from retrogames.headless import start
from retrogames.testing import Pilot, check
from retrogames_snake import Snake

SNAKE = Snake()


def test_it_passes_the_checks():
    assert check(SNAKE, 6) == []


def test_it_waits_for_a_key_and_then_moves_by_itself():
    with Pilot(SNAKE, seed=1) as pilot:
        pilot.advance(5)
        assert pilot.match.history == []
        pilot.press("right")
        pilot.advance(1.01)
        assert pilot.match.history == [TICK] * 9


def test_turning_does_not_hold_the_ticks_back():
    with Pilot(SNAKE, seed=1, maze="wrap") as pilot:
        for key in ["up", "right"] * 10:
            pilot.press(key)
            pilot.advance(0.0505)
        assert pilot.match.history.count(TICK) == 9


def test_a_menu_pauses_it_until_the_next_key():
    with Pilot(SNAKE, seed=1) as pilot:
        pilot.press("right", "esc", "esc")
        pilot.advance(5)
        assert pilot.match.history == []
        assert "Paused" in pilot.screen


@pytest.mark.parametrize(("maze", "crashes"), [("field", True), ("wrap", False)])
def test_the_edge_is_a_wall_unless_it_wraps(maze, crashes):
    match = start(SNAKE, seed=1, maze=maze)
    while not match.over and match.played < 40:
        match.play(TICK)
    assert match.over == crashes


def test_an_apple_scores_and_lengthens_it():
    state = replace(start(SNAKE, seed=1).state, apple=(13, 9))
    for tick in range(5):
        state = SNAKE.play(state, TICK, Chance(tick))
    assert (state.score, len(state.body)) == (40, 7)


def test_a_crash_rings_and_shows_the_result():
    with Pilot(SNAKE, seed=1) as pilot:
        pilot.press("right")
        pilot.advance(5)
        assert pilot.beeps == 1 and "xx" in pilot.screen
        pilot.click("Play Again")
        assert pilot.match.history == []


def test_the_demo_eats():
    with Pilot(SNAKE, seed=1) as pilot:
        pilot.press("d")
        pilot.advance(15)
        assert pilot.match.state.apples >= 3
