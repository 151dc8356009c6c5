"""Level 9 against the truth, and against a tree search far faster than Python can be.

The yardstick is not part of the project. `YARDSTICK` may name a folder that holds `yardstick.py`,
whose `Yardstick(size)` has `wins(taken, mine, theirs)` and `tree_search(taken, mine, theirs,
playouts)`, with spaces given by name.
"""

import os
from itertools import chain, count, islice
from pathlib import Path
from runpy import run_path
from statistics import mean

from retrogames import Chance
from retrogames_deadend.budget import Budget
from retrogames_deadend.duel import duel_on
from tests.benchmarks.strength_games import Computer, Player, opening, positions

PLAYOUTS = 200_000


def yardstick(size):
    folder = os.environ.get("YARDSTICK")
    return run_path(str(Path(folder, "yardstick.py")))["Yardstick"](size) if folder else None


def by_name(board):
    return set(chain(*board.paths)), board.paths[board.seat][-1], board.paths[1 - board.seat][-1]


class NativeTree(Player):
    def __init__(self, stick):
        super().__init__()
        self.stick = stick

    def pick(self, board, chance):
        return self.stick.tree_search(*by_name(board), PLAYOUTS)


class Truth:
    """Who wins, by the yardstick or, without one, by the game's own solver."""

    def __init__(self, stick):
        self.stick = stick

    def winner(self, board):
        if board.over:
            return board.winner
        if self.stick:
            wins = self.stick.wins(*by_name(board))
        else:
            wins = duel_on(board, Budget(bool)).win() is not None
        return board.seat if wins else 1 - board.seat

    def won_positions(self, arrows, wanted, seed):
        """Size 3 boards, from games at level 3, that are won for the player to move."""
        deals = (f"{seed}/{game}" for game in count())
        games = (positions(opening(3, 2, deal), [Computer(3)] * 2, deal) for deal in deals)
        boards = chain.from_iterable(islice(game, arrows - 2, arrows - 1) for game in games)
        return islice((b for b in boards if not b.over and self.winner(b) == b.seat), wanted)

    def stubborn_move(self, board):
        """Of the moves that do not lose within five, the one with the fewest right answers."""

        def ease(move):
            after = board.place(move)
            if duel_on(after, Budget(bool)).trap(5) is not None:
                return 2
            return mean(self.winner(after.place(reply)) == after.seat for reply in after.moves())

        return min(board.moves(), key=ease)

    def keeps_the_win(self, player, board, seed):
        seat = board.seat
        while not board.over:
            board = board.place(player.move(board, Chance(seed, board.filled)))
            if self.winner(board) != seat:
                return False
            if not board.over:
                board = board.place(self.stubborn_move(board))
        return True
