import pytest

from retrogames.contract.colours import brightness
from retrogames.widgets.schemes import SCHEMES
from tests.tools.race import Race


def hundred_games():
    return [type("G", (Race,), {"id": f"g{n}", "title": f"Game {n:02}"})() for n in range(100)]


def test_arrows_and_enter_or_a_double_click_open_a_game_and_leaving_comes_back(fake_pilot):
    pilot = fake_pilot()
    pilot.press("right", "enter")
    assert pilot.app.active.title == "Dead End"
    pilot.press("enter", "x")
    pilot.click("Dice")
    pilot.advance(1)
    pilot.click("Dice")
    assert pilot.app.active.title == "Program Manager"
    pilot.advance(1)
    pilot.double_click("Dice")
    assert pilot.app.active.title == "Dice"


def test_it_shows_which_games_are_in_progress(fake_pilot):
    with fake_pilot("dice", seed=6) as dice:
        dice.press("1")
    pilot = fake_pilot()
    assert pilot.screen.count("in progress") == 1 and "score 4" in pilot.screen


def test_leaving_asks_first(fake_pilot):
    pilot = fake_pilot()
    pilot.press("ctrl+q", "ctrl+q", "esc")
    assert pilot.running and "session" not in pilot.screen
    pilot.press("esc", "x", "enter")
    assert not pilot.running


def test_a_hundred_games_scroll_and_are_found_by_typing(fake_pilot):
    pilot = fake_pilot(games=hundred_games())
    assert "Game 73" not in pilot.screen
    pilot.wheel("Game 01", 14)
    assert "Game 73" in pilot.screen
    pilot.type("game 42")
    pilot.press("enter")
    assert pilot.app.active.title == "Game 42"


def test_the_group_window_minimises_and_maximises(fake_pilot):
    pilot = fake_pilot()
    before, (_, y) = pilot.screen, pilot.find("Games")
    pilot.click((pilot.lines[y].index("▼"), y))
    assert "Read Me" not in pilot.screen
    pilot.press("enter")
    assert pilot.screen == before
    pilot.double_click("Games")
    assert pilot.find("Games")[1] < y


def test_a_still_desktop_has_no_deadline(fake_pilot):
    assert fake_pilot().app.deadline is None


def test_the_control_panel_previews_and_cancel_takes_it_back(fake_pilot):
    pilot = fake_pilot()
    pilot.press("alt+o", "c", "right")
    assert pilot.colours_at((0, 0))[1] == SCHEMES["Hotdog Stand"].desktop
    pilot.press("esc")
    assert pilot.colours_at((0, 0))[1] == SCHEMES["Windows Default"].desktop


def test_settings_are_kept_and_obeyed(fake_pilot):
    with fake_pilot() as first:
        first.press("alt+o", "c", "left", "down", "left", "down", "space", "down", "space", "enter")
    pilot = fake_pilot("deadend", seed=1, players="Ann,Bo")
    assert pilot.app.glyphs == "ascii" and pilot.app.colour_blind
    assert "Who starts?" not in pilot.screen
    pilot.press("enter", "tab", "enter", "enter")
    pilot.advance(3)
    assert (pilot.match.played, pilot.beeps, pilot.app.deadline) == (2, 0, None)


@pytest.mark.parametrize("scheme", SCHEMES)
def test_every_scheme_leaves_every_screen_legible(pilot, scheme):
    with pilot("dice", seed=6) as dice:
        dice.press("1")
    pilot = pilot()
    pilot.app.preferences.change({"scheme": scheme})
    tour = "right alt+o c esc f1 tab c s esc esc h enter esc d enter c 5 enter esc right esc f3 esc"
    for key in [*tour.split(), "ctrl+t", "esc", "ctrl+o", "esc", "alt+space", "n"]:
        pilot.press(key)
        pilot.advance(1)
        frame = pilot.app.draw()
        for chars, styles in zip(frame.chars, frame.styles, strict=True):
            for char, (fg, bg, _) in zip(chars, styles, strict=True):
                if char.isalnum():
                    assert abs(brightness(fg) - brightness(bg)) > 0.24, (key, char, fg, bg)
