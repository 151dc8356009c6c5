"""Solitaire's hints: they fill the board, and what they say when they cannot is true."""

import re
from functools import cache

import pytest

from retrogames import Chance, NoHint
from retrogames.match.match import Match
from retrogames_deadend import DeadEnd, solitaire
from retrogames_deadend.budget import Budget
from retrogames_deadend.modes import SIZES
from retrogames_deadend.solitaire_solver import find_tour
from retrogames_deadend.streets import spaces, streets


def start(size, seed=1, mode="solitaire"):
    return Match(DeadEnd(), {"mode": mode, "size": size, "players": "Ann"}, seed)


def follow_hints(match):
    while not match.over:
        match.play(match.think())
    assert match.state.board.full
    assert match.winner == 0


def stray(match, seed):
    """Play at random until Hint has no move to give, and return what it says."""
    chance = Chance(seed)
    while not match.over:
        try:
            match.think()
        except NoHint as no_hint:
            return str(no_hint)
        match.play(chance.pick(match.moves()))
    raise AssertionError("the game ended with no warning")


def take_back(match, advice):
    for _ in range(int(re.search(r"Take back (\d+) move", advice)[1])):
        assert match.undo()


def tour_from(town, path):
    return find_tour(town, path, Budget(lambda: False))


def is_tour(town, path):
    taken = 0
    for before, space in enumerate(path, -1):
        if taken and not town.reach(path[before], taken) >> space & 1:
            return False
        taken |= 1 << space
    return taken == town.everywhere


def can_be_filled(town, path):
    @cache
    def fills(arrow, taken):
        onward = spaces(town.reach(arrow, taken))
        return taken == town.everywhere or any(fills(move, taken | 1 << move) for move in onward)

    return fills(path[-1], sum(1 << space for space in path))


@pytest.mark.parametrize("size", SIZES)
def test_hints_alone_fill_an_empty_board(size):
    follow_hints(start(size))


@pytest.mark.parametrize("size", SIZES)
def test_every_first_arrow_has_a_tour_within_a_hints_allowance(size):
    town = streets(size)
    for first in spaces(town.everywhere):
        effort = Budget(lambda: False)
        effort.allow(solitaire.WORK)
        tour = find_tour(town, [first], effort)
        assert tour[0] == first
        assert is_tour(town, tour)


def test_hints_fill_the_smallest_board_from_every_first_arrow():
    for first in start(3).moves():
        match = start(3)
        match.play(first)
        follow_hints(match)


def test_spaces_that_were_driven_past_are_filled_later():
    match = start(5)
    for move in "a3e", "e3s", "e5w", "b5n":
        match.play(move)
    follow_hints(match)


def test_a_tour_is_found_exactly_when_brute_force_finds_one():
    town, verdicts = streets(3), []
    for seed in range(40):
        chance = Chance(seed)
        path = tour_from(town, [chance.below(48)])[:22]
        while onward := list(spaces(town.reach(path[-1], sum(1 << space for space in path)))):
            path.append(chance.pick(onward))
            tour = tour_from(town, path)
            verdicts.append(tour is not None)
            assert verdicts[-1] == can_be_filled(town, path)
            if tour is None:
                break
            assert tour[: len(path)] == path
            assert is_tour(town, tour)
    assert min(verdicts.count(True), verdicts.count(False)) >= 30


@pytest.mark.parametrize(("size", "mode"), [(3, "solitaire"), (4, "match"), (6, "solitaire")])
def test_taking_back_as_told_is_enough_and_no_less_is(size, mode):
    match = start(size, mode=mode)
    assert stray(match, mode) == "It is impossible to fill the board from here. Take back 1 move."
    last_chance = match.played - 1
    for _ in range(3):
        with_a_way_on = (m for m in match.moves() if not match.state.board.place(m).over)
        if move := next(with_a_way_on, None):
            match.play(move)
    with pytest.raises(NoHint, match="impossible") as no_hint:
        match.think()
    take_back(match, str(no_hint.value))
    assert match.played == last_chance
    follow_hints(match)


def test_a_search_that_gives_up_does_not_say_impossible(monkeypatch):
    monkeypatch.setattr(solitaire, "WORK", 300)
    match = start(5)
    for move in "a3e", "e3s", "e5w", "b5n":
        match.play(move)
    with pytest.raises(NoHint, match="no way") as no_hint:
        match.think()
    assert "impossible" not in str(no_hint.value)
    take_back(match, str(no_hint.value))
    follow_hints(match)
