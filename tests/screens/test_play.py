import sys

import pytest

from retrogames import ANY_CHARACTER, Era, Key
from tests.tools.race import Race, guide


def test_a_small_game_gets_an_opponent_undo_and_redo(fake_pilot):
    pilot = fake_pilot(Race(), seed=1)
    pilot.press("1", "1")
    assert (pilot.match.played, pilot.beeps) == (2, 1)  # The second key only hurried the computer.
    pilot.press("u")
    assert "0 of 21" in pilot.screen
    pilot.press("y")
    assert pilot.match.played == 2


@pytest.mark.parametrize("era", Era)
def test_the_setup_form_works_in_both_looks(fake_pilot, era):
    game = type("G", (guide.Marathon,), {"era": era})()
    pilot = fake_pilot(game)
    pilot.click("Short")
    pilot.click("[ ]")
    pilot.click("Start")
    assert (pilot.match.state.goal, pilot.match.seat) == (42, 1)
    pilot.press("f3", "p")
    assert pilot.match.state.goal == 5


def test_restart_and_game_number_deal_the_same_dice(fake_pilot):
    pilot = fake_pilot("dice")
    pilot.press("ctrl+g", "x", "enter")
    assert "must be a whole number" in pilot.screen
    pilot.press("enter", "backspace", "6", "enter", "1", "esc", "t")
    assert (pilot.match.state.dice, pilot.match.played) == ((6, 4), 0)
    assert "Game #6" in pilot.screen


def test_replay_steps_both_ways_and_changes_nothing(fake_pilot):
    pilot = fake_pilot(Race(), players="Ann,Bo")
    pilot.press(*"1233", "alt+p", "l", "home", "right", "right")
    assert "3 of 21" in pilot.screen and "Replay 2/4" in pilot.screen
    pilot.click("◄")
    assert "1 of 21" in pilot.screen
    pilot.press("esc")
    assert "9 of 21" in pilot.screen and not pilot.match.marks


def test_playing_on_from_a_replay_keeps_the_other_branch(fake_pilot):
    pilot = fake_pilot(Race(), players="Ann,Bo")
    pilot.press(*"1233", "alt+p", "l", "left", "left", "enter", "1")
    assert pilot.match.history == list("121") and "undo" in pilot.match.marks
    pilot.press("esc", "e", "enter")
    assert pilot.match.history == list("1233")


def test_a_game_of_typing_takes_every_character_but_keeps_the_menus(fake_pilot):
    typed = []

    class Typing(Race):
        keys = (Key(ANY_CHARACTER, "Type."),)

        def press(self, state, key, view):
            typed.append(key)

    pilot = fake_pilot(Typing())
    pilot.type("quH? ë")
    pilot.press("esc", "x")
    assert typed == [*"quH?", "space", "ë"] and not pilot.running


def test_a_hidden_hand_is_drawn_for_the_person_while_the_computer_moves(fake_pilot):
    pilot = fake_pilot(guide.Blind(), players="computer,Ann")
    assert "0 of ?" in pilot.screen


def broken(method, how):
    def fail(self, state, *rest):
        if state.now >= 2:
            how()
        return getattr(Race, method)(self, state, *rest)

    return type("Broken", (Race,), {method: fail})()


def recurse():
    recurse()


@pytest.mark.parametrize("how", [lambda: 1 / 0, sys.exit, recurse])
@pytest.mark.parametrize("method", ["play", "moves", "status", "draw", "think"])
def test_a_failing_game_gets_an_error_box_and_opens_again(pilot, method, how):
    first = pilot(broken(method, how), seed=1, strict=False)
    first.press("2")
    first.advance(1)
    assert "Application Error" in first.screen
    assert [window.title for window in first.app.windows] == ["Program Manager"]
    assert "Traceback" in (first.home / "retrogames.log").read_text()
    again = pilot(Race())
    assert again.match.seed == 1
    assert again.match.played == (method in ("play", "think"))  # `draw` calls `moves`.


@pytest.mark.parametrize("method", ["draw", "think"])
def test_a_game_that_fails_as_it_resumes_starts_afresh_next_time(pilot, method):
    with pilot(Race()) as first:
        first.press("3")
    game = broken(method, lambda: 1 / 0)
    failed = pilot(game, strict=False)
    failed.advance(1)
    assert "Application Error" in failed.screen
    again = pilot(game)
    assert again.match.played == 0
    again.press("esc", "e")
    assert "move 1" in again.screen


def test_a_plugins_words_stay_text(pilot):
    game = type("G", (Race,), {"title": "\x1b]0;x\x07[a](b)", "summary": "\x9b2J"})()
    pilot = pilot(games=[game])
    for key in ("right", "left", "enter", "f1", "c"):
        pilot.press(key)
        assert pilot.screen.replace("\n", "").isprintable()


def test_help_stands_beside_the_game_that_asked_for_it(pilot):
    other = type("G", (Race,), {"id": "other", "title": "Other", "size": (60, 10)})()
    table = pilot(Race(), games=[other], screen=(160, 48))
    table.app.open_game(other)
    table.app.activate(table.app.games["race"])
    table.press("f1")
    assert "Whoever reaches" in table.screen and "Race Help" in table.screen
    assert "0 of 21" in table.screen and " Other " not in table.screen
