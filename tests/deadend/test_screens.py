import pytest

from retrogames import width_of
from retrogames_deadend.arcade import STAGES
from retrogames_deadend.board_view import TAGS, town
from retrogames_deadend.cursor import WAYS, steered


def place_of(pilot, move):
    """Found as a player finds it, from the labels of the avenues and streets."""
    labels = next(y for y, line in enumerate(pilot.lines) if line.split()[:3] == ["a", "b", "c"])
    x = pilot.lines[labels].index(move[0])
    rows = [y for y, line in enumerate(pilot.lines) if "┼" in line]
    y, side_by_side = rows[int(move[1]) - 1], rows[1] - rows[0] == 2
    dx, dy = {"e": (2, 0), "w": (-2, 0), "n": (side_by_side, -1), "s": (-side_by_side, 1)}[move[2]]
    return x + dx, y + dy


def cursor_name(pilot):
    return pilot.lines[1].split()[-1]


def board(fake_pilot, **options):
    pilot = fake_pilot("deadend", **{"seed": 1, "players": "Ann,Bo"} | options)
    pilot.advance(2.4 * (len(pilot.match.players) > 1))
    return pilot


def by_keys(pilot, move):
    for _ in pilot.match.moves():
        if cursor_name(pilot) != move:
            pilot.press("tab")
    pilot.press("enter")


def by_mouse(pilot, move):
    pilot.click(place_of(pilot, move))


@pytest.mark.parametrize(("play", "size"), [(by_keys, 3), (by_mouse, 3), (by_mouse, 7)])
def test_a_whole_game_against_the_computer(fake_pilot, play, size):
    pilot = board(fake_pilot, players="Ann,computer", size=size, level=1)
    while not pilot.match.over:
        if pilot.match.seat == 0:
            play(pilot, move := pilot.match.moves()[-1])
            assert pilot.match.state.board.paths[0][-1] == move
        pilot.advance(0.3)
    assert pilot.beeps == 0
    assert f"{pilot.match.players[pilot.match.winner]} wins" in pilot.lines[1]
    assert any("DEAD END║" in line for line in pilot.lines)
    pilot.press("enter")
    assert "Dead End Setup" in pilot.screen


def test_from_the_title_to_the_board_by_keys(fake_pilot):
    pilot = fake_pilot("deadend")
    assert "Continue" in pilot.screen
    pilot.press("z", *["up"] * 10)
    assert "Type a name" in pilot.lines[-1]
    pilot.type("Zoë")
    pilot.press("enter", "enter", "enter", "space", "enter", "enter")
    pilot.type("测试")
    pilot.press("enter", "down", "enter", "down", "1", "5", "down")
    assert " 5 " in pilot.lines[pilot.find("Board Size")[1]]
    pilot.press("down", "enter")
    state = pilot.match.state
    assert state.players == ("Zoë", "Computer", "Computer", "测试")
    assert (state.colours, state.level, state.time_limit, state.board.size) == (
        (0, 1, 3, 5),
        4,
        15,
        5,
    )
    assert {width_of(line) for line in pilot.lines} == {80}


def test_setup_by_mouse_and_the_size_stops_following_once_set(fake_pilot):
    pilot = fake_pilot("deadend")
    pilot.click("Continue")
    x, y = pilot.find("Board Size")
    pilot.click((x + 19, y))
    for _ in range(3):
        pilot.click("Empty")
    pilot.click("Start")
    assert (len(pilot.match.players), pilot.match.state.board.size) == (5, 4)


def test_setup_with_nobody_says_so_and_stays(fake_pilot):
    pilot = fake_pilot("deadend")
    pilot.press("enter", *["up"] * 10, "delete", "down", "delete", "alt+s")
    assert "players must be 1 to 6 names, not 0" in pilot.screen
    pilot.press("enter")
    assert "Dead End Setup" in pilot.screen


def test_a_key_ends_the_wheel_and_places_nothing(fake_pilot):
    pilot = fake_pilot("deadend", seed=1, players="Ann,Bo")
    assert "Who starts?" in pilot.screen
    pilot.press("enter")
    assert "Ann, place your first arrow" in pilot.screen and pilot.match.history == []


@pytest.mark.parametrize("seed", range(6))
def test_the_wheel_stops_with_the_starter_on_top(fake_pilot, seed):
    pilot = fake_pilot("deadend", seed=seed, players="a,b,c,d,e,f")
    pilot.advance(2)
    x, y = pilot.find("▼▼")
    in_panel = pilot.colours_at(f"{pilot.match.seat + 1} {'abcdef'[pilot.match.seat]}")[0]
    assert pilot.colours_at((x, y + 2))[1] == in_panel


def test_an_illegal_choice_beeps_and_puts_the_cursor_back(fake_pilot):
    pilot = board(fake_pilot)
    for move in ("a3e", "c3e"):
        by_mouse(pilot, move)
    pilot.press("right", "right", "right", "up")
    assert cursor_name(pilot) == "d3n"
    pilot.press("enter")
    assert (pilot.beeps, cursor_name(pilot), pilot.match.played) == (1, "a3e", 2)
    pilot.press("up", "enter")
    assert pilot.match.last_move == "b3n"


def test_the_arrow_keys_reach_every_space(fake_pilot):
    state = board(fake_pilot, size=4).match.state
    reached = [0]
    for space in reached:
        reached += {steered(state.board, space, way) for way in WAYS.values()} - set(reached)
    assert len(reached) == 80


@pytest.mark.parametrize("size", range(3, 9))
@pytest.mark.parametrize("room", [(63, 18), (63, 21), (172, 57)])
def test_no_two_arrows_or_tags_share_a_cell_and_all_fit(size, room):
    plan = town(size, *room)
    cells = [(x, row) for column, row, tag in plan.cells for x in (column, tag)]
    assert len(set(cells)) == len(cells)
    assert all(0 < x < room[0] and 0 < y < room[1] for x, y in cells)


def test_six_players_stay_apart_without_colour(fake_pilot):
    pilot = board(fake_pilot, players="a,b,c,d,e,f", size=8)
    for _ in range(30):
        by_mouse(pilot, pilot.match.think(1))
    counts = [pilot.screen.count(tag) for tag in TAGS]
    assert counts == [len(path) for path in pilot.match.state.board.paths]


def test_while_the_computer_thinks_the_screen_flashes_and_keys_answer(pilot):
    pilot = board(pilot, players="Ann,computer")
    by_mouse(pilot, "b2e")
    pilot.advance(1)
    pilot.thinking_waits = True
    by_mouse(pilot, pilot.match.moves()[0])
    head = place_of(pilot, pilot.match.state.board.paths[1][-1])
    lit = pilot.colours_at(head)
    pilot.advance(0.4)
    assert pilot.colours_at(head) != lit and "Thinking" in pilot.lines[0]
    pilot.press("f1")
    assert "Dead End Help" in pilot.screen
    pilot.press("esc", "u")
    pilot.thinking_waits = False
    pilot.advance(5)
    assert pilot.match.played == 2


def test_the_clock_runs_out_but_not_behind_a_menu_help_or_a_small_window(pilot):
    pilot = board(pilot, time_limit=10)
    pilot.advance(3)
    for pause, resume in (("esc", "esc"), ("f1", "esc"), ("ctrl+p", "ctrl+n"), ("t", "esc")):
        pilot.press(pause)
        pilot.advance(60)
        pilot.press(resume)
    pilot.resize(20, 5)
    pilot.advance(60)
    pilot.resize(80, 24)
    assert "Time 0:07" in pilot.lines[0]
    expected = pilot.match.think(1)
    pilot.advance(7)
    assert f"Time ran out: the computer played {expected} for Ann" in pilot.screen
    assert "Time 0:10" in pilot.lines[0]


def test_a_hint_puts_the_cursor_on_the_computers_choice(fake_pilot):
    pilot = board(fake_pilot)
    pilot.press("h")
    assert cursor_name(pilot) == pilot.match.think() and pilot.match.history == []


def test_hints_fill_a_solitaire_board_and_it_celebrates(fake_pilot):
    pilot = board(fake_pilot, mode="solitaire")
    for _ in range(48):
        pilot.press("h", "enter")
    assert "48 of 48 spaces filled" in pilot.screen and pilot.match.winner == 0
    confetti = pilot.screen
    pilot.advance(0.5)
    assert pilot.screen != confetti


def test_arcade_shows_lives_and_level_and_ends_properly(fake_pilot):
    pilot = board(fake_pilot, mode="arcade")
    assert f"1 of {len(STAGES)}" in pilot.screen
    lives = []
    while not pilot.match.over:
        lives.append(int(pilot.lines[pilot.find("Lives")[1]].split()[-1]))
        if pilot.match.state.board.over:
            pilot.click("Continue")
        elif pilot.match.seat == 0:
            by_mouse(pilot, pilot.match.moves()[0])
        pilot.advance(2.4)
    assert {1, 2, 3} <= set(lives) and "You won" in pilot.screen


def test_the_demo_pauses_steps_speeds_up_and_starts_again(fake_pilot):
    pilot = board(fake_pilot, mode="demo", level=1)
    first = pilot.match
    pilot.advance(1.5)
    pilot.press("p")
    pilot.advance(10)
    assert first.played == 2
    pilot.press(".")
    pilot.advance(10)
    assert first.played == 3
    pilot.press("p", "+", "+", "+")
    pilot.advance(2)
    assert first.over and pilot.match is not first and pilot.match.demo


def test_the_wheel_keeps_its_secret_and_a_refusal_is_shown(pilot):
    game = pilot("deadend", seed=1, players="Ann,Bo")
    assert "Any key skips" in game.lines[-1]
    game.press("enter", "enter", "tab", "enter", "enter")  # The cursor is on Ann's own arrow.
    assert "not a legal move" in game.lines[-1] and game.match.played == 2


def test_the_key_that_ends_a_pause_places_no_arrow(pilot):
    game = pilot("deadend", seed=1, players="Ann,Bo")
    game.press("p", "enter")
    assert game.match.played == 0 and "Paused" not in game.screen


def test_right_crosses_from_the_names_to_the_options(pilot):
    game = pilot("deadend")
    game.press("enter")
    game.click("Computer")
    game.press("right", "7", "alt+s")
    assert game.match.state.level == 7
