from functools import partial

import pytest

from retrogames.contract.colours import brightness
from retrogames.screens.manager.window import Entry, ProgramManager, Programs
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


@pytest.mark.parametrize(
    ("title", "summary", "status"),
    [
        ("Short", "A race.", "A race."),
        ("Short", "", "Short"),
        ("The Long Race Home", "A race.", "The Long Race Home: A race."),
    ],
)
def test_the_status_line_names_a_game_that_the_icon_does_not(fake_pilot, title, summary, status):
    pilot = fake_pilot(games=[type("G", (Race,), {"title": title, "summary": summary})()])
    assert pilot.app.active.status() == status and status in pilot.screen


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


def test_a_group_minimises_and_maximises(fake_pilot):
    pilot = fake_pilot()
    before, (_, y) = pilot.screen, pilot.find("Games")
    pilot.click((pilot.lines[y].index("▼"), y))
    assert "Dead End" not in pilot.screen and "Read Me" in pilot.screen
    pilot.press("enter")
    assert pilot.screen == before
    pilot.double_click("Games")
    assert "Dead End" in pilot.screen and "Read Me" not in pilot.screen
    pilot.press("alt+w", "r")
    assert pilot.screen == before


def chosen(pilot):
    """The label on which the terminal's cursor rests."""
    x, y = pilot.app.draw().cursor
    return pilot.lines[y][x:].split("  ")[0].strip(" *▏")


@pytest.fixture
def four(games):
    classics = [
        type("G", (Race,), {"id": title.lower(), "title": title, "icon_group": "Classics"})()
        for title in ("Cards", "Mines")
    ]
    return [games["deadend"], games["dice"], *classics]


@pytest.mark.parametrize("screen", [(80, 24), (100, 30), (160, 48), (200, 55)])
def test_four_games_and_the_programs_are_all_on_view(fake_pilot, four, screen):
    pilot = fake_pilot(games=four, screen=screen)
    labels = "Dice", "Dead End", "Cards", "Mines", "High Scores", "Control Panel", "Read Me"
    places = [pilot.find(label)[::-1] for label in labels]
    assert places == sorted(places) and chosen(pilot) == "Dice"
    assert pilot.app.active.rect[2] > 0.7 * screen[0] and "░" not in pilot.screen


def test_keys_move_between_groups(fake_pilot, four):
    pilot, visited = fake_pilot(games=four), []
    for key in ("down", "down", "right", "tab", "tab", "left", "shift+tab", "end", "up", "в"):
        pilot.press(key)
        visited.append(chosen(pilot))
    assert ", ".join(visited) == (
        "High Scores, High Scores, Control Panel, Dice, Cards, Dead End, High Scores, Read Me, "
        "Mines, Dice"
    )


def test_it_marks_todays_games_until_they_are_played(fake_pilot, four):
    pilot, played = fake_pilot(), set()
    entries = [
        Entry(game, str, str, lambda game=game: game not in played, partial(played.add, game))
        for game in four[:2]
    ]
    programs = Programs(*[str] * len(Programs._fields))
    pilot.app.activate(ProgramManager(pilot.app, entries, programs, pilot.app.preferences, str))
    pilot.app.remove(pilot.app.windows[0])
    assert "Dice *" in pilot.screen
    pilot.press("ctrl+d")
    assert "Dice *" not in pilot.screen and "Dead End *" in pilot.screen
    pilot.press("right", "alt+f", "t", "right", "ctrl+d")
    assert "*" not in pilot.screen and pilot.beeps == 1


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
    assert pilot.app.glyphs == "ascii" and pilot.app.preferences.colour_blind
    assert "Who starts?" not in pilot.screen
    pilot.press("enter", "tab", "enter", "y")  # There is nothing to redo.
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
