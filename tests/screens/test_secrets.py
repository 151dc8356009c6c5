"""Games in which the seats see, and score, different things."""

import pytest

from retrogames import Status
from tests.storage.playing import results
from tests.tools.race import Race


class Hands(Race):
    def imagine(self, state, seat, chance):
        return state

    def draw(self, state, canvas, view):
        canvas.centre(3, f"The hand of {view.players[view.seat]}")


@pytest.fixture
def table(pilot):
    return pilot(Hands(), players="Ann,Bo")


def test_the_board_is_hidden_while_people_change_places(table):
    for name in ("Ann", "Bo", "Ann"):
        assert f"{name} is next" in table.screen and "The hand" not in table.screen
        played = table.match.played
        table.press("1", "h")
        assert table.match.played == played and "Hint" not in table.screen
        table.press("enter") if name == "Ann" else table.click("Ready")
        assert f"The hand of {name}" in table.screen
        table.press("2")


def test_undo_does_not_show_the_other_hand(table):
    table.press("enter", "1", "enter", "u")
    assert "Ann is next" in table.screen and "The hand" not in table.screen


def test_a_replay_keeps_to_one_view_and_names_no_move(table):
    table.press("enter", "1", "enter", "3", "enter", "alt+p", "l", "left")
    assert "The hand of Ann" in table.screen and "Replay 1/2  " in table.screen
    table.press("esc")
    assert "The hand of Ann" in table.screen


def test_one_person_against_the_computer_never_waits(pilot):
    table = pilot(Hands(), players="computer,Bo")
    for _ in range(2):
        assert "The hand of Bo" in table.screen
        table.advance(1)
    assert table.match.played == 1


class Tricks(Race):
    def status(self, state):
        return Status(state.seat, over=state.now > 0, winner=0, scores=(12, 3))


@pytest.mark.parametrize(
    ("players", "entry"), [("computer,Bo", ("Bo", 3, False)), ("Ann,Bo", ("Ann", 12, True))]
)
def test_a_high_score_is_the_persons_own(pilot, players, entry):
    table = pilot(Tricks(), players=players)
    table.advance(1)
    table.press("1")
    (result,) = results(table.home, "race")
    assert (result["name"], result["score"], result["won"]) == entry


class Dealing(Hands):
    def animation(self, state, move):
        return 0.5

    def worth(self, state):
        return dict.fromkeys(self.moves(state), 1.0)

    def draw(self, state, canvas, view):
        super().draw(state, canvas, view)
        canvas.centre(5, f"Worth {len(view.worth)}, cursor {view.cursor}, may {view.may_move}")

    def press(self, state, key, view):
        view.cursor = key
        return key


def test_an_animation_shows_no_hand_but_the_movers(pilot):
    table = pilot(Dealing(), players="Ann,Bo")
    assert "The hand" not in table.screen
    table.advance(1)
    table.press("enter", "1")
    assert "The hand of Ann" in table.screen
    table.advance(1)
    table.press("enter")
    assert "The hand of Bo" in table.screen and "cursor None" in table.screen


def test_neither_the_coach_nor_a_replay_shows_anothers_moves(pilot):
    table = pilot(Dealing(), players="Ann,computer")
    table.press("c")
    assert "Worth 3" in table.screen
    table.press("1")
    assert "Worth 0" in table.screen
    table.advance(2)
    table.press("alt+p", "l", "home")
    assert "Worth 0, cursor 1, may False" in table.screen
