"""Each check is proved by a game that is broken in that one way."""

import itertools
import random
from dataclasses import dataclass, field, replace

import pytest

from retrogames import Flag, IllegalMove, Key, MenuItem, Number, Preset, Status, Verdict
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


@dataclass(frozen=True)
class Listing(Count):
    seen: list[str] = field(default_factory=list, hash=False)


class AppendsToItsList(Race):
    def start(self, options, chance):
        return Listing(0, 21, 0)

    def play(self, state, move, chance):
        state.seen.append(move)
        return super().play(state, move, chance)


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


class FailsOnASlip(Race):
    def accepts_move(self, state, move):
        return move.isdigit() and 0 < int(move) <= min(3, state.goal - state.now)  # Not for "²".


class AcceptsTooMuch(Race):
    def accepts_move(self, state, move):
        return True


class FailsWithAPreference(Race):
    preference_options = (Flag("bar"),)

    def draw(self, state, canvas, view):
        canvas.text(0, 0, str(1 / (not view.preferences["bar"])))


class FailsAtItsOwnSize(Race):
    def window_sizes(self, options):
        return [(56, 14), (71, 17)]

    def draw(self, state, canvas, view):
        canvas.text(0, 0, str(1 / (canvas.width != 71)))


class FailsInItsLesson(Race):
    lesson_preset = Preset("Lesson", goal=33)

    def start(self, options, chance):
        return Count(0, options["goal"] // (options["goal"] != 33), 0)


class FailsWithALaterRecord(Race):
    first_record = Count(0, 0, 0)

    def start(self, options, chance):
        return Count(0, 21 // (options["record"].now == 0), 0)

    def next_record(self, record, state):
        return Count(1, 0, 0)


def failing_on(gesture):
    def draw(self, state, canvas, view):
        canvas.part(5, 5, 2, 1).clickable(**{gesture: lambda *place: 1 / 0})

    return having(draw=draw)


def judging(verdict):
    return having(judge_position=lambda *_: verdict)


def recording(first, next_record):
    return having(first_record=first, next_record=lambda _, record, state: next_record(record))


def having(**attributes):
    return type("G", (Race,), attributes)


@pytest.mark.parametrize(
    ("game", "words"),
    [
        (Refuses, "refused a move that `moves` listed"),
        (Mutates, "changed the state in place"),
        (AppendsToItsList, "changed the state in place"),
        (UsesRandom, "chance from outside the seed"),
        (UsesAClock, "chance from outside the seed"),
        (LosesItsShape, "does not survive saving"),
        (FailsWhenWide, "failed: IndexError"),
        (Stuck, "no legal move"),
        (BadSeat, "names seat 2"),
        (NotADataclass, "must return a frozen dataclass"),
        (ThinksWrongly, "not a legal move"),
        (FailsOnAKey, "failed in its window: TypeError"),
        (FailsOnASlip, "`accepts_move` of '²' failed"),
        (AcceptsTooMuch, "`play` of"),
        (having(accepts_move=lambda *_: False), "which `moves` lists"),
        *(
            (failing_on(each), "in its window: Zero")
            for each in ("right", "middle", "drag", "drop")
        ),
        (FailsWithAPreference, "failed: ZeroDivisionError"),
        (FailsAtItsOwnSize, "`draw` at 71x17"),
        (FailsInItsLesson, "`start` failed"),
        (FailsWithALaterRecord, "The record was Count(now=1"),
        (recording({}, dict), "`first_record` must return a frozen dataclass"),
        (recording(Count(0, 0, 0), lambda r: replace(r, now=r.now + 1)), "asked twice"),
        (recording(Loose(0, 0, 0), lambda r: replace(r, seen=((1,),))), "record does not survive"),
        (having(window_sizes=lambda *_: (56, 14)), "`window_sizes`"),
        (having(window_sizes=lambda *_: [(70, 20), (56, 14)]), "least size first"),
        (having(menu_items=(MenuItem("Go", lambda state: "1"),)), "menu item 'Go' failed"),
        (having(menu_items=(MenuItem("Go", lambda *_: 1),)), "must be a move"),
        (having(menu_items=(MenuItem("Go", "1", checked=lambda: True),)), "menu item 'Go' failed"),
        (having(menu_items=(MenuItem("Go", "1", keys="1"),)), "declared twice"),
        (having(menu_items=(MenuItem("Go", Preset("Far", goal=999)),)), "preset 'Far' cannot"),
        (having(menu_items=(MenuItem("Go", Flag("bar")),)), "not in preference_options"),
        (having(move_in_words=lambda _, state, move: str(int(move))), "`move_in_words` of"),
        (having(hint_in_words=lambda *_: None), "must return text"),
        (having(turn_in_words=lambda _, state, view: str(view.before.now)), "`turn_in_words` fail"),
        (having(board_in_words=lambda *_: ["a"]), "must return text, not list"),
        (having(ignored_options=lambda *_: ["gaol"]), "names 'gaol'"),
        (having(score_parts=lambda *_: 3), "must return a dict"),
        (judging(0.5), "must return a Verdict"),
        (judging(Verdict((0.5,), "1")), "for each seat"),
        (judging(Verdict((0.5, 0.5), "7")), "not a legal move"),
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
    assert next(coverage.notes()).startswith("0 of 2 random games reached their end; the rest")
    coverage = Coverage()
    assert check(having(keys=(Key("t", "1", "Add one."),))(), 2, coverage=coverage) == []
    assert list(coverage.notes()) == [
        "2 of 2 random games reached their end.",
        "On a key or a button, but never legal in those games: 'Add one.'",
    ]


def test_a_near_miss_of_a_name_fails_unless_it_is_private():
    (problem,) = check(having(accept_move=lambda *_: True)(), 1)
    assert "did you mean `accepts_move`" in problem.what
    assert check(having(_accept_move=lambda *_: True)(), 1) == []


def test_progress_counts_up_to_its_total():
    steps = []
    check(Race(), 2, progress=lambda *step: steps.append(step))
    assert steps == [(done, 5) for done in range(1, 6)]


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
