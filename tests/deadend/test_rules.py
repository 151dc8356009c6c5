"""Dead End's rules: known values, a second reading of the rules, the modes and `verify`."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retrogames import COMPUTER, Chance, IllegalMove
from retrogames.match.match import Match
from retrogames_deadend import DeadEnd
from retrogames_deadend.arcade import STAGES
from retrogames_deadend.board import empty_board
from retrogames_deadend.modes import NEXT, SIZES
from retrogames_deadend.state import Attempt
from retrogames_deadend.streets import spaces, streets

GAME = DeadEnd()


def start(seed=1, **options):
    return Match(GAME, options, seed)


def board_after(moves, size=3, players=2):
    board = empty_board(size, players, 0)
    for move in moves.split():
        assert move in board.moves()
        board = board.place(move)
    return board


def sequences(board, length):
    """How many ways there are to make 1, 2, ... `length` more placements."""
    counts, boards = [], [board]
    for left in reversed(range(length)):
        choices = [(board, move) for board in boards for move in board.moves()]
        counts.append(len(choices))
        boards = [board.place(move) for board, move in choices] if left else []
    return counts


@pytest.mark.parametrize("size", SIZES)
def test_a_block_side_holds_two_spaces(size):
    moves = empty_board(size, 2, 0).moves()
    assert len(set(moves)) == 4 * size * (size + 1)
    assert moves == sorted(moves)


def test_a_first_arrow_keeps_others_off_the_intersection_ahead():
    barred = set(board_after("").moves()) - set(board_after("a2e").moves())
    assert barred == {"a2e", "b2e", "b2n", "b2s", "b2w"}


@pytest.mark.parametrize(
    ("moves", "legal"),
    [("a2e c2e", "b2e b2n b2s c2n c2s"), ("a2e c2w", "b2e b2n b2s c2e c2n c2s d2n d2s")],
)
def test_only_an_arrow_pointing_the_same_way_bars_the_road(moves, legal):
    assert board_after(moves).moves() == legal.split()


@pytest.mark.parametrize(
    ("size", "players", "moves", "counts"),
    [
        (3, 2, "", [48, 2104, 8240, 31256]),
        (3, 2, "a2e c2w", [8, 38, 118, 296, 818, 2454, 7896]),
        (5, 3, "a1e f6w c4n", [9, 81, 639, 5593, 43745]),
        (8, 2, "a5e e9n", [23, 516, 5447, 57149]),
        (3, 1, "a1e", [5, 25, 94, 305, 1003, 3250, 10044, 30279]),
        (3, 6, "a1e d4w a4n d1s b3e c2w", [4, 16, 64, 256, 1216, 5776, 25547]),
    ],
)
def test_move_counts(size, players, moves, counts):
    assert sequences(board_after(moves, size, players), len(counts)) == counts


class Manual:
    """The rules read again, a step at a time, sharing nothing with the game."""

    def __init__(self, size, players, first):
        self.corners = [a + s for a in "abcdefghi"[: size + 1] for s in "123456789"[: size + 1]]
        self.paths, self.seat, self.out = [[] for _ in range(players)], first, []

    def ahead(self, space):
        avenue, street, way = space
        east, south = (way == "e") - (way == "w"), (way == "s") - (way == "n")
        return chr(ord(avenue) + east) + str(int(street) + south)

    def is_open(self, space):
        return self.ahead(space) in self.corners and not any(space in path for path in self.paths)

    def moves(self):
        if not self.paths[self.seat]:
            barred = [self.ahead(path[0]) for path in self.paths if path]
            found = [at + way for at in self.corners if at not in barred for way in "nesw"]
            return sorted(filter(self.is_open, found))
        space, found = self.paths[self.seat][-1], []
        while not found or self.is_open(space):
            turns = "ew" if space[2] in "ns" else "ns"
            found += [self.ahead(space) + way for way in turns + space[2]]
            space = found[-1]
        return sorted(filter(self.is_open, found))

    def place(self, move):
        """True if that ends the game."""
        self.paths[self.seat].append(move)
        while True:
            self.seat = (self.seat + 1) % len(self.paths)
            if self.seat in self.out:
                continue
            if self.moves():
                return False
            self.out.append(self.seat)
            if len(self.paths) - len(self.out) <= 1:
                return True


@settings(derandomize=True, deadline=None, max_examples=120, database=None)
@given(st.sampled_from(SIZES), st.integers(1, 6), st.integers(0, 10**6))
def test_whole_games_follow_the_manual(size, players, seed):
    match, chance = start(seed, size=size, players=",".join("ABCDEF"[:players])), Chance(seed)
    manual, over = Manual(size, players, match.seat), False
    while not over:
        assert (match.seat, match.moves()) == (manual.seat, manual.moves())
        last, move = match.seat, chance.pick(match.moves())
        match.play(move)
        out_before, over = len(manual.out), manual.place(move)
        assert list(match.state.board.out) == manual.out
        assert (match.state.last_mover, match.state.just_out) == (last, manual.out[out_before:])
    assert [move for _, move in match.state.newest_moves(999)] == match.history
    assert match.over
    assert match.moves() == []
    assert match.winner == (last if players > 1 else None)
    GAME.verify(match.state)


def test_a_road_is_exactly_the_spaces_that_would_stop_a_move():
    town = streets(4)
    for arrow in spaces(town.everywhere):
        for move in spaces(town.reach(arrow, 0)):
            stops = [
                s for s in spaces(town.everywhere) if not town.reach(arrow, 1 << s) >> move & 1
            ]
            assert list(spaces(town.road(arrow, move))) == stops


@pytest.mark.parametrize(
    ("moves", "move", "reason"),
    [
        ("a2e", "b2n", "You cannot start at b2: Ann's first arrow points there."),
        ("a2e c2e", "a2e", "a2e is filled by Ann's arrow."),
        ("a2e c2e", "b2w", "b2w would be a U-turn."),
        ("a2e c2e", "d2n", "Bo's arrow at c2e bars the road to d2n."),
        ("a2e c2e", "b3e", "b3e is not on your road: you are heading east on street 2."),
        ("a2e c2e", "a2n", "a2n is not on your road"),
        ("a2e c2e", "a1n", "There is no such lane."),
        ("a2e c2e", "", "There is no such lane."),
        ("a2e c2e", NEXT, "There is no such lane."),
    ],
)
def test_a_refusal_gives_its_reason(moves, move, reason):
    match = start(size=3, players="Ann,Bo")
    for each in moves.split():
        match.play(each)
    with pytest.raises(IllegalMove) as refused:
        match.play(move)
    assert refused.value.reason.startswith(reason)
    assert match.history == moves.split()


@pytest.mark.parametrize("options", [{"players": "A,B,C,D,E,F"}, {"mode": "arcade"}])
def test_the_wheel_is_fair(options):
    starts = Counter(start(seed, **options).seat for seed in range(1200))
    even = 1200 / len(start(**options).players)
    assert len(starts) * even == 1200
    assert all(abs(count - even) < 3 * even**0.5 for count in starts.values())


@pytest.mark.parametrize(
    ("mode", "named", "seated"),
    [
        ("match", "Ann,computer,Bo", ("Ann", COMPUTER, "Bo")),
        ("arcade", "computer,Ann,Bo", ("Ann", COMPUTER)),
        ("solitaire", "computer,Ann,Bo", ("Ann",)),
        ("solitaire", "computer", ("Player",)),
        ("demo", "Ann", (COMPUTER,) * 2),
        ("demo", "Ann,Bo,Cy", (COMPUTER,) * 3),
    ],
)
def test_each_mode_seats_its_players(mode, named, seated):
    match = start(mode=mode, players=named)
    assert match.players == seated
    GAME.verify(match.state)


@pytest.mark.parametrize(
    ("mode", "players", "ignored"),
    [
        ("match", "Ann,Bo", set()),
        ("demo", "Ann,Bo", {"time_limit"}),
        ("arcade", "Ann,computer", {"level", "time_limit", "size", 2, 3, 4, 5}),
        ("arcade", "Ann,Bo", {"level", "time_limit", "size", 1, 2, 3, 4, 5}),
        ("solitaire", "Ann,Bo", {"level", 1, 2, 3, 4, 5}),
        ("solitaire", "computer,,Ann", {"level", 0, 3, 4, 5}),
    ],
)
def test_each_mode_names_what_it_ignores(mode, players, ignored):
    assert GAME.ignored_options(start(mode=mode, players=players).options) == ignored


@pytest.mark.parametrize(("players", "size"), [(1, 3), (2, 3), (3, 4), (6, 7)])
def test_the_board_follows_the_players_until_it_is_set(players, size):
    names = ",".join("ABCDEF"[:players])
    assert start(players=names).state.board.size == size
    assert start(players=names, size=8).state.board.size == 8


def finish_stage(match, winner):
    """Play the board out at random, again and again until `winner` wins it."""
    begun, chance = match.played, Chance(match.played)
    while match.state.board.winner != winner:
        match.go_to(begun)
        while not match.state.board.over:
            match.play(chance.pick(match.moves()))
    GAME.verify(match.state)


def test_every_arcade_stage_is_harder_than_the_last():
    assert len(STAGES) >= 20
    for easier, harder in pairwise(STAGES):
        assert harder.level >= easier.level
        assert harder.size >= easier.size
        assert 0 < harder.seconds < easier.seconds


def test_arcade_wins_advance_and_every_fifth_gives_a_life():
    match, lives = start(mode="arcade"), []
    for stage in STAGES:
        if match.played:
            assert match.moves() == [NEXT] == [match.think()]
            match.play(NEXT)
        assert (match.status.level, match.state.board.size, match.status.limit) == stage
        finish_stage(match, 0)
        lives.append(match.state.lives)
    assert lives[:11] == [3, 3, 3, 3, 4, 4, 4, 4, 4, 5, 5]
    assert (match.over, match.winner, match.score) == (True, 0, len(STAGES))


def test_arcade_losses_repeat_the_stage_until_no_life_is_left():
    match = start(mode="arcade")
    for _ in range(4):
        finish_stage(match, 0)
        match.play(NEXT)
    for lives in 2, 1, 0:
        assert (match.state.stage, match.state.board.filled) == (5, 0)
        finish_stage(match, 1)
        assert (match.state.lives, match.over) == (lives, lives == 0)
        if lives:
            match.play(NEXT)
    assert (match.winner, match.score, match.moves()) == (1, 4, [])
    assert GAME.score_parts(match.state, 0) == {"Levels won": 4}


def test_beating_the_computer_scores_a_bonus_by_level_and_size():
    for winner, bonus in (0, 10 * 2 * 4), (1, 0):
        match = start(players="Ann,computer", level=2, size=4)
        finish_stage(match, winner)
        assert match.score == len(match.state.board.paths[0]) + bonus
        assert sum(GAME.score_parts(match.state, 0).values()) == (match.score if bonus else 0)


@pytest.mark.parametrize(
    ("mode", "changes", "board_changes"),
    [
        ("match", {"level": 10}, {}),
        ("match", {"time_limit": -1}, {}),
        ("match", {"colours": (1, 1)}, {}),
        ("match", {"colours": (0, 6)}, {}),
        ("match", {"players": ("Ann",)}, {}),
        ("match", {"mode": "solitaire"}, {}),
        ("match", {"mode": "demo"}, {}),
        ("match", {}, {"size": 9}),
        ("match", {}, {"seat": 2}),
        ("match", {}, {"out": (1,)}),
        ("match", {}, {"paths": (("a2e",), ("a2e",))}),
        ("match", {}, {"paths": (("a2e",), ("z9z",))}),
        ("match", {}, {"paths": (("a2e", "b2e"), ())}),
        ("match", {}, {"paths": (("a2e", "d2n"), ("c2e",)), "seat": 1}),
        ("match", {}, {"paths": (("a2e", "b2n"), ("c2e",)), "seat": 0}),
        ("match", {"puzzle": Attempt(1, 1, 1)}, {}),
        ("arcade", {"mode": "puzzle"}, {}),
        ("arcade", {"mode": "puzzle", "puzzle": Attempt(1, 1, 1)}, {}),
        ("arcade", {"mode": "lesson"}, {}),
        ("arcade", {"players": ("Ann", "Bo")}, {}),
        ("arcade", {"stage": 0}, {}),
        ("arcade", {"stage": len(STAGES) + 1}, {}),
        ("arcade", {"lives": 0}, {}),
        ("arcade", {"lives": 4}, {}),
    ],
)
def test_verify_refuses_what_play_cannot_reach(mode, changes, board_changes):
    state = replace(start(mode=mode, players="Ann,Bo").state, board=board_after("a2e c2e"))
    GAME.verify(state)
    with pytest.raises(ValueError):
        GAME.verify(replace(state, board=replace(state.board, **board_changes), **changes))


def test_the_first_person_is_credited_with_their_own_arrows():
    match = start(players="Ann,Bo,computer", size=4)
    finish_stage(match, 2)
    arrows = tuple(map(len, match.state.board.paths))
    assert arrows[0] != arrows[1]
    assert (match.score, match.status.scores) == (arrows[0], arrows)
