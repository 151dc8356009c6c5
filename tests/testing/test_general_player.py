"""A win comes before a score, and a score before a loss."""

from dataclasses import dataclass

import pytest

from retrogames import Game, Status
from retrogames.headless import start


@dataclass(frozen=True)
class Steps:
    taken: int = 0
    fallen: bool = False


class Walk(Game[Steps]):
    """Walk to the goal to win. Jumping ends the game at once, unwon."""

    id = title = manual = "walk"
    goal = 30

    def start(self, options, chance):
        return Steps()

    def moves(self, state):
        return ["jump", "walk"]

    def play(self, state, move, chance):
        return Steps(state.taken + 1, move == "jump")

    def score(self, state):
        return state.taken

    def status(self, state):
        won = state.taken == self.goal and not state.fallen
        return Status(over=won or state.fallen, winner=0 if won else None, score=self.score(state))


@pytest.mark.parametrize("level", [1, 3])
@pytest.mark.parametrize(
    "attributes",
    [
        {"low_score_wins": True},
        {"scored_by_time": True, "score": lambda *_: None},
        {"score": lambda *_: None},
    ],
)
def test_it_never_loses_on_purpose(attributes, level):
    match = start(type("G", (Walk,), attributes)(), seed=level)
    while not match.over:
        match.play(match.think(level))
    assert match.winner == 0


def test_a_distant_win_beats_a_high_score_at_once():
    class Tempted(Walk):
        goal = 55

        def moves(self, state):
            return ["walk"] if state.taken else ["jump", "stop", "walk"]

        def play(self, state, move, chance):
            return Steps(1000 if move == "jump" else state.taken + 1, move != "walk")

    assert {start(Tempted(), seed=seed).think() for seed in range(3)} == {"walk"}
