"""A computer player for any game: Monte Carlo tree search over the rules alone.

A node stands for a sequence of moves, not a state, so chance and hidden cards are simply dealt
afresh on each descent. The dice that the match will really throw are never seen.
"""

from __future__ import annotations

from collections.abc import Callable
from math import log, sqrt
from typing import Any

from retrogames.contract.chance import Chance
from retrogames.contract.game import Game, Status

PLAYOUT_MOVES = 60
EXPLORATION = 0.9
HASTE = 0.995  # A result counts for less with each move, so a win is taken and a loss put off.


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
            node.reward += 0.5 + (self.reward(status, seat) - 0.5) * HASTE**length

    def reward(self, status: Status, seat: int) -> float:
        if status.over and status.winner is not None:
            return float(status.winner == seat)
        if (score := status.score_of(seat)) is None:
            return 0.5
        score = -score if self.game.low_score_wins else score
        self.lowest, self.highest = min(self.lowest, score), max(self.highest, score)
        return 0.9 * (score - self.lowest + 0.5) / (self.highest - self.lowest + 1)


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
