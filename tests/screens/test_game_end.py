"""The end of a game: the result box, and Review."""

import pytest

from retrogames import Number, Players, Verdict
from tests.storage.playing import Tally, tally
from tests.tools.race import Race, guide


def test_the_result_box_says_where_a_game_stands_and_hides_nothing(fake_pilot):
    pilot = tally(fake_pilot, mode="fancy")
    pilot.press("5", "w")
    for words in ("You win!", "Score 5", "New best!", "Streak 1", "Total 5"):
        assert words in pilot.screen
    pilot.press("enter")
    assert (pilot.match.options["mode"], pilot.match.played) == ("fancy", 0)
    assert "Best 5" in pilot.screen
    pilot.press("3", "w")
    assert "Rank 2" in pilot.screen and "Streak 2" in pilot.screen
    pilot.click("Close")
    assert "Rank 2" not in pilot.screen and pilot.match.over


def test_a_game_that_fills_the_screen_gets_its_result_on_the_status_line(fake_pilot):
    pilot = tally(fake_pilot, type("Big", (Tally,), {"size": (80, 20)})())
    pilot.press("5", "w")
    assert "Score 5  New best!  Streak 1  Enter=Play Again" in pilot.lines[-1]


@pytest.mark.parametrize(("width", "closed"), [(20, True), (50, False)])
def test_up_and_down_choose_a_button_only_where_they_are_stacked(fake_pilot, width, closed):
    class Placed(Tally):
        size = (60, 14)

        def draw(self, state, canvas, view):
            view.result_area = canvas.part(0, 0, width, 12 if closed else 4)

    pilot = tally(fake_pilot, Placed())
    pilot.press("5", "w", "down", "enter")
    assert "Play Again" not in pilot.screen and bool(pilot.match.over) is closed


def test_after_some_wins_in_a_row_the_next_level_is_suggested(fake_pilot):
    class Levels(Race):
        options = (Players(2, 2), Number("goal", 3, 3, 9), Number("level", 1, 1, 9))

    pilot = fake_pilot(Levels())
    for _ in range(2):
        pilot.press("3")
        assert "Try Level" not in pilot.screen
        pilot.press("enter")
    pilot.press("3")
    pilot.click("Try Level 2")
    assert (pilot.match.options["level"], pilot.match.played) == (2, 0)


def test_dice_tells_luck_from_play(pilot):
    dice = pilot("dice", seed=1)
    dice.press("3")
    while not dice.match.over:
        dice.press(dice.match.think()[0])
    dice.advance(3)
    assert f"Best play expected 69, luck {dice.match.score - 65:+}, play -4" in dice.screen


class Judged(guide.Perfect):
    def judge_position(self, state, chance, cancelled):
        spare = (state.goal - state.now) % 4
        winner = state.seat if spare else 1 - state.seat
        chances = (float(winner == 0), float(winner == 1))
        return Verdict(chances, str(spare or 1), state.now > 0, "it leaves a multiple of 4")

    def draw(self, state, canvas, view):
        canvas.text(0, 0, f"At {state.now}, better {view.hint}")


def test_review_goes_to_the_move_that_lost_and_plays_on_from_there(fake_pilot):
    pilot = fake_pilot(Judged(), players="Ann,Bo", goal=13, screen=(120, 30))
    pilot.press("v")
    assert pilot.beeps == 1
    pilot.type("12211213")  # Ann is winning until she plays 1 from 6.
    assert (pilot.match.winner, pilot.match.state.now) == (1, 13)
    pilot.click("Review")
    for words in (
        "At 6, better 3",
        "Turning point",
        "Ann can win (proved)",
        "But 1",
    ):
        assert words in pilot.screen
    pilot.press("home")
    assert "Estimate: 100% for Ann" in pilot.screen and pilot.match.played == 8
    pilot.press("tab", "enter")
    assert (pilot.match.state.now, pilot.match.over, pilot.match.marks) == (6, False, {"undo"})
    assert "At 6, better 3" in pilot.screen


def test_the_review_of_a_won_game_for_one_does_not_speak_of_losing(fake_pilot):
    class Sure(Tally):
        def judge_position(self, state, chance, cancelled):
            return Verdict((1.0,), "w", proved=True)

    pilot = tally(fake_pilot, Sure())
    pilot.press("5", "w", "v")
    assert "No slip was found." in pilot.screen
