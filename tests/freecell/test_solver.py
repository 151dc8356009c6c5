import pytest

from retrogames import Chance, NoHint
from retrogames.headless import start
from retrogames_freecell import FreeCell
from retrogames_freecell.rules import deal
from retrogames_freecell.solver import solve

GAME = FreeCell()


def follow_hints(match):
    seen = set()
    while not match.over:
        assert match.state.position not in seen
        seen.add(match.state.position)
        match.play(match.think())


@pytest.mark.parametrize("number", [1, 3, 4])
def test_hints_alone_win_in_as_many_moves_as_they_promise(number):
    match = start("freecell", seed=number)
    promise = GAME.hint_in_words(match.state, match.think())
    follow_hints(match)
    assert match.winner == 0 and promise == f"Wins in {match.score} moves."


def test_hints_find_a_new_way_after_the_player_leaves_theirs():
    match = start("freecell", seed=5)
    for _ in range(3):
        match.play(match.think())
    hint = match.think()
    match.play(next(move for move in match.moves() if move != hint))
    follow_hints(match)
    assert match.winner == 0


def test_a_lost_position_is_proved_so():
    match = start("freecell", seed=11982)
    for _ in range(3):
        match.play(match.moves()[-1])
    with pytest.raises(NoHint, match="This is lost"):
        match.think()
    verdict = GAME.judge_position(match.state, Chance(), lambda: False)
    assert (verdict.chances, verdict.proved) == ((0,), True)


def test_a_search_that_runs_out_claims_nothing():
    with pytest.raises(NoHint, match="No win was found"):
        start("freecell", seed=11982).think(level=1)


def test_a_cancelled_search_stops_and_claims_nothing():
    assert solve(deal(11982), 10**6, lambda: True) == ([], False, 1)


def test_review_knows_a_won_position():
    verdict = GAME.judge_position(deal(1), Chance(), lambda: False)
    assert verdict.chances == (1,) and GAME.accepts_move(deal(1), verdict.best)
