"""The solver, against a search that tries everything and knows no tricks."""

from functools import cache

import pytest

from retrogames_deadend import solver
from retrogames_deadend.budget import Budget, Spent
from retrogames_deadend.duel import duel_on
from retrogames_deadend.evaluation import FULL_SIGHT, surveyor
from retrogames_deadend.outlook import outlook
from retrogames_deadend.streets import spaces, streets
from tests.deadend.test_computer import best_end, brute_force, duels, game


@cache
def mover_wins(town, mover, waiter, taken):
    return any(
        not mover_wins(town, waiter, move, taken | 1 << move)
        for move in spaces(town.reach(mover, taken))
    )


def winning_moves(board):
    duel = duel_on(board, Budget(bool))
    return [move for move in duel.moves() if not mover_wins(duel.streets, *duel.after(move)[-3:])]


@cache
def endgames():
    boards = [b for seed in range(30) for b in game(3, (2, seed % 3), seed)[17:-1]]
    boards += [b for seed in range(4) for b in game(4, (3, 3), seed)[-9:-1]]
    solved = [(board, winning_moves(board)) for board in boards]
    mover_wins.cache_clear()
    assert 100 < sum(bool(wins) for _, wins in solved) < len(solved) - 100
    return solved


def test_a_winning_move_is_found_exactly_when_there_is_one():
    for board, wins in endgames():
        assert duel_on(board, Budget(bool)).win() in (wins or [None]), board


@pytest.mark.parametrize("few_spaces", [0, 48], ids=["fading margins", "steady margins"])
def test_with_work_enough_an_opinion_is_proved_and_right(few_spaces, monkeypatch):
    monkeypatch.setattr(solver, "FEW_SPACES", few_spaces)
    for board, wins in endgames():
        duel = duel_on(board, Budget(bool))
        move, chance, proved = duel.opinion(duel.moves())
        assert (proved, chance) == (True, bool(wins)), board
        assert move in (wins or duel.moves())


def test_a_solver_that_ran_out_of_work_claims_nothing_false_then_or_later():
    unproved = 0
    for board, wins in endgames():
        budget = Budget(bool)
        duel = duel_on(board, budget)
        budget.allow(30)
        _, chance, proved = duel.opinion(duel.moves())
        assert chance == bool(wins) if proved else 0 < chance < 1
        unproved += not proved
        budget.allow(10**9)
        assert duel.win() in (wins or [None]), board
    assert unproved > 50


def test_the_exact_answer_is_never_a_guess():
    budget = Budget(bool)
    budget.allow(200)
    with pytest.raises(Spent):
        duel_on(game(3, (2, 2), 0)[2], budget).win()


def test_the_quickest_win_and_the_longest_defence():
    checked = set()
    for board, ends in duels():
        duel, end = duel_on(board, Budget(bool)), best_end(ends.values())
        if end < 10:
            move, moves = duel.quickest_win() if end % 2 else duel.longest_defence()
            assert (ends[board.streets.names[move]], moves) == (end, (end + 1) // 2)
            checked.add(end)
    assert len(checked) == 9


def test_a_perfect_move_is_the_best_by_brute_force():
    for seed in range(10):
        board = game(3, (3, 3), seed)[-7]
        ends = brute_force(board, range(1, 20))
        move = duel_on(board, Budget(bool)).perfect_move()
        assert ends[board.streets.names[move]] == best_end(ends.values())


@pytest.mark.parametrize("size", [3, 8])
def test_moves_judged_at_once_come_out_as_they_do_singly(size):
    town = streets(size)
    ahead, survey = outlook(town), surveyor(town, 2)
    longest_drive = town.space_named["a2e"], town.space_named["a1s"], 0
    later = [duel_on(board, Budget(bool))[-3:] for board in game(size, (1, 1), 0)[2:-1:3]]
    for mover, waiter, taken in [longest_drive, *later]:
        moves = list(spaces(town.reach(mover, taken)))
        sketches = [survey.sketch([move, waiter], taken | 1 << move) for move in moves]
        singly = [survey.lead(sketch, FULL_SIGHT) for sketch in sketches]
        assert ahead.leads(moves, waiter, ahead.roads(taken)) == singly


def test_a_region_is_all_that_the_move_generator_can_lead_to():
    def region(town, arrow, taken):
        found = set(spaces(town.reach(arrow, taken)))
        while more := {m for space in found for m in spaces(town.reach(space, taken))} - found:
            found |= more
        return found

    apart = 0
    for board, _ in endgames():
        town, (mover, waiter, taken) = board.streets, duel_on(board, Budget(bool))[-3:]
        one, other = region(town, mover, taken), region(town, waiter, taken)
        mine, theirs = outlook(town).regions(mover, waiter, outlook(town).roads(taken))
        counts = [bits.bit_count() for bits in (mine, theirs, mine & theirs)]
        assert counts == [len(one), len(other), len(one & other)]
        apart += not one & other
    assert apart > 20
