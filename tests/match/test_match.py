import os
import subprocess
import sys

import pytest

from retrogames import BadOption, Chance, IllegalMove, NoHint, UnknownGame
from retrogames.headless import start
from tests.tools.race import Race, guide

TRANSCRIPT = """
from retrogames.headless import start
for match in start("dice", seed=5), start("deadend", seed=5, size=4, players="A,B,C", level=2):
    while not match.over:
        match.play(match.think())
    print(match.history, match.score, match.winner)
"""


def test_the_same_seed_gives_the_same_game_in_another_process():
    def transcript(hash_seed):
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        return subprocess.check_output([sys.executable, "-c", TRANSCRIPT], env=environment)

    assert transcript("1") == transcript("2") != b""


def test_chance_is_frozen_for_the_sake_of_game_numbers():
    assert start("dice", seed=6).state.dice == (6, 4)
    assert sorted(Chance(1).shuffled(range(9))) == list(range(9))


@pytest.mark.parametrize(
    ("game", "options", "error", "words"),
    [
        ("dise", {}, UnknownGame, "did you mean dice"),
        ("deadend", {"size": 9}, BadOption, "size must be a whole number from 3 to 8, not 9"),
        ("deadend", {"level": 2.5}, BadOption, "level must be"),
        ("deadend", {"sise": 4}, BadOption, "did you mean size"),
        ("deadend", {"mode": "race"}, BadOption, "one of match, arcade, solitaire, demo"),
        ("deadend", {"players": "a,b,c,d,e,f,g"}, BadOption, "1 to 6 names, not 7"),
        ("deadend", {"players": " , "}, BadOption, "not 0"),
        ("dice", {"trial": "perhaps"}, BadOption, "true or false"),
        ("dice", {"seed": -1}, BadOption, "seed must be"),
    ],
)
def test_bad_input_raises_a_precise_error(game, options, error, words):
    with pytest.raises(error, match=words):
        start(game, **options)


@pytest.mark.parametrize("move", ["a1n", "", "B2E", None, 3])
def test_an_illegal_move_changes_nothing(move):
    match = start("deadend", seed=1, players="Ann,Bo")
    before = match.state
    with pytest.raises(IllegalMove):
        match.play(move)
    assert (match.state, match.history) == (before, [])


def test_undo_cannot_reroll_and_thinking_does_not_disturb_the_dice():
    match = start("dice", seed=6)
    match.play("1")
    thrown = match.state.dice
    match.undo()
    match.think()
    match.play("roll")
    assert match.state.dice == thrown


def test_undo_and_redo_skip_the_computers_turns():
    match = start(Race(), players="Ann,computer")
    for move in "1231":
        match.play(move)
    assert match.undo() and match.played == 2
    assert match.undo() and not match.undo() and match.played == 0
    assert match.redo() and match.played == 2
    match.play("2")
    assert match.history == ["1", "2", "2"] and not match.redo()


def test_there_is_no_undo_before_a_persons_first_turn():
    match = start(Race(), players="computer,Ann")
    match.play("1")
    assert not match.undo() and match.played == 1


def test_a_finished_match_has_no_seat_no_moves_and_no_hint():
    match = start(Race(), goal=5, players="Ann,Bo")
    assert match.winner is None
    for move in "32":
        match.play(move)
    assert (match.seat, match.moves(), match.winner) == (None, [], 1)
    with pytest.raises(NoHint):
        match.think()


@pytest.mark.parametrize("goal", [5, 6, 7, 9, 10, 11])
def test_the_general_player_finds_the_winning_move(goal):
    assert start(Race(), seed=goal, goal=goal).think() == str(goal % 4)


def test_the_general_player_beats_random_play_in_a_game_of_chance():
    wins = 0
    for seed in range(20):
        match, chance = start(guide.Gamble(), seed=seed), Chance(seed)
        while not match.over:
            match.play(match.think(3) if match.seat == seed % 2 else chance.pick(match.moves()))
        wins += match.winner == seed % 2
    assert wins >= 17


def test_the_general_player_cannot_peek():
    matches = [start(guide.Blind(), seed=1, goal=goal) for goal in range(5, 12)]
    for match in matches:
        match.play("1")
    assert len({match.think(3) for match in matches}) == 1
