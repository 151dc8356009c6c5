"""Help of any kind leaves its mark on a score, and nothing resets a clock for free."""

import pytest


@pytest.mark.parametrize("keys", ["ctrl+s h f2 ctrl+r", "c f2"])
def test_a_hint_before_the_first_move_is_remembered(pilot, keys):
    with pilot("dice") as dice:
        dice.press(*keys.split())
    assert pilot("dice").match.marks == {"hint"}


def test_a_demo_of_ones_own_deal_is_a_hint(pilot):
    dice = pilot("dice")
    seed = dice.match.seed
    dice.press("d", "ctrl+g", *str(seed), "enter", "d")
    assert (dice.match.seed, dice.match.marks) == (seed, {"hint"})


def test_a_demo_cannot_overwrite_the_slot(pilot):
    dice = pilot("dice")
    dice.press("r", "ctrl+s", "f2", "d", "ctrl+s", "ctrl+r")
    assert dice.match.history == ["roll"]


def test_the_clock_does_not_win_solitaire_unmarked(pilot):
    game = pilot("deadend", mode="solitaire", time_limit=1)
    game.advance(2)
    assert game.match.played and game.match.marks == {"hint"}


def test_a_replay_gives_no_time_back(pilot):
    game = pilot("deadend", players="Ann,Bo", time_limit=60)
    game.press("enter", "enter")
    game.advance(9)
    game.press("alt+p", "l", "left", "esc")
    assert "Time 0:51" in game.screen
