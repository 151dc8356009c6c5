import pytest

from tests.tools import monkey


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_nonsense_breaks_nothing_and_every_screen_can_be_left(games, seed):
    with monkey.repeatable(seed):
        seen = monkey.run(seed, 700, list(games.values()))
    assert len(seen) >= 4
