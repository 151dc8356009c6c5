import re
import sys
from types import ModuleType

import pytest

from retrogames import Canvas, Colour, View
from retrogames.kit import cards
from retrogames.kit.cards import DECK, Pile, Table, card_name, card_picture
from retrogames.screens.topics import MANUALS
from retrogames.testing import Pilot, check

MANUAL = (MANUALS / "cards.md").read_text(encoding="utf-8")


@pytest.fixture
def klondike(monkeypatch):
    recipe = ModuleType("klondike")
    monkeypatch.setitem(sys.modules, "klondike", recipe)
    exec(re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1], vars(recipe))
    return recipe.Klondike()


def table_of(*piles, legal=(), **more):
    view = View()
    view.may_move = True
    return Table(piles, view, legal.__contains__, **more)


def drawn(table, width=40, height=12, **how):
    canvas = Canvas(width, height)
    table.draw(canvas, **how)
    return canvas.frame


def label(card):
    return card[0].replace("T", "10") + "♣♦♥♠"["CDHS".index(card[1])]


def test_the_manual_has_every_public_name():
    names = {*cards.__all__, *vars(Pile), *vars(Table)}
    assert {name for name in names if name[0] != "_"} <= set(re.findall(r"\w+", MANUAL))


def test_the_recipe_passes_the_checks(klondike):
    assert check(klondike, 1) == []


def test_the_recipe_plays_by_mouse_and_keys(klondike):
    with Pilot(klondike, seed=1) as pilot:
        state = pilot.match.state
        assert not any(label(card) in pilot.screen for card in (*state.hidden, *state.piles[7]))
        pilot.press("up", "enter")
        x, y = pilot.find("►")
        pilot.click((x + 3, y + 1))
        assert pilot.match.history == ["turn", "turn"]
        while len(pilot.match.moves()) == 1:
            pilot.click((x + 3, y + 1))
        card, place = pilot.match.moves()[1].split()
        target = "♥" if place == "home" else label(pilot.match.state.piles[int(place)][-1])
        pilot.drag(label(card), target)
        assert pilot.match.last_move == f"{card} {place}"


def test_names():
    assert (DECK[0], DECK[-1], card_name("TD")) == ("AC", "KS", "ten of diamonds")


@pytest.mark.parametrize("size", [(11, 7), (15, 9)])
def test_a_large_card_has_as_many_pips_as_its_rank(size):
    for rank, card in enumerate(DECK[3:40:4], 1):
        assert "".join(card_picture(card, size).frame.lines()[1:-1]).count("♠") == rank


@pytest.mark.parametrize("size", [(7, 4), (7, 5), (11, 7), (15, 9)])
def test_every_suit_sign_has_a_blank_after_it_in_case_it_is_drawn_wide(size):
    for card in DECK:
        assert not re.search("[♣♦♥♠](?! )", "\n".join(card_picture(card, size).frame.lines()))


def test_red_suits_are_hollow_in_the_colour_blind_scheme():
    view = View()
    view.colour_blind = True
    lines = drawn(Table([Pile("a", ["2H", "3S"], 0, fan="down")], view, bool)).lines()
    assert "2♡" in lines[0] and "3♠" in lines[1]


@pytest.mark.parametrize("count", range(1, 21))
def test_ten_lines_show_every_card_of_a_column_of_up_to_twenty(count):
    column = DECK[24 : 24 + count]
    screen = " ".join(drawn(table_of(Pile("a", column, 0, fan="down")), height=10).lines())
    places = [screen.index(label(card)) for card in column]
    assert places == sorted(places)


def test_a_hand_is_squeezed_to_fit_and_its_cards_are_chosen_sideways():
    hand = DECK[:13]
    table = table_of(Pile("hand", hand, 0, 1, "right", 13), Pile("trick", (), 0.5))
    assert all(label(card) in drawn(table, 44).lines()[5] for card in hand)
    for key in ("left", "left", "left", "right", "enter", "up"):
        assert table.press(key) is None
    assert table.press("enter") == f"{hand[-3]} trick"


def test_the_terminals_cursor_rests_on_the_chosen_card():
    table = table_of(Pile("a", ["9S", "8H"], 0, 0, "down", 2), Pile("b", ["KD"], 1))
    for key, card in (("up", "9♠"), ("right", "K♦"), ("right", "8♥")):
        table.press(key)
        frame = drawn(table)
        x, y = frame.cursor
        assert frame.lines()[y][x - 1 : x + 2] == f"►{card}"


def test_a_click_or_key_moves_the_part_of_a_run_that_fits():
    piles = Pile("a", ["9S", "8H", "7C"], 0, movable=3), Pile("b", ["9C"], 1)
    for legal, move in ((["8H b"], "8H b"), ([], "9S b")):
        table = table_of(*piles, legal=legal)
        assert (table.choose(0), table.held, table.choose(1)) == (None, "9S", move)


def test_cards_glide_between_stages():
    before = [Pile("a", ["9S"], 0), Pile("b", [], 1)]
    after = [Pile("a", [], 0), Pile("b", ["9S"], 1)]
    frames = [drawn(table_of(*after), stages=[before, after], progress=p) for p in (0, 0.5, 1)]
    assert [frame.lines()[0].index("9♠") for frame in frames] == [1, 16, 32]


def test_nothing_is_picked_up_while_the_player_may_not_move():
    table = Table([Pile("a", ["9S"], 0)], View(), bool)
    assert (table.press("enter"), table.held) == (None, None)


def test_a_held_card_shows_in_negative():
    table = table_of(Pile("a", ["9S"], 0))
    table.press("space")
    assert drawn(table).styles[0][1][:2] == (Colour.WHITE, Colour.BLACK)
