"""Plugins written for 1.0.0 work unchanged. Never edit the sources in first_release/."""

from pathlib import Path

import pytest

from retrogames import TICK
from retrogames.headless import start
from retrogames.testing import Pilot, check
from tests.tools.race import games_in, module_of

SOURCES = Path(__file__).with_name("first_release")
old, snake = (
    module_of(f"first_release_{name}", (SOURCES / f"{name}.txt").read_text(encoding="utf-8"))
    for name in ("recipes", "snake")
)
GAMES = [*games_in(old), snake.Snake]


def test_every_game_was_found():
    assert len(GAMES) == 9


@pytest.mark.parametrize("game", GAMES)
def test_it_passes_check(game):
    assert check(game(), 3) == []


@pytest.mark.parametrize("game", games_in(old))
def test_the_computer_plays_it_to_the_end_headless(game):
    match = start(game(), seed=1)
    while not match.over:
        match.play(match.think(1))
    assert match.undo() and not match.over


@pytest.mark.parametrize("own_test", [old.test_race, old.test_upgrade])
def test_its_own_tests_pass(own_test):
    own_test()


def test_the_cursor_starts_as_none_and_a_tile_can_be_clicked():
    with Pilot(old.Picker(), players="Ann,Bo") as pilot:
        pilot.press("right", "enter")
        pilot.click("3")
        assert pilot.match.history == ["2", "3"]


def test_a_preset_is_on_the_setup_form():
    with Pilot(old.Marathon()) as pilot:
        pilot.click("Sprint")
        assert "0 of 5" in pilot.screen


def test_a_refusal_is_in_a_box():
    with Pilot(old.Gamble(), goal=5) as pilot:
        pilot.press("t")
        assert "Too near the goal to throw." in pilot.screen
        pilot.click("OK")


def test_secrets_are_hidden_between_people():
    with Pilot(old.Blind(), seed=1, players="Ann,Bo") as pilot:
        pilot.press("enter", "1")
        assert "Bo is next" in pilot.screen
        pilot.press("enter")
        assert "1 of ?" in pilot.screen


def test_snake_waits_ticks_crashes_and_plays_again():
    with Pilot(snake.Snake(), seed=1) as pilot:
        pilot.advance(5)
        pilot.press("right")
        pilot.advance(1.01)
        assert pilot.match.history == [TICK] * 9
        pilot.advance(5)
        assert "Crash!" in pilot.screen
        pilot.press("enter")
        assert pilot.match.history == []
