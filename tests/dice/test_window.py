import pytest

from retrogames import __version__
from retrogames.headless import start
from retrogames_dice import Dice


def best_game(seed):
    match = start(Dice(), seed=seed)
    while not match.over:
        match.play(match.think())
    return match


def number_button(pilot, number):
    y = next(y for y, line in enumerate(pilot.lines) if "Game  Play" in line) + 3
    return pilot.lines[y].index(number), y


@pytest.mark.parametrize("by_mouse", [False, True])
def test_a_whole_game_without_ever_waiting_for_the_dice(fake_pilot, by_mouse):
    expected, pilot = best_game(27), fake_pilot("dice", seed=27)
    places = {move: number_button(pilot, move) for move in "123456789"} | {"roll": "Roll"}
    for move in expected.history:
        if by_mouse:
            pilot.click(places[move])
        else:
            pilot.press(move[0])
    assert pilot.match.state == expected.state and pilot.beeps == 0
    assert "The game is over" in pilot.lines[-3]
    pilot.press("r")
    assert "Choose New" in pilot.screen
    pilot.click("OK")
    pilot.click("New")
    assert (pilot.match.score, pilot.match.over) == (0, False)


def test_a_wrong_button_gets_a_message_that_enter_clears(fake_pilot):
    pilot = fake_pilot("dice", seed=6)
    pilot.advance(1)
    before = pilot.screen
    pilot.press("5")
    assert "Check your arithmetic: 6 + 4 = 10" in pilot.screen
    pilot.press("1", "enter")
    assert pilot.screen == before


def test_about_and_exit_with_caps_lock_on(fake_pilot):
    pilot = fake_pilot()
    pilot.press("enter", "A")
    assert "Warrensoft" in pilot.screen and __version__ in pilot.screen
    pilot.press("enter", "E")
    assert [window.title for window in pilot.app.windows] == ["Program Manager"]


def test_only_one_copy_runs(pilot):
    first, second, third = pilot("dice"), pilot(), pilot("dice")
    second.press("enter")
    assert "Dice is already running" in second.screen and "already running" in third.screen
    third.press("enter")
    assert not third.running
    first.press("e")
    second.press("enter", "enter")
    assert second.app.active.title == "Dice"


def test_a_key_holds_its_button_down_for_a_moment(fake_pilot):
    pilot = fake_pilot("dice", seed=6)
    up = pilot.find("Roll")
    pilot.press("r")
    assert pilot.find("Roll") == (up[0] + 1, up[1])
    pilot.advance(1)
    assert pilot.find("Roll") == up and pilot.app.deadline is None


def test_hint_coach_and_review(pilot):
    pilot = pilot("dice", seed=1)
    pilot.press("h")
    assert "Hint: take 7." in pilot.screen and pilot.match.history == []
    pilot.press("c")
    assert "69.20" in pilot.screen and "62.69" in pilot.screen
    pilot.press("3")
    while not pilot.match.over:
        pilot.press(pilot.match.think()[0])
    pilot.advance(2)
    assert "play -4" in pilot.screen
    pilot.press("v")
    assert "4.31 points" in pilot.screen
    assert pilot.match.marks == {"seed", "hint"}


def test_the_demo_gives_the_game_back(pilot):
    pilot = pilot("dice", seed=6)
    pilot.press("1", "d")
    pilot.advance(3)
    assert pilot.match.demo and pilot.match.played >= 2
    pilot.press("d")
    assert (pilot.match.seed, pilot.match.history) == (6, ["1"])


def test_the_arrows_and_enter_reach_every_button(pilot):
    dice = pilot("dice", seed=6)
    move = dice.match.think()
    dice.press(*["right"] * int(move), "enter")
    assert dice.match.history == [move]
    dice.press("h", "enter")
    assert dice.match.played == 2
    dice.press("left", "enter")  # The focus went with its button; from nowhere, Left is Exit.
    assert not dice.running


def test_a_passing_notice_gives_the_status_line_back(pilot):
    dice = pilot("dice", seed=6)
    dice.press("r", "n")
    assert "Earlier Games" in dice.screen
    dice.advance(4)
    assert dice.match.status.message[:40] in dice.screen
    assert dice.app.deadline is None


def test_the_pointer_slides_along_the_reviews_chart(pilot):
    pilot = pilot("dice", seed=6)
    while not pilot.match.over:
        pilot.press(pilot.match.moves()[0][0])
    pilot.advance(2)
    pilot.press("v")
    x, y = pilot.find("████")
    replay = pilot.app.active.midend.helps.replay.match
    pilot.mouse_down((x - 2, y))  # `find` gives the middle.
    assert replay.played == 0
    pilot.mouse_move((x + 3, y))
    assert replay.played == 5
