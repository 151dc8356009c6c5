import subprocess
import sys
from dataclasses import replace

import pytest

from retrogames import Chance, IllegalMove, NoHint
from retrogames.headless import start
from retrogames_minesweeper import Minesweeper
from retrogames_minesweeper.field import Field
from retrogames_minesweeper.hints import hint
from retrogames_minesweeper.rules import State

GAME = Minesweeper()


def position(*rows):
    """`*` is a covered mine, `#` a covered safe square, and `.` an open one."""
    signs = "".join(rows)
    mines = {square for square, sign in enumerate(signs) if sign == "*"}
    state = State(Field(len(rows[0]), len(rows), len(mines)), False, "")
    hidden = state._layout(mines)
    seen = "".join(hidden[at] if sign == "." else "#" for at, sign in enumerate(signs))
    return replace(state, seen=seen, hidden=hidden)


def after(state, *moves):
    for move in moves:
        assert GAME.accepts_move(state, move), GAME.refusal(state, move)
        state = GAME.play(state, move, Chance())
    return state


def opened(seed, **options):
    match = start(GAME, seed=seed, **options)
    match.play(Chance(seed).pick(match.moves()))
    return match


@pytest.mark.parametrize(
    ("options", "shape", "mode"),
    [
        ({}, (8, 8, 10), "Beginner"),
        ({"board": "intermediate"}, (16, 16, 40), "Intermediate"),
        ({"board": "expert", "guessing": True}, (30, 16, 99), "Expert, guessing"),
        ({"board": "custom", "width": 9, "height": 8, "mines": 400}, (9, 8, 56), "9x8, 56 mines"),
    ],
)
def test_the_first_square_is_blank_and_starts_the_clock(options, shape, mode):
    assert not start(GAME, **options).status.clock
    for seed in range(3):
        match = opened(seed, **options)
        state = match.state
        assert (state.field, state.hidden.count("*")) == (Field(*shape), shape[2])
        assert (state.seen[state.last], match.status.mode) == ("0", mode)
        assert match.status.clock != match.over
        GAME.verify(state)


def test_a_blank_opens_its_neighbours_but_not_a_flag():
    state = after(position("####", "####", "###*"), "flag a4", "mark c1", "a1")
    assert state.seen == "000F0011001#"
    assert after(state, "clear a4", "A4").status().winner == 0


def test_a_chord_needs_its_flags_and_trusts_them():
    state = position("*##", "#.#", "###")
    assert GAME.refusal(state, "b2") == "Flags round that 1: 0. It needs 1."
    assert "b2" not in state.moves() and "b2" in after(state, "flag a1").moves()
    assert after(state, "flag a1", "b2").won
    status = after(state, "flag a2", "b2").status()
    assert (status.over, status.winner, status.bell) == (True, None, True)


@pytest.mark.parametrize("move", ["", "a0", "a9", "i1", "dig a1", "clear a1", "flag", "\x1b[2J"])
def test_a_bad_move_is_refused_with_a_reason(move):
    with pytest.raises(IllegalMove) as refusal:
        start(GAME).play(move)
    assert refusal.value.reason


@pytest.mark.parametrize(("board", "games"), [("beginner", 40), ("intermediate", 5), ("expert", 3)])
def test_hints_alone_clear_the_board_whatever_else_is_opened_or_flagged(board, games):
    for seed in range(games):
        match, chance = opened(seed, board=board), Chance(seed, "meddle")
        while not match.over:
            state = match.state
            square = chance.pick(state.field.squares)
            if state.seen[square] == "#" and chance.random() < 0.3:
                safe = state.hidden[square] != "*" and chance.random() < 0.5
                match.play(f"{'open' if safe else 'flag'} {state.field.name(square)}")
            else:
                match.play(match.think())
        assert match.winner == 0


def test_a_hint_needs_nothing_that_is_hidden():
    state = opened(1, board="expert").state
    assert hint(replace(state, hidden="")) == hint(state)


def test_on_random_boards_a_hint_is_safe_or_is_not_given():
    stuck = 0
    for seed in range(25):
        match = opened(seed, board="custom", width=8, height=8, mines=14, guessing=True)
        try:
            while not match.over:
                match.play(match.think())
            assert match.winner == 0
        except NoHint:
            stuck += 1
    assert 0 < stuck < 25


@pytest.mark.parametrize(
    ("rows", "move", "why"),
    [
        (["*#", "..", ".."], None, None),
        (["..#", "*.#", "..#"], "a3", "The 1 at a2 has its mine at b1."),
        (["#*#*#", ".....", "....."], "a1", "The 2 at b3 puts b2's last mine at a2 or a3."),
        ([".*#", "**#"], "a3", "The numbers account for all 3 mines."),
        (["*#.", "###"], "a2", "No mine touches a3."),
        (["#.*##"], "a4", "The 1 at a2 needs all the mines left."),
    ],
)
def test_a_hint_says_why(rows, move, why):
    if move is None:
        with pytest.raises(NoHint, match="may have to guess"):
            hint(position(*rows))
    else:
        assert hint(position(*rows))[:2] == (move, why)


def test_a_board_too_dense_for_reasoning_says_so():
    match = opened(1, board="custom", width=16, height=16, mines=180)
    assert "may have to guess" in match.status.message
    assert "guess" not in opened(1, board="expert").status.message


@pytest.mark.parametrize(
    "change",
    [
        {"seen": "#"},
        {"seen": "8" * 64},
        {"hidden": "0" * 64},
        {"hidden": ""},
        {"last": 64},
        {"field": Field(8, 8, 11)},
        {"field": Field(10**6, 8, 10)},
    ],
)
def test_an_edited_save_is_refused(change):
    with pytest.raises(ValueError):
        GAME.verify(replace(opened(1).state, **change))


def test_the_desktop_loads_one_file_and_a_new_board_needs_no_solver():
    script = """
import sys, retrogames_minesweeper as plugin
def loaded(): print(*sorted(m for m in sys.modules if "minesweeper." in m or ".kit" in m))
loaded()
from retrogames.headless import start
start(plugin.Minesweeper()).moves()
loaded()
"""
    printed = subprocess.check_output([sys.executable, "-c", script], text=True).split("\n")
    assert printed[:2] == ["", "retrogames_minesweeper.field retrogames_minesweeper.rules"]
