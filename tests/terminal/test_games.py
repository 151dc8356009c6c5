"""Each bundled game from its start to its end, beside a twin that says what must be on screen."""

import re

import pytest

from tests.terminal.helpers import DEAD_END, DICE, wait_for_picture


@pytest.mark.parametrize("by", ["keys", "clicks"])
def test_dice(start, pilot, by):
    session, twin = start(DICE), pilot("dice", seed=1)
    wait_for_picture(session, twin)
    buttons = {str(number): twin.find(str(number)) for number in range(1, 10)}
    buttons["roll"] = twin.find("Roll")
    match = twin.match
    while not match.over:
        move = match.moves()[0]
        session.send(move[0]) if by == "keys" else session.click(*buttons[move])
        twin.press(move[0])
    session.wait_for("The game is over")
    session.wait_for(lambda screen: re.search(rf"Score\W+{match.score}\b", screen))


@pytest.mark.parametrize("by", ["keys", "clicks"])
def test_dead_end(start, pilot, by):
    session = start([*DEAD_END, "--players", "Ann,Bo"])
    twin = pilot("deadend", seed=1, players="Ann,Bo")
    session.wait_for("Ann")
    match = twin.match
    twin.advance(5)
    session.send("\t") if by == "keys" else session.click(1, 1)  # This ends the wheel.
    session.wait_for("Ann, place")
    while not match.over:
        twin.press("tab")
        session.send("\t\r") if by == "keys" else session.click(*twin.app.draw().cursor)
        twin.press("enter")
        twin.advance(1)
    session.wait_for(f"{match.played} of 48")
    session.wait_for(f"{match.players[match.winner]} wins")
