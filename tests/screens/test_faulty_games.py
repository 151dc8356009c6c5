"""A game's fault closes that game, and costs neither the desktop nor a save."""

from dataclasses import replace

import pytest

from retrogames import Choice, Do, Flag, Key
from retrogames.testing import check
from tests.tools.race import Race


def having(**attributes):
    return type("G", (Race,), attributes)()


def after_three_moves(pilot, game):
    with pilot(Race(), players="Ann,Bo") as first:
        first.type("111")
    return pilot(game, strict=False)


def draw(self, state, canvas, view):
    assert state.now != 4


def play(self, state, move, chance):
    return replace(state, now=4, goal=range(9))


def ticking(tick):
    return lambda self, state: Race.status(self, state)._replace(tick=tick if state.now == 4 else 0)


@pytest.mark.parametrize(
    "fault",
    [
        {"draw": draw},
        {
            "play": lambda self, state, *rest: (play if state.now == 3 else Race.play)(
                self, state, *rest
            )
        },
        {"status": ticking(None)},
        {"status": ticking(float("inf"))},
    ],
)
def test_a_fault_at_the_first_move_after_resuming_keeps_the_game(pilot, fault):
    table = after_three_moves(pilot, having(**fault))
    table.app.handle("1")
    assert table.app.deadline in (None, 0)
    assert "Application Error" in table.screen
    assert pilot(Race()).match.state.now == 3


def test_a_state_that_cannot_be_saved_is_taken_back_though_it_was_shown(pilot, boxes):
    def play(self, state, move, chance):
        after = Race.play(self, state, move, chance)
        return replace(after, goal=Unsaveable(after.goal)) if after.now == 5 else after

    class Unsaveable(int):
        pass

    table = after_three_moves(pilot, having(play=play))
    table.press("1")
    table.app.handle("1")
    assert "5 of" in table.screen  # As in the real loop, the paint comes before the whole save.
    table.advance(0)
    assert "Its last good state is saved" in boxes[-1]
    assert pilot(having(play=play)).match.state.now == 4


def test_a_broken_plugin_is_not_taken_for_a_damaged_save(pilot):
    table = after_three_moves(pilot, having(moves=lambda *_: 1 / 0))
    assert "ZeroDivisionError" in table.screen
    assert not list(table.home.rglob("*.damaged*"))
    assert pilot(Race()).match.played == 3


@pytest.mark.parametrize(
    ("attributes", "words"),
    [
        ({"keys": (Key("n", Do.NEW),)}, "must be text"),
        ({"options": (Flag("sound"), Flag("no_sound"))}, "option called 'no_sound'"),
    ],
)
def test_what_would_break_help_or_the_command_line_is_refused_on_loading(attributes, words):
    (problem,) = check(having(**attributes))
    assert words in problem.what


def test_a_game_may_share_its_id_with_one_of_the_shells_manuals(pilot):
    table = pilot(having(id="files"))
    table.press("f1")
    assert "Whoever reaches the goal" in table.screen
    assert table.app.library.follow("files.md#limits")[0].document.title == "Files"


def test_wide_options_go_under_the_players(pilot):
    wide = Choice("computer_strength", ["Easy", "Hard as nails"])
    table = pilot(having(options=(*Race.options, wide)))
    table.press("f3")
    assert table.find("Computer Strength")[1] > table.find("Player 2")[1]
