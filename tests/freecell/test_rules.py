import subprocess
import sys
from dataclasses import replace

import pytest

from retrogames import Chance, IllegalMove, View
from retrogames.headless import start
from retrogames.kit.cards import DECK
from retrogames.testing import check
from retrogames_freecell import FreeCell
from tests.freecell.positions import dealing, position

GAME = FreeCell()
FULL = "KC KD KH KS"


def after(state, move):
    match = start(dealing(state))
    match.play(move)
    return match.state


@pytest.mark.parametrize(
    ("number", "first_row"),
    [
        (1, "JD 2D 9H JC 5D 7H 7C 5H"),
        (617, "7D AD 5C 3S 5S 8C 2D AH"),
        (11982, "AH AS 4H AC 2D 6S TS JS"),
    ],
)
def test_a_game_number_is_windows_deal(number, first_row):
    columns = start("freecell", seed=number).state.columns
    assert [column[0] for column in columns] == first_row.split()


def test_a_column_has_its_deepest_card_first():
    assert start("freecell", seed=1).state.columns[0] == tuple("JD KD 2S 4C 3S 6D 6S".split())


def test_it_passes_the_checks():
    assert check(GAME, 2) == []


def test_loading_the_plugin_loads_neither_the_rules_nor_the_cards():
    code = "import sys, retrogames_freecell as p; p.retrogames_games(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert [m for m in loaded if "freecell" in m or "card" in m] == ["retrogames_freecell"]


def shown_by_single_moves(state, card, place):
    """A slow judge that knows no formula: can single cards, parked anywhere, move that run?"""
    source = next(n for n, column in enumerate(state.columns) if card in column)
    run = state.columns[source][state.columns[source].index(card) :]
    spare = sum(not column for n, column in enumerate(state.columns) if n != place)
    first = (run, (), frozenset(), ((),) * spare)
    seen, waiting = {first}, [first]
    for left, moved, cells, others in waiting:
        if moved == run:
            return True
        piles = [left, moved, *others]
        takes = [(pile[-1], n) for n, pile in enumerate(piles) if pile] + [(c, -1) for c in cells]
        for each, origin in takes:
            for to in range(-1, len(piles)):
                new, parked = [list(pile) for pile in piles], set(cells) - {each}
                if origin >= 0:
                    new[origin].pop()
                if to < 0 and len(parked) < state.cells.count(""):
                    parked.add(each)
                elif to > 0 and (
                    run.index(each) == run.index(new[to][-1]) + 1
                    if new[to]
                    else to > 1 or each == card
                ):
                    new[to].append(each)
                else:
                    continue
                step = (
                    tuple(new[0]),
                    tuple(new[1]),
                    frozenset(parked),
                    tuple(sorted(map(tuple, new[2:]))),
                )
                if step not in seen:
                    seen.add(step)
                    waiting.append(step)
    return False


@pytest.mark.parametrize("free_cells", range(3))
@pytest.mark.parametrize("empty_columns", [1, 2])
def test_a_run_moves_only_if_it_could_card_by_card(free_cells, empty_columns):
    run, rest = "JS TH 9S 8H 7S 6H 5S 4H", "3C|3D|3H|3S|4C|4D".split("|")[: 7 - empty_columns]
    state = position("|".join([run, *rest]), FULL[3 * free_cells :])
    for card in run.split():
        assert GAME.accepts_move(state, f"{card} 8") == shown_by_single_moves(state, card, 7)


def test_an_empty_column_doubles_a_run_that_goes_elsewhere():
    columns = "9S 8H 7S 6H|TD|3C|3D|3H|3S|4C"
    assert after(position(columns, "KC KD KH"), "9S 2").columns[1] == ("TD", "9S", "8H", "7S", "6H")
    assert not GAME.accepts_move(position(f"{columns}|4D", "KC KD KH"), "9S 2")


def test_only_safe_cards_go_home_by_themselves():
    state = after(position("3H 2H AH 9C|2S AS|5D"), "9C cell")
    assert (state.sent, state.columns[0]) == (("AH", "2H", "AS", "2S"), ("3H",))
    assert after(position("3H 9C|5D", home="2H 2S 2C"), "9C cell").sent == ("3H",)
    assert after(state, "3H home").homes == (0, 0, 3, 2)


@pytest.mark.parametrize("move", ["TH 2", "th2", "10h 2", "TH JS", "10h on js", " th to 2 "])
def test_ways_to_type_a_move(move):
    assert after(position("TH|JS"), move).columns[:2] == ((), ("JS", "TH"))


def test_a_cell_can_be_named():
    assert after(position("TH|JS"), "TH c").cells == ("", "", "TH", "")


@pytest.mark.parametrize(
    ("move", "cells", "reason"),
    [
        ("", "", "Give a card and a place"),
        ("9S 9", "", "Give a card and a place"),
        ("AD 1", "", "The ace of diamonds is home"),
        ("4C 2", "", "The four of clubs is under other cards."),
        ("7S cell", FULL, "All four free cells are taken."),
        ("7S a", "KC", "That free cell is taken."),
        ("8H cell", "", "A free cell holds one card."),
        ("KC b", "KC", "in a free cell already"),
        ("7S home", "", "The ace of spades must go home first."),
        ("2D home", "", "Cards go home one at a time."),
        ("7S 4C", "", "The four of clubs does not end a column."),
        ("7S 1", "", "in that column already"),
        ("7S 2", "", "Only a black nine can go there."),
        ("7S 3", "", "Nothing goes on an ace."),
        ("9S 2", "KC KD KH", "That run has 3 cards, and there is room to move 2."),
    ],
)
def test_a_refusal_says_why(move, cells, reason):
    with pytest.raises(IllegalMove, match=reason):
        after(position("4C 9S 8H 7S|TD|2D AC|3D|3H|3S|5C|5D", cells, "AD"), move)


def test_in_random_games_the_listed_moves_are_the_accepted_ones_and_no_card_is_lost():
    chance = Chance("freecell")
    for seed in range(3):
        match = start("freecell", seed=seed)
        while not match.over and match.played < 8:
            state = match.state
            every = [f"{card} {place}" for card in DECK for place in (*"12345678", "cell", "home")]
            assert {m for m in every if GAME.accepts_move(state, m)} == set(match.moves())
            assert all(GAME.refusal(state, m) for m in set(every) - set(match.moves()))
            match.play(chance.pick(match.moves()))
            GAME.verify(match.state)


@pytest.mark.parametrize(
    "change",
    [{"cells": ("AS", "", "", "")}, {"cells": ()}, {"homes": (-1, 0, 0, 0)}, {"sent": ("x",)}],
)
def test_an_impossible_save_is_refused(change):
    with pytest.raises(ValueError):
        GAME.verify(replace(start("freecell", seed=1).state, **change))


@pytest.mark.parametrize(
    ("columns", "lost"),
    [
        ("3C|3D|3H|3S|7C|7D|7H|7S", True),
        ("3C|3D|3H|3S|9C 8H|9S|JH|JS", True),  # The eight can only go to and fro.
        ("3C|3D|3H|3S|8H|9S|JH|JS", False),
    ],
)
def test_a_game_with_no_useful_move_is_lost(columns, lost):
    status = GAME.status(position(columns, FULL))
    assert (status.over, status.winner, "You lose" in status.message) == (lost, None, lost)


def test_a_turn_in_words_tells_what_went_home_and_what_shows():
    view = View()
    view.before, view.last_move = position("5D AH 9C|TD"), "9c 2"
    state = after(view.before, view.last_move)
    assert GAME.turn_in_words(state, view).startswith(
        "Moved the nine of clubs to column 2. Gone home: ace of hearts. "
        "Column 1 ends in the five of diamonds."
    )
    assert "Column 2: ten of diamonds, nine of clubs." in GAME.board_in_words(state, view)
