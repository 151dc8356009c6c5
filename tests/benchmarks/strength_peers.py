"""easyAI and OpenSpiel playing two-player Dead End, on the game's own move generator."""

from statistics import mean
from time import process_time
from types import SimpleNamespace

import numpy as np
import pyspiel
from easyAI import Negamax
from open_spiel.python.algorithms.mcts import MCTSBot, RandomRolloutEvaluator

from retrogames_deadend.streets import spaces
from tests.benchmarks.strength_games import Player, flashing

LOST = -1000


class EasyDuel:
    """A position as easyAI wants it, with the undo that speeds it up."""

    def __init__(self, board):
        self.reach, self.taken = board.streets.reach, board.taken
        self.mover, self.waiter = flashing(board)
        self.trail = []

    def possible_moves(self):
        return list(spaces(self.reach(self.mover, self.taken)))

    def make_move(self, move):
        self.trail.append(self.mover)
        self.mover = move
        self.taken ^= 1 << move

    def unmake_move(self, move):
        self.mover = self.trail.pop()
        self.taken ^= 1 << move

    def switch_player(self):
        self.mover, self.waiter = self.waiter, self.mover

    def is_over(self):
        return not self.reach(self.mover, self.taken)

    def scoring(self):
        moves = self.reach(self.mover, self.taken).bit_count()
        return moves - self.reach(self.waiter, self.taken).bit_count() if moves else LOST


class EasyAI(Player):
    """Without its transposition table, which costs more time here than it saves."""

    def pick(self, board, chance):
        return board.streets.names[Negamax(9)(EasyDuel(board))]


class SpielDuel:
    """As much of OpenSpiel's state as its MCTS uses. In plain Python it is quicker to clone."""

    def __init__(self, reach, arrows, taken, seat):
        self.reach, self.arrows, self.taken, self.seat = reach, arrows, taken, seat
        self.choices = reach(arrows[seat], taken)

    def clone(self):
        return SpielDuel(self.reach, self.arrows[:], self.taken, self.seat)

    def current_player(self):
        return self.seat

    def legal_actions(self, player=None):
        return list(spaces(self.choices))

    def apply_action(self, action):
        self.arrows[self.seat] = action = int(action)
        self.taken |= 1 << action
        self.seat = 1 - self.seat
        self.choices = self.reach(self.arrows[self.seat], self.taken)

    def is_chance_node(self):
        return False

    def is_terminal(self):
        return not self.choices

    def returns(self):
        return [1.0, -1.0] if self.seat else [-1.0, 1.0]


class TimeUp(Exception):
    pass


class TimedBot(MCTSBot):
    """MCTSBot counts simulations; this one stops by the clock instead."""

    def __init__(self, seconds, random):
        kind = SimpleNamespace(
            reward_model=pyspiel.GameType.RewardModel.TERMINAL,
            dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        )
        game = SimpleNamespace(get_type=lambda: kind, max_utility=lambda: 1.0)
        super().__init__(game, 2, 10**9, RandomRolloutEvaluator(1, random), random_state=random)
        self.deadline = process_time() + seconds

    def _apply_tree_policy(self, root, state):
        if root.children and process_time() > self.deadline:
            raise TimeUp(root)
        return super()._apply_tree_policy(root, state)

    def step(self, state):
        try:
            return super().step(state)
        except TimeUp as stopped:
            return stopped.args[0].best_child().action


class Mcts(Player):
    """Each move gets the mean time of those moves on which `rival` had something to think about."""

    def __init__(self, rival):
        super().__init__()
        self.rival = rival

    def pick(self, board, chance):
        seconds = mean([time for time in self.rival.seconds if time > 0.01] or [0.1])
        bot = TimedBot(seconds, np.random.RandomState(chance.below(2**32)))
        state = SpielDuel(board.streets.reach, flashing(board), board.taken, 0)
        return board.streets.names[bot.step(state)]
