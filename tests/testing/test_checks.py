"""Each check is proved by a game that is broken in that one way."""

import itertools
import random
from dataclasses import dataclass, replace

import pytest

from retrogames import IllegalMove, Key, Number, Status
from retrogames.headless import start
from retrogames.testing import check
from retrogames.testing.coverage import Coverage
from tests.tools.race import Count, Race

clock = itertools.count()


class Refuses(Race):
    def play(self, state, move, chance):
        if state.now > 4 and move == "3":
            raise IllegalMove("no")
        return super().play(state, move, chance)


class Mutates(Race):
    def play(self, state, move, chance):
        object.__setattr__(state, "now", state.now + int(move))
        return state


class UsesRandom(Race):
    def play(self, state, move, chance):
        return super().play(state, move if random.random() < 2 else "1", chance)


class UsesAClock(Race):
    def start(self, options, chance):
        return Count(0, 20 + next(clock) % 7, 0)


@dataclass(frozen=True)
class Loose(Count):
    seen: tuple = ()


class LosesItsShape(Race):
    def start(self, options, chance):
        return Loose(0, 21, 0)

    def play(self, state, move, chance):
        return replace(state, now=state.now + int(move), seen=(*state.seen, (move, 1)))


class FailsWhenWide(Race):
    def draw(self, state, canvas, view):
        canvas.text(0, 0, ("-" * 150)[canvas.width])


class Stuck(Race):
    def moves(self, state):
        return super().moves(state) if state.now < 5 else []


class BadSeat(Race):
    def status(self, state):
        return Status(seat=2 * state.seat)


class NotADataclass(Race):
    def start(self, options, chance):
        return {}


class ThinksWrongly(Race):
    def think(self, state, level, chance, cancelled):
        return "9"


class FailsOnAKey(Race):
    def press(self, state, key, view):
        return view.cursor + 1


def having(**attributes):
    return type("G", (Race,), attributes)


@pytest.mark.parametrize(
    ("game", "words"),
    [
        (Refuses, "refused a move that `moves` listed"),
        (Mutates, "changed the state in place"),
        (UsesRandom, "chance from outside the seed"),
        (UsesAClock, "chance from outside the seed"),
        (LosesItsShape, "does not survive saving"),
        (FailsWhenWide, "failed: IndexError"),
        (Stuck, "no legal move"),
        (BadSeat, "names seat 2"),
        (NotADataclass, "must return a frozen dataclass"),
        (ThinksWrongly, "not a legal move"),
        (FailsOnAKey, "failed in its window: TypeError"),
        (having(keys=(Key("f1", ""),)), "'f1' clashes with the shell's"),
        (having(keys=(Key("return", ""),)), "no key called 'return'"),
        (having(manual="See [this](#nowhere)."), "dead link, #nowhere"),
        (having(manual="See [this](dice.md#nowhere)."), "dead link"),
        (having(moves=lambda self, state: (move for move in "123")), "must return a list"),
        (having(status=lambda *_: "over"), "must return a Status, not str"),
        (having(imagine=lambda *_: None), "`imagine` must return"),
        (having(imagin=lambda *_: None), "did you mean `imagine`"),
        (having(low_score_win=True), "did you mean `low_score_wins`"),
        (having(manual="manual.md"), "use Path"),
        (having(press=lambda *_: 1), "must be a move"),
        (having(draw=lambda _, state, canvas, view: canvas.button("1", 1)), "must be a move"),
        (having(draw=lambda _, state, canvas, view: canvas.centre(0, 1)), "str for text"),
        (having(status=lambda *_: Status(scores=(1, 2, 3))), "3 scores for 2 seats"),
        (having(size=(90, 10)), "does not fit"),
        (
            having(options=(*Race.options, *(Number(f"n{n}", 1, 1, 9) for n in range(40)))),
            "not fit",
        ),
    ],
)
def test_it_says_what_is_wrong(game, words):
    problems = check(game(), 4)
    assert problems and all(words in problem.what for problem in problems), problems


def test_a_pass_says_what_was_not_reached():
    endless = having(status=lambda *_: Status(), moves=lambda *_: ["1"], sizes=(1, 2))
    coverage = Coverage()
    assert check(endless(), 2, coverage=coverage) == []
    assert next(coverage.notes()) == "0 of 2 random games reached their end."
    coverage = Coverage()
    assert check(having(keys=(Key("t", "1", "Add one."),))(), 2, coverage=coverage) == []
    assert list(coverage.notes()) == [
        "2 of 2 random games reached their end.",
        "On a key or a button, but never legal in those games: 'Add one.'",
    ]


def test_the_seed_and_moves_lead_to_the_fault():
    (problem,) = check(Refuses())
    match = start(Refuses(), seed=problem.seed, **problem.options)
    for move in problem.moves:
        match.play(move)
    with pytest.raises(IllegalMove):
        match.play("3")
    assert f"Seed {problem.seed}" in str(problem) and " ".join(problem.moves) in str(problem)


@pytest.mark.parametrize("name", ["dice", "deadend"])
def test_the_bundled_games_pass(games, name):
    assert check(games[name]) == []
