"""Review's verdicts: true where they claim a proof, and sensible elsewhere."""

import re

import pytest

from retrogames import Chance
from retrogames_deadend import judge as judging
from retrogames_deadend.board import empty_board
from retrogames_deadend.judge import judge
from tests.deadend.test_computer import best_end, duels, game
from tests.deadend.test_solver import endgames

NAMES = ["Al", "Bo", "Cy", "Di", "Ed", "Flo"]


def verdict_on(board, cancelled=bool):
    return judge(board, NAMES, Chance(0), cancelled)


def test_an_endgame_is_proved_for_its_true_winner():
    for board, wins in endgames()[::2]:
        chances, best, proved, _ = verdict_on(board)
        assert proved
        assert (chances[board.seat], chances[1 - board.seat]) == (bool(wins), not wins)
        assert not wins or board.streets.space_named[best] in wins


def test_a_near_end_is_counted_and_the_loser_named():
    near = [(board, ends) for board, ends in duels()[::4] if best_end(ends.values()) < 8]
    assert len(near) > 30
    for board, ends in near:
        end, verdict = best_end(ends.values()), verdict_on(board)
        loser = NAMES[(board.seat + end) % 2]
        assert ends[verdict.best] == end
        assert re.fullmatch(f"{loser} is shut in within {(end + 1) // 2} moves?", verdict.why)


@pytest.mark.parametrize(("size", "players"), [(3, 2), (8, 2), (4, 3), (3, 6)])
def test_every_position_has_chances_and_a_legal_move(size, players, monkeypatch):
    monkeypatch.setattr(judging, "PROOF_WORK", 300)
    monkeypatch.setattr(judging, "LEVEL", 2)
    *boards, end = game(size, (1,) * players, 0)
    for board in boards:
        chances, best, proved, _ = verdict_on(board)
        assert best in board.moves()
        assert sum(chances) == pytest.approx(1)
        assert all(chances[seat] == 0 for seat in board.out)
        assert proved or board.rivals()[1:] or max(chances) < 1
    assert not verdict_on(boards[players]).proved
    assert verdict_on(boards[-1]).chances[end.winner] == 1
    assert verdict_on(end) is None


def test_ways_out_are_spoken_of_only_when_the_move_changes_them(monkeypatch):
    monkeypatch.setattr(judging, "LEVEL", 2)
    kinds = set()
    for board in game(4, (1, 1, 1, 1), 0)[:-1]:
        _, best, _, why = verdict_on(board)
        after = board.place(best)
        if cut := re.fullmatch(r"it cuts (\w+) from (\d+) ways out to (\d+)", why):
            seat, had, has = NAMES.index(cut[1]), int(cut[2]), int(cut[3])
            assert board.choices(seat).bit_count() == had > has == after.choices(seat).bit_count()
        elif why.startswith("it keeps"):
            assert why.endswith(f", {after.choices(board.seat).bit_count()}")
        kinds.add(why[:7])
    assert {"it cuts", "it keep", ""} <= kinds


def test_solitaire_is_proved_either_way():
    start = verdict_on(empty_board(3, 1, 0))
    assert (start.chances, start.proved) == ((1,), True)
    stuck = verdict_on(game(3, (0,), 0)[-2])
    assert (stuck.chances, stuck.proved) == ((0,), True)


@pytest.mark.parametrize("players", [1, 2, 3])
def test_a_cancelled_verdict_is_none(players):
    assert verdict_on(game(5, (0,) * players, 1)[4], lambda: True) is None
