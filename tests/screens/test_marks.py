"""Help of any kind leaves its mark on a score, and nothing resets a clock for free."""

import pytest

from tests.storage.playing import finish
from tests.tools.race import Race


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


class Timed(Race):
    def status(self, state):
        return super().status(state)._replace(limit=60)


@pytest.mark.parametrize(
    ("stop", "go_on"), [("p", "p"), ("esc", "esc"), ("ctrl+g", "esc"), ("f1", "esc")]
)
def test_while_a_clock_that_matters_is_stopped_the_board_is_hidden(pilot, stop, go_on):
    game = pilot(Timed(), players="Ann,Bo", screen=(200, 55))
    game.press("1")
    game.advance(9)
    game.press(stop)
    game.advance(30)
    assert "1 of 21" not in game.screen
    game.press(go_on)
    assert "1 of 21" in game.screen and "Time 0:51" in game.screen


def test_there_is_no_replay_against_the_clock(pilot):
    game = pilot(Timed(), players="Ann,Bo")
    game.press("1", "alt+p", "l")
    assert game.beeps == 1 and "Replay 1/1" not in game.screen


def test_the_coach_can_be_turned_off_after_a_game(pilot):
    dice = pilot("dice")
    dice.press("c")
    finish(dice)
    dice.press("c", "n")
    assert dice.match.marks == set()


def test_recall_leaves_the_coach_on(pilot):
    dice = pilot("dice", seed=1)
    dice.press("ctrl+s", "c", "r", "ctrl+r")
    assert "69.20" in dice.screen


@pytest.mark.parametrize("keys", ["ctrl+s ctrl+r", "d d"])
def test_coming_back_to_a_game_gives_no_time_back(pilot, keys):
    game = pilot(Timed(), players="Ann,Bo")
    game.advance(9)
    game.press(*keys.split())
    assert "Time 0:51" in game.screen


def test_nor_does_quitting_or_an_undo_that_is_refused(pilot):
    game = pilot(Timed(), players="Ann,Bo")
    game.advance(9)
    game.press("u")
    game.close()
    game = pilot(Timed())
    assert "Time 0:51" in game.screen
    game.press("1")
    assert "Time 1:00" in game.screen


def test_nor_does_recalling_a_game_that_was_replaced(pilot):
    game = pilot(Timed(), players="Ann,Bo")
    game.press("1", "ctrl+s")
    game.advance(9)
    game.press("f2", "ctrl+r")
    assert game.match.played == 1 and "Time 0:51" in game.screen


def test_time_spent_on_another_line_of_play_is_not_charged(pilot):
    game = pilot(Timed(), players="Ann,Bo")
    game.press("1", "ctrl+s", "u", "2")
    game.advance(9)
    game.press("ctrl+r")
    assert game.match.history == ["1"] and "Time 1:00" in game.screen
