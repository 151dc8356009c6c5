"""Play by plain lines."""

import re

import pytest

from retrogames import Chance, View
from retrogames.match.match import Match
from retrogames_deadend import DeadEnd
from retrogames_deadend.modes import MODES

GAME = DeadEnd()


def after(moves, players="Ann,Bo"):
    match = Match(GAME, {"players": players}, 1)
    for move in moves.split():
        match.play(move)
    return match.state


def test_a_turn_says_what_happened_and_what_can_be_done():
    assert GAME.turn_in_words(after("a3e c3e b3n d3n", "Ann,computer"), View()) == (
        "Computer drove to d3n. You are at b3 heading north, with 5 ways out. "
        "Choose from b1e, b1w, b2e, b2n, b2w."
    )
    assert GAME.turn_in_words(after("a3e c3n b3n c1e b1e d1s c1s d4w c3w a4n a3n"), View()) == (
        "Ann drove to a3n. Bo at a4n is shut in by a3e, a3n and the edge. Ann wins!"
    )


def test_the_board_gives_each_players_place_ways_and_arrows():
    assert GAME.board_in_words(after("a3e c3e c3n"), View()).splitlines()[-1] == (
        "Bo is at c3 heading east, with 2 ways out. Ways out: d3n, d3s. Arrows: c3e."
    )


def test_moves_and_hints_in_words():
    state = after("a3e c3e")
    said = [GAME.move_in_words(state, move) for move in ("b3n", "next", "retry")]
    assert said == ["b3n", "next level", "try again"]
    assert GAME.hint_in_words(state, "c3s") == "It leaves you 2 ways out and Bo 2 ways out."


@pytest.mark.parametrize("mode", MODES)
def test_every_mode_can_be_played_to_the_end_from_what_is_said(mode):
    match, chance = Match(GAME, {"mode": mode, "level": 1}, 3), Chance(mode)
    for _ in range(1000):
        said = GAME.turn_in_words(match.state, View())
        assert said.isascii() and said.endswith((".", "!"))
        if match.over:
            return
        if match.computer_to_move:
            match.play(match.think(1))
            continue
        offer = re.search(
            r"(?:Type|such as|Choose from) ((?:\w\d\w|next|retry)[^.]*?)(?: to |\.)", said
        )
        heard = offer[1].split(", ")
        assert match.moves()[0] in heard or len(heard) == 1
        match.play(chance.pick([move for move in heard if match.accepts(move)]))
    pytest.fail("the game did not end")
