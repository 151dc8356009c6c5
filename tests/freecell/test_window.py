import pytest

from retrogames import Chance, Colour
from retrogames.testing import Pilot
from retrogames_freecell import FreeCell
from tests.freecell.positions import dealing, position

RUN = position("4C 9S 8H 7S|TD|9C|3D|3H|3S|5C")
NEARLY_WON = position("QS KS|KH|KD|KC", home="JS QH QD QC")


@pytest.fixture
def play():
    pilots = []

    def make(state=None, seed=1, **how):
        pilots.append(Pilot(dealing(state) if state else FreeCell(), seed=seed, **how))
        return pilots[-1]

    yield make
    for pilot in pilots:
        pilot.close()


def beside(pilot, text, across=0, down=0):
    x, y = pilot.find(text)
    return x + across, y + down


def test_a_run_follows_the_pointer_and_drops(play):
    pilot = play(RUN)
    start, end = pilot.find("8♥"), beside(pilot, "9♣", down=8)
    pilot.mouse_down(start)
    pilot.mouse_move(end)
    assert pilot.find("8♥") == end and "7♠" in pilot.lines[end[1] + 1]
    pilot.mouse_up(end)
    assert pilot.match.state.columns[2] == ("9C", "8H", "7S")


@pytest.mark.parametrize("ending", ["outside", "back", "key", "refused"])
def test_a_drag_that_makes_no_move_leaves_nothing_in_the_hand(play, ending):
    pilot = play(RUN)
    start, wrong = pilot.find("8♥"), pilot.find("3♦")
    pilot.mouse_down(start)
    pilot.mouse_move(wrong)
    if ending == "key":
        pilot.press("right")
    pilot.mouse_up({"outside": (40, 0), "back": start}.get(ending, wrong))
    assert not pilot.match.history and pilot.find("8♥") == start
    assert pilot.colours_at(start)[1] == Colour.WHITE


def test_click_then_click_moves_as_much_of_the_run_as_fits(play):
    pilot = play(RUN)
    pilot.click("7♠")
    pilot.click("10♦")
    assert pilot.match.history == ["9S 2"]


def test_a_second_slow_click_puts_the_card_back(play):
    pilot = play(RUN)
    for paper in (Colour.BLACK, Colour.WHITE):
        pilot.click("7♠")
        pilot.advance(1)
        assert pilot.colours_at("7♠")[1] == paper


def test_a_double_click_fills_the_first_cell_and_a_drag_the_one_chosen(play):
    pilot = play(RUN)
    pilot.double_click("7♠")
    pilot.advance(1)
    pilot.drag("8♥", beside(pilot, "7♠", across=25))
    assert pilot.match.state.cells == ("7S", "", "", "8H")


def test_undo_lets_go_of_the_card(play):
    pilot = play(RUN)
    pilot.press("1", "0", "0", "u", "8")
    assert pilot.match.played == 0


def test_the_digits(play):
    pilot = play(position("4C 9S 8H 7S|TD|9C|3D|3H", home="2H"))
    pilot.press(*"10", *"10", *"003", *"59", *"12")
    assert pilot.match.history == ["7S a", "8H b", "8H 3", "3H home", "9S 2"]


def test_the_arrows_choose_part_of_a_run(play):
    pilot = play(RUN)
    pilot.press("up", "enter", "left", "enter")
    assert pilot.match.state.columns[7] == ("8H", "7S")


def test_enter_after_an_arrow_key_does_not_play_the_hint(play):
    pilot = play()
    pilot.press("h", "right", "enter")
    assert not pilot.match.history and "»" in pilot.screen


def test_hint_and_enter_win_a_game(play):
    pilot = play()
    for _ in range(60):
        if not pilot.match.over:
            pilot.press("h", "enter")
    assert pilot.match.winner == 0


def test_the_win_ends_in_a_cascade(play):
    pilot = play(NEARLY_WON)
    pilot.press("1", "0")
    assert pilot.match.winner == 0
    pilot.advance(1.1)
    assert pilot.screen.count("K♣") > 8
    pilot.press("space")
    assert pilot.screen.count("K♣") == 2


@pytest.mark.parametrize("screen", [(80, 24), (120, 40), (160, 48), (210, 56)])
def test_the_longest_column_shows_whole_and_its_last_card_can_be_taken(play, screen):
    column = "2C 3C 4C 5C 6C 7C KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS"
    pilot = play(position(f"{column}|2D"), screen=screen)
    signs = str.maketrans({"C": "♣", "H": "♥", "S": "♠", "T": "10"})
    assert all(card in pilot.screen for card in column.translate(signs).split())
    pilot.drag("A♠", "2♦")
    assert pilot.match.history == ["AS 2"]


def test_mixed_gestures_and_keys_never_fail(play):
    pilot, chance, moves = play(position("4C 9S 8H 7S|TD 2H|9C AH|3D")), Chance("gestures"), 0
    keys = [*"1234567890uy", "up", "down", "left", "right", "enter"]
    for _ in range(200):
        place = chance.below(80), 4 + chance.below(16)
        gesture = chance.pick(["mouse_down", "mouse_move", "mouse_up", "click", "double_click", ""])
        getattr(pilot, gesture)(place) if gesture else pilot.press(chance.pick(keys))
        pilot.advance(chance.pick([0, 0.05]))
        moves = max(moves, pilot.match.played)
    assert moves > 3
