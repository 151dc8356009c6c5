"""The computer player: its promise to look ahead, its determinism, and stopping when told."""

import os
import subprocess
import sys
from functools import cache
from itertools import count

import pytest

from retrogames import Chance
from retrogames_deadend import computer
from retrogames_deadend.board import empty_board
from retrogames_deadend.budget import Budget
from retrogames_deadend.computer import SKILLS, Skill, choose
from retrogames_deadend.evaluation import surveyor
from retrogames_deadend.search import Search
from retrogames_deadend.streets import spaces, streets
from retrogames_deadend.traps import Traps
from tests.benchmarks.strength_games import Computer, Wanderer, flashing, games_won, positions

NEVER = 99


def think(board, level, seed=0):
    return choose(board, level, Chance(seed), lambda: False)


def game(size, levels, seed):
    """Every board of a game. Level 0 moves at random."""
    players = [Computer(level) if level else Wanderer() for level in levels]
    return list(positions(empty_board(size, len(levels), 0), players, seed))


@cache
def loses(town, mover, waiter, taken, left):
    """Plain minimax: whatever the mover does, they are at a dead end within `left` placements."""
    return all(
        left > 1 and wins(town, waiter, move, taken | 1 << move, left - 1)
        for move in spaces(town.reach(mover, taken))
    )


def wins(town, mover, waiter, taken, left):
    return any(
        loses(town, waiter, move, taken | 1 << move, left - 1)
        for move in spaces(town.reach(mover, taken))
    )


def brute_force(board, lengths):
    """For each move, the first of `lengths` within which the end is forced, or NEVER.

    An odd length is a win, and an even one a loss.
    """
    town, rival = board.streets, flashing(board)[1]

    def forced(move, length):
        verdict = loses if length % 2 else wins
        return verdict(town, rival, move, board.taken | 1 << move, length - 1)

    ends = {
        town.names[move]: next((length for length in lengths if forced(move, length)), NEVER)
        for move in spaces(board.choices(board.seat))
    }
    loses.cache_clear()
    return ends


def best_end(ends):
    return min((end for end in ends if end % 2), default=max(ends, default=0))


@cache
def duels():
    """Positions from careless and careful games, with the truth about each to nine placements."""
    games = [game(3, (level, level), seed)[2:-1] for level in (0, 2) for seed in range(12)]
    games += [game(size, (2, 0), seed)[2:-1][-9:] for size in (4, 5) for seed in range(3)]
    games += [game(3, (0, 0), seed)[-2:-1] for seed in range(12, 100)]  # Wins at once are rare.
    return [(board, brute_force(board, range(1, 10))) for boards in games for board in boards[-12:]]


@pytest.mark.parametrize("level", SKILLS)
@pytest.mark.parametrize("starved", [False, True])
def test_no_win_or_loss_within_the_level_is_missed(level, starved, monkeypatch):
    """Starved of work, the search sees nothing, as on a board too big to check by brute force."""
    if starved:
        monkeypatch.setitem(computer.SKILLS, level, Skill(1, 0, 0, 1))
    at_the_limit = 0
    for board, ends in duels():
        seen = {move: end if end <= level else NEVER for move, end in ends.items()}
        if len(set(seen.values())) > 1:
            assert seen[think(board, level)] == best_end(seen.values()), board
            at_the_limit += level in seen.values()
    assert at_the_limit >= 5


def test_a_trap_is_found_exactly_when_there_is_one():
    for board, ends in duels():
        traps = Traps(board.streets, Budget(lambda: False))
        for turns in range(1, 6):
            wins = [move for move, end in ends.items() if end % 2 and end < 2 * turns]
            trap = traps.trap(*flashing(board), board.taken, turns)
            assert board.streets.names[trap] in wins if trap is not None else not wins


def test_the_search_alone_solves_endgames():
    solved = 0
    for seed in range(25):
        board = game(3, (3, 3), seed)[-11]
        ends = brute_force(board, [47])
        if len(set(ends.values())) == 2:
            search = Search(board.streets, flashing(board)[1:], board.taken, 5, Budget(bool))
            move = search.best(
                list(spaces(board.choices(board.seat))), computer.TO_THE_END, Chance(seed)
            )
            assert ends[board.streets.names[move]] != NEVER, board
            solved += 1
    assert solved >= 8


def test_room_is_where_short_drives_can_lead():
    town = streets(5)
    for board in game(5, (2, 2, 2), 1)[3::4]:
        arrows = [town.space_named[path[-1]] for path in board.paths]
        fronts = [{arrow} for arrow in arrows]
        for sight in range(1, 6):
            fronts = [
                {
                    move
                    for arrow in front
                    for move in spaces(town.reach(arrow, board.taken))
                    if town.road(arrow, move).bit_count() <= 2
                }
                for front in fronts
            ]
            sketch = surveyor(town, 3).sketch(arrows, board.taken)
            assert surveyor(town, 3).rooms(sketch, sight) == [len(front) for front in fronts]


@pytest.mark.parametrize(
    ("player", "rival", "seats", "least"),
    [
        (Computer(4), Computer(1), 2, 30),
        (Computer(1), Wanderer(), 2, 30),
        (Computer(5), Computer(1), 4, 20),
    ],
)
def test_the_higher_level_wins_far_more_than_its_share_of_forty(player, rival, seats, least):
    assert games_won(player, rival, 4, 40, 0, seats, first_arrows=True) >= least


@pytest.mark.parametrize("level", [1, 6, 9])
@pytest.mark.parametrize(("size", "players"), [(3, 6), (8, 2), (8, 6)])
def test_first_arrows_are_legal(level, size, players):
    board = empty_board(size, players, players - 1)
    for _ in range(players):
        move = think(board, level)
        assert move in board.moves()
        board = board.place(move)


def test_a_first_arrow_faces_the_open_board():
    board = empty_board(8, 2, 0)
    for seed in range(10):
        assert board.place(think(board, 9, seed)).choices(0).bit_count() >= 11


def test_the_seed_chooses_between_equal_moves():
    assert len({think(empty_board(5, 2, 0), 9, seed) for seed in range(12)}) >= 4
    mirrored = empty_board(4, 2, 0).place("d3e").place("b3w")
    assert {think(mirrored, 3, seed) for seed in range(12)} == {"e3n", "e3s"}


def transcripts():
    return [game(4, levels, 7)[-1].paths for levels in [(7, 5), (6, 1, 3), (1,)]]


def test_a_seed_gives_the_same_game_in_another_process():
    game(4, (5, 5), "whatever was thought before")
    script = "from tests.deadend.test_computer import transcripts; print(transcripts())"
    environment = os.environ | {"PYTHONHASHSEED": "12345", "PYTHONPATH": os.pathsep.join(sys.path)}
    printed = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert printed.strip() == str(transcripts())


@pytest.mark.parametrize(("players", "placed"), [(2, 1), (2, 8), (6, 30), (1, 40)])
def test_thinking_asks_often_and_stops_at_once(players, placed, monkeypatch):
    board = game(8, (0,) * players, 3)[:-2][: placed + 1][-1]
    town, calls, gaps = board.streets, count(), []
    reach = town.reach
    monkeypatch.setattr(town, "reach", lambda *args: (next(calls), reach(*args))[1])

    def cancelled():
        nonlocal calls
        gaps.append(next(calls))
        calls = count()
        return len(gaps) == stop_at

    for stop_at in 1, 5, 40:
        gaps.clear()
        move = choose(board, 9, Chance(0), cancelled)
        assert len(gaps) == stop_at
        assert max(*gaps, next(calls)) < 2000  # Moves generated: a millisecond or two.
        assert move in board.moves()
