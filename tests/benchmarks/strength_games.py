"""Seeded games of Dead End between players, and what a count of wins is worth."""

from math import sqrt
from statistics import mean
from time import process_time

from retrogames import Chance
from retrogames_deadend.board import empty_board
from retrogames_deadend.computer import choose
from tests.benchmarks.table import row


class Player:
    """Keeps the CPU time of each move that `pick` makes."""

    def __init__(self):
        self.seconds = []

    def move(self, board, chance):
        start = process_time()
        try:
            return self.pick(board, chance)
        finally:  # A hint that only says how far to go back is waited for too.
            self.seconds.append(process_time() - start)


class Computer(Player):
    def __init__(self, level):
        super().__init__()
        self.level = level

    def pick(self, board, chance):
        return choose(board, self.level, chance, lambda: False)


class Wanderer(Player):
    def pick(self, board, chance):
        return chance.pick(board.moves())


def flashing(board):
    """In a duel, the arrows of the player to move and of the other."""
    return [board.streets.space_named[board.paths[s][-1]] for s in (board.seat, 1 - board.seat)]


def opening(size, seats, seed):
    """A board with every first arrow placed at random."""
    board, chance = empty_board(size, seats, 0), Chance(seed, "opening")
    for _ in range(seats):
        board = board.place(chance.pick(board.moves()))
    return board


def positions(board, players, seed):
    """Every board of the game from here, the finished one included."""
    yield board
    while not board.over:
        board = board.place(players[board.seat].move(board, Chance(seed, board.filled)))
        yield board


def games_won(player, rival, size, games, seed, seats=2, *, first_arrows=False):
    """The games that `player` wins. It takes each seat in turn, from the same opening."""
    won = 0
    for game in range(games):
        number, seat = divmod(game, seats)
        deal = f"{seed}/{number}"
        board = empty_board(size, seats, 0) if first_arrows else opening(size, seats, deal)
        players = [player if place == seat else rival for place in range(seats)]
        *_, end = positions(board, players, f"{seed}/{game}")
        won += end.winner == seat
    return won


def interval(won, games):
    """Wilson's 95% interval for the chance of a win."""
    z = 1.96
    middle = (won + z * z / 2) / (games + z * z)
    spread = z * sqrt(won * (games - won) / games + z * z / 4) / (games + z * z)
    return max(0, middle - spread), middle + spread


def share(won, games):
    low, high = interval(won, games)
    return f"{won} of {games}", f"{won / games:.0%}", f"{low:.0%} to {high:.0%}"


def evenly(boards, count):
    """The middle board of each of `count` equal stretches."""
    return [boards[(2 * n + 1) * len(boards) // (2 * count)] for n in range(count)]


def times(players):
    row("", "count", "mean ms", "slowest ms")
    for name, player in players.items():
        seconds = player.seconds
        row(name, len(seconds), f"{mean(seconds) * 1000:.0f}", f"{max(seconds) * 1000:.0f}")
