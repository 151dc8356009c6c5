"""A computer player for any game: Monte Carlo tree search over the rules alone.

A node stands for a sequence of moves, not a state, so chance and hidden cards are simply dealt
afresh on each descent. The dice that the match will really throw are never seen.
"""

from __future__ import annotations

from collections.abc import Callable
from math import log, sqrt
from typing import Any

from retrogames.contract.chance import Chance
from retrogames.contract.game import Game, Status, lowest_wins

PLAYOUT_MOVES = 60
EXPLORATION = 0.9
HASTE = 0.98  # A result counts for less with each move, so a win is taken and a loss put off.
MARGIN = 0.1  # Rewards run from 0 to 1. Losses lie within this of 0, and wins within this of 1.


class Node:
    __slots__ = ("children", "reward", "visits")

    def __init__(self) -> None:
        self.children: dict[str, Node] = {}
        self.reward = 0.0
        self.visits = 0

    def promise(self, siblings_visits: int) -> float:
        return self.reward / self.visits + EXPLORATION * sqrt(log(siblings_visits) / self.visits)


class Search:
    def __init__(self, game: Game[Any], chance: Chance) -> None:
        self.game, self.chance = game, chance
        self.root = Node()
        self.work = 0
        self.lowest, self.highest = float("inf"), float("-inf")
        self.only_wins_rank = lowest_wins(game)
        self.has_players = any(option.name == "players" for option in game.options)

    def descend(self, state: Any) -> None:
        """Follow the most promising moves, add one node, play on at random and score the end."""
        game, chance = self.game, self.chance
        node = self.root
        path: list[tuple[Node, int]] = []
        status = game.status(state)
        length = 0
        while not status.over and length < len(path) + PLAYOUT_MOVES:
            moves = game.moves(state)
            if path and not node.visits:
                move = chance.pick(moves)
            else:
                if untried := [move for move in moves if move not in node.children]:
                    move = chance.pick(untried)
                    node.children[move] = Node()
                else:
                    _, move = max((node.children[m].promise(node.visits), m) for m in moves)
                node = node.children[move]
                path.append((node, status.seat))
            state = game.play(state, move, chance)
            status = game.status(state)
            length += 1
        self.work += length + 1
        self.root.visits += 1
        for node, seat in path:
            node.visits += 1
            node.reward += self.reward(status, seat, length)

    def reward(self, status: Status, seat: int, length: int) -> float:
        """Any win beats any score, and any score beats any loss."""
        score = None if self.game.scored_by_time else status.score_of(seat)
        if status.over:
            delay = MARGIN * (1 - HASTE**length)
            if status.winner is not None:
                return 1 - delay if status.winner == seat else delay
            alone = not self.has_players and len(status.players) < 2
            if self.only_wins_rank or (alone and score is None):
                return MARGIN + delay  # Nothing is gained, but it is better than another's win.
        if score is None:
            return 0.5
        if self.game.low_score_wins:
            score = -score
        self.lowest, self.highest = min(self.lowest, score), max(self.highest, score)
        share = (score - self.lowest + 0.5) / (self.highest - self.lowest + 1)
        return 2 * MARGIN + (1 - 4 * MARGIN) * share


def choose(
    game: Game[Any], state: Any, level: int, chance: Chance, cancelled: Callable[[], bool]
) -> str:
    """The budget is counted in moves played, so a seed gives the same game on any machine."""
    moves = game.moves(state)
    if len(moves) == 1:
        return moves[0]
    seat = game.status(state).seat
    search = Search(game, chance)
    while search.work < 100 * level**3 and not cancelled():
        search.descend(game.imagine(state, seat, chance))
    tried = search.root.children
    return max(moves, key=lambda m: (tried[m].visits, tried[m].reward) if m in tried else (0, 0))
