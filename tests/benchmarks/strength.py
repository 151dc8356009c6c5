"""`python -m tests.benchmarks.strength [PART...]`: how well and how fast Dead End is played.

Times are CPU time. Every game is seeded, so only the times, and MCTS with them, vary between runs.
"""

import sys
from contextlib import suppress
from itertools import chain, product
from statistics import mean

from retrogames import Chance, NoHint
from retrogames_deadend.arcade import BONUS_EVERY, STAGES
from retrogames_deadend.board import empty_board
from retrogames_deadend.modes import MOST_PLAYERS, SIZES
from tests.benchmarks.strength_games import (
    Computer,
    Wanderer,
    evenly,
    games_won,
    opening,
    positions,
    share,
    times,
)
from tests.benchmarks.strength_peers import EasyAI, Mcts
from tests.benchmarks.strength_review import estimates, puzzles, turning_points
from tests.benchmarks.strength_truth import NativeTree, Truth, yardstick
from tests.benchmarks.table import heading, row

SEED = 2000  # Tune on any other.
SKIPPED = "skipped, since YARDSTICK is not set"
WINS = "won", "share", "95% interval"


def speed(seed):
    heading("Time on size 8, positions from 6 games (target: 10 times faster than easyAI)")
    row("", "positions", "level 9 ms", "easyAI ms", "times faster")
    thirds = {"openings (first third)": [], "middle games (second third)": []}
    for deal in (f"{seed}/{game}" for game in range(6)):
        boards = evenly(list(positions(opening(8, 2, deal), [Computer(5)] * 2, deal)), 9)
        for start, samples in zip((0, 3), thirds.values(), strict=True):
            samples += [race(board, deal) for board in boards[start : start + 3]]
    for name, samples in (thirds | {"both": [*chain(*thirds.values())]}).items():
        ours, theirs = (mean(seconds) * 1000 for seconds in zip(*samples, strict=True))
        row(name, len(samples), f"{ours:.0f}", f"{theirs:.0f}", f"{theirs / ours:.1f}")


def race(board, seed):
    """The seconds that level 9 and easyAI take over one move."""
    players = Computer(9), EasyAI()
    for player in players:
        player.move(board, Chance(seed))
    return [player.seconds[0] for player in players]


def duel(nine, name, peer, games, target, seed):
    heading(f"Level 9 against {name}, size 5, seats swapped (target: {target})")
    row("", *WINS)
    row("level 9", *share(games_won(nine, peer, 5, games, seed), games))
    times({"level 9": nine, name: peer})


def easyai(seed):
    duel(Computer(9), "easyAI at depth 9", EasyAI(), 200, "60%", seed)


def mcts(seed):
    nine = Computer(9)
    duel(nine, "OpenSpiel's MCTS", Mcts(nine), 30, "90%", seed)


def native(seed):
    name = "a tree search in C"
    if stick := yardstick(5):
        duel(Computer(9), name, NativeTree(stick), 40, "80%", seed)
    else:
        heading(f"Level 9 against {name}: {SKIPPED}")


def truth(seed):
    heading("Level 9 on size 3: won positions that it never lets go, against stubborn defence")
    row("", *WINS)
    stick, nine = yardstick(3), Computer(9)
    oracle = Truth(stick)
    for arrows, target in {12: "98%", 4: "60%"}.items():
        name = f"from {arrows} arrows (target: {target})"
        if stick or arrows == 12:
            boards = oracle.won_positions(arrows, 60, seed)
            row(name, *share(sum(oracle.keeps_the_win(nine, b, seed) for b in boards), 60))
        else:
            print(f"{name}: {SKIPPED}")
    times({"level 9": nine})


def levels(seed):
    heading("Each level against the level two below it, size 4 (target: 60%)")
    row("", *WINS)
    for level, games in {3: 100, 4: 100, 5: 100, 6: 100, 7: 40, 8: 40, 9: 50}.items():
        won = games_won(Computer(level), Computer(level - 2), 4, games, seed, first_arrows=True)
        row(f"level {level} against {level - 2}", *share(won, games))


def crowds(seed):
    heading("One level 9 among level 3s, in each seat by turns")
    row("", *WINS)
    for seats, games in {4: 60, 6: 48}.items():
        size = seats + 1
        won = games_won(Computer(9), Computer(3), size, games, seed, seats, first_arrows=True)
        row(f"{seats} players, size {size} (target: {2 / seats:.0%})", *share(won, games))


def slowest(seed):
    heading("Level 9 on every size, with 2 to 6 players (target: under 1000 ms)")
    first, duels, crowded = Computer(9), Computer(9), Computer(9)
    for size, seats in product(SIZES, range(2, MOST_PLAYERS + 1)):
        players = [Computer(3)] * seats
        *boards, _ = positions(empty_board(size, seats, 0), players, seed)
        for board in boards[:seats]:
            first.move(board, Chance(seed))
        for board in evenly(boards[seats:], 20 if seats == 2 else 5):
            (duels if len(board.out) == seats - 2 else crowded).move(board, Chance(seed))
    times({"first arrows": first, "two players left": duels, "more players left": crowded})


def arcade(seed):
    heading("Level 5 in a person's seat in Arcade, where the clock never troubles it")
    row("", *WINS)
    for band, games in enumerate([20, 20, 8, 4]):
        numbers = range(band * BONUS_EVERY + 1, (band + 1) * BONUS_EVERY + 1)
        won = 0
        for number in numbers:
            level, size, _ = STAGES[number - 1]
            deal = f"{seed}/{number}"
            won += games_won(Computer(5), Computer(level), size, games, deal, first_arrows=True)
        row(f"Arcade levels {numbers[0]} to {numbers[-1]}", *share(won, games * len(numbers)))


def solitaire(seed):
    heading("Solitaire's hints, 3 games on every size")
    followed, strayed = Computer(1), Computer(1)
    for size, game in product(SIZES, range(3)):
        deal = f"{seed}/{game}"
        tour = list(positions(empty_board(size, 1, 0), [followed], deal))
        assert tour[-1].full
        *astray, _ = positions(tour[game * len(tour) // 3], [Wanderer()], deal)
        for board in astray:
            with suppress(NoHint):
                strayed.move(board, Chance(deal))
    times({"following every hint": followed, "after straying at random": strayed})


PLAY = speed, easyai, mcts, native, truth, levels, crowds, slowest, arcade, solitaire
PARTS = {part.__name__: part for part in (*PLAY, turning_points, estimates, puzzles)}

if __name__ == "__main__":
    for name in sys.argv[1:] or PARTS:
        PARTS[name](SEED)
