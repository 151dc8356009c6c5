"""Each recipe of the guide runs by itself, passes `check`, and does what the guide says."""

import pytest

from retrogames import Colour, Vga
from retrogames.testing import Pilot, check
from tests.tools.race import BLOCKS, SOURCE, games_in, guide, module_of

PEOPLE = "Ann,Bo"


def test_the_first_game_has_at_most_forty_lines():
    assert len(SOURCE.splitlines()) <= 40


@pytest.mark.parametrize("block", range(len(BLOCKS)))
def test_a_recipe_needs_only_the_first_game_and_passes_the_checks(block):
    module = module_of("recipe", SOURCE + BLOCKS[block])
    tests = [test for name, test in vars(module).items() if name.startswith("test_")]
    games = games_in(module)[1:] if block else games_in(module)
    assert tests or games
    for test in tests:
        test()
    assert [problem for game in games for problem in check(game(), 3)] == []


def test_drag_and_drop():
    with Pilot(guide.Dragger(), players=PEOPLE) as pilot:
        home = pilot.find("($)")
        pilot.mouse_down(home)
        pilot.mouse_move((home[0] + 9, home[1] - 2))
        assert pilot.find("($)")[1] == home[1] - 2
        pilot.mouse_up((0, 0))
        assert (pilot.find("($)"), pilot.match.history) == (home, [])
        pilot.drag("($)", "0 of 21")
        pilot.click("($)", "right")
        pilot.click("($)", "middle")
        assert pilot.match.history == ["1", "2", "3"]


def test_the_grid():
    with Pilot(guide.LightsOut(), seed=1) as pilot:
        pilot.click("on")
        pilot.press("end", "pagedown", "space")
        assert len(pilot.match.history) == 2 and pilot.match.history[1] == "2,2"
        assert pilot.colours_at("on")[1] == Colour.YELLOW


def test_artillery():
    with Pilot(guide.Artillery(), seed=1) as pilot:
        pilot.type("99 99")
        pilot.press("enter")
        assert "Type an angle below 90" in pilot.screen and not pilot.match.history
        speed = round((100 * pilot.match.state.target / 0.866) ** 0.5)
        pilot.type(f"30 {speed}")
        pilot.press("enter")
        assert pilot.match.history[0] not in guide.Artillery().moves(None)
        assert pilot.match.winner == 0
        pilot.advance(0.5)
        assert any(Vga.YELLOW in pilot.colours_at((10, y)) for y in range(3, 22))


def test_the_adventure():
    with Pilot(guide.Cave(), seed=1) as pilot:
        for line in ["quit the hunt", *["look"] * 12, "Take  lamp", "go in"]:
            pilot.type(line)
            pilot.press("enter")
        assert "heaped with gold" in pilot.screen and "can't" not in pilot.screen
        pilot.paste("take gold")
        pilot.press("enter")
        assert pilot.match.winner == 0


def test_words():
    with Pilot(guide.Talker(), goal=6) as pilot:
        pilot.press("h")
        assert "Hint: add 2. That leaves 4 to go." in pilot.screen


def test_animation():
    with Pilot(guide.Slider(), goal=5, players=PEOPLE) as pilot:
        pilot.press("2")
        pilot.advance(0.25)
        assert "█" * 10 + "░" * 40 in pilot.screen


def test_the_clock():
    with Pilot(guide.Sprint(), goal=5) as pilot:
        pilot.advance(9)
        pilot.press("2")
        pilot.advance(2.5)
        assert "2 seconds" in pilot.screen
        pilot.press("3")
        assert (pilot.match.score, pilot.beeps) == (3, 1)


def test_menus_and_preferences():
    with Pilot(guide.Fancy(), players=PEOPLE) as pilot:
        pilot.press("m")
        for label in ("Options", "Show Bar"):
            pilot.click(label)
        assert "###" in pilot.screen and pilot.match.history == ["3"]
        for label in ("Game", "Long Race"):
            pilot.click(label)
        assert "0 of 50" in pilot.screen


def test_the_record(tmp_path):
    with Pilot(guide.Campaign(), home=tmp_path, players=PEOPLE) as pilot:
        pilot.type("113")
    with Pilot(guide.Campaign(), home=tmp_path, players=PEOPLE) as pilot:
        assert "0 of 10" in pilot.screen and "Longest race won: 5" in pilot.screen


def test_review():
    with Pilot(guide.Judged(), goal=6, players=PEOPLE) as pilot:
        pilot.type("1113")
        pilot.press("v")
        assert "wins: it leaves fours" in pilot.screen
