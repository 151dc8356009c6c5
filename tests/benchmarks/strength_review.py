"""How long Review and Puzzles keep a player waiting, and whether an estimate means what it says."""

from itertools import product
from statistics import mean

from retrogames import Chance
from retrogames_deadend.board import empty_board
from retrogames_deadend.judge import judge
from retrogames_deadend.puzzles import GRADES, make_puzzle
from tests.benchmarks.strength_games import Computer, Player, evenly, positions, times
from tests.benchmarks.table import heading, row

TURN = 0.3  # The fall in the loser's chance that Review calls a turning point.


class Judge(Player):
    def pick(self, board, chance):
        return judge(board, "ABCDEF", chance, bool)


class Setter(Player):
    def pick(self, grade, chance):
        return make_puzzle(grade, chance)


def played(size, levels, deal):
    players = [Computer(level) for level in levels]
    return list(positions(empty_board(size, len(levels), 0), players, deal))


def turning_points(seed):
    heading("Review of 24 games on size 3, level 3 against 5 (target: turning point in 3000 ms)")
    calls, to_the_turn, whole = Judge(), Player(), Player()
    for game in range(24):
        *boards, end = played(3, (3, 5) if game % 2 else (5, 3), f"{seed}/{game}")
        start, loser, after, turns = len(calls.seconds), 1 - end.winner, 0, []
        for board in reversed(boards):
            before = calls.move(board, Chance(seed)).chances[loser]
            if board.seat == loser and before - after >= TURN:
                turns.append(sum(calls.seconds[start:]))
            after = before
        to_the_turn.seconds += turns[:1]
        whole.seconds.append(sum(calls.seconds[start:]))
    times({"a position": calls, "to the turning point": to_the_turn, "a whole game": whole})


def estimates(seed):
    heading("Review's estimates for the favourite, against who went on to win")
    row("", "positions", "said", "won")
    calls = Judge()
    for size, seats, level, games in (5, 2, 6, 240), (4, 3, 3, 80), (7, 6, 3, 30):
        said, won = [], []
        for game in range(games):
            *boards, end = played(size, [level] * seats, f"{seed}/{game}")
            for board in evenly(boards, 5):
                chances, _, proved, _ = calls.move(board, Chance(seed))
                if not proved:
                    said.append(max(chances))
                    won.append(chances.index(max(chances)) == end.winner)
        row(
            f"{seats} at level {level}, size {size}",
            len(said),
            *(f"{mean(x):.0%}" for x in (said, won)),
        )
    times({"a position": calls})


def puzzles(seed):
    heading("Making a puzzle, 50 of each grade (target: under 1000 ms)")
    setter = Setter()
    for grade, game in product(range(1, GRADES + 1), range(50)):
        setter.move(grade, Chance(seed, grade, game))
    times({"a puzzle": setter})
