import re

import pytest

from retrogames import width_of
from retrogames_deadend import judge
from retrogames_deadend.arcade import STAGES
from retrogames_deadend.colours import BARRIER, BEST
from tests.deadend.driving import (
    at_the_board,
    by_keys,
    by_mouse,
    cursor_name,
    panel_text,
    place_of,
    play,
)

SHUT_IN = "a3e c3n b3n c1e b1e d1s c1s d4w c3w a4n a3n"


@pytest.mark.parametrize(("choose", "size"), [(by_keys, 3), (by_mouse, 3), (by_mouse, 7)])
def test_a_whole_game_against_the_computer(fake_pilot, choose, size):
    pilot = at_the_board(fake_pilot, players="Ann,computer", size=size, level=1)
    while not pilot.match.over:
        if pilot.match.seat == 0:
            choose(pilot, move := pilot.match.moves()[-1])
            assert pilot.match.state.board.paths[0][-1] == move
        pilot.advance(1)
    assert pilot.beeps == 0
    assert f"{pilot.match.players[pilot.match.winner]} wins" in pilot.lines[1]
    pilot.press("esc", "enter")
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


def test_an_illegal_click_beeps_says_why_and_puts_the_cursor_back(fake_pilot):
    pilot = at_the_board(fake_pilot)
    play(pilot, "a3e c3e")
    pilot.press("up")
    assert cursor_name(pilot) == "b3n"
    by_mouse(pilot, "d3n")
    assert (pilot.beeps, cursor_name(pilot), pilot.match.played) == (1, "b3e", 2)
    assert "Bo's arrow at c3e bars the road to d3n." in pilot.lines[-1]


def test_the_cursor_goes_where_the_key_points_and_the_terminals_follows(fake_pilot):
    pilot, visited = at_the_board(fake_pilot), []
    play(pilot, "a3e c3e")
    for key in ("down", "right", "right", "up", "left", "right", "tab", "tab", "shift+tab"):
        pilot.press(key)
        visited.append(cursor_name(pilot))
        assert re.search(rf"\[←?{visited[-1]}→?\]", pilot.screen)
    assert " ".join(visited) == "b3s b3e c3n c3n b3n b3e b3s c3n b3s"


def test_a_lit_lane_can_be_clicked_by_its_name(fake_pilot):
    pilot = at_the_board(fake_pilot)
    play(pilot, "a3e c3e")
    pilot.click("c3s")
    assert pilot.match.last_move == "c3s"


def test_a_click_on_the_cursors_name_plays_its_lane_on_the_largest_board(fake_pilot):
    pilot = at_the_board(fake_pilot, size=8)
    for _ in range(12):
        pilot.press("tab")
        x, y = pilot.app.draw().cursor
        name = cursor_name(pilot)
        pilot.click((x + 2, y))
        assert pilot.match.last_move == name
        pilot.advance(0.3)
    listed = re.search(r"Ways out: ([\w ]*?)(  |$)", pilot.screen, re.MULTILINE)[1].split()
    assert listed and set(listed) <= set(pilot.match.moves())


def test_a_move_is_driven_and_announced_and_no_key_waits_for_it(fake_pilot):
    pilot = at_the_board(fake_pilot)
    play(pilot, "a3e a1e")
    by_mouse(pilot, "d3n")
    row, places = place_of(pilot, "a3e")[1], []
    for _ in range(3):
        pilot.advance(0.06)
        places.append(pilot.lines[row][:52].rindex("►"))
    assert places == sorted(set(places)) and "Ann drove to d3n." in pilot.lines[1]
    pilot.press("enter")
    assert pilot.match.last_move == "b1e"
    pilot.advance(1)
    assert "·━·━" in pilot.lines[row]
    play(pilot, "d2n")
    assert "·━·━" not in pilot.lines[row]


def test_w_marks_each_rivals_ways_out_in_turn(fake_pilot):
    pilot = at_the_board(fake_pilot, players="Ann,Bo,Cy")
    play(pilot, "a3e c1e e4w")
    board = pilot.match.state.board
    for rival in (*board.rivals(), None):
        pilot.press("w")
        places = {name: place_of(pilot, name) for name in board.streets.names}
        ringed = [name for name, (x, y) in places.items() if pilot.lines[y][x] == "○"]
        assert ringed == ([] if rival is None else board.lanes(board.choices(rival)))


def test_the_ending_shows_who_shut_whom_in_beside_the_result(fake_pilot):
    pilot = at_the_board(fake_pilot)
    play(pilot, SHUT_IN)
    pilot.advance(5)
    assert (
        "Bo at a4n is shut in by a3e, a3n and the edge." in pilot.lines[1]
        and "Ann wins!" in pilot.lines[1]
    )
    assert pilot.find("Play Again")[0] > pilot.find("d")[0] and "2 Bo out 5" in panel_text(pilot)
    shown = [pilot.colours_at(place_of(pilot, name))[1] for name in ("a3e", "a3n", "b3n")]
    assert shown == [BARRIER, BARRIER, 0] and pilot.find("OUT")[1] > place_of(pilot, "a3e")[1]


def test_the_panel_tells_computers_apart_and_shows_the_score_to_be_recorded(fake_pilot):
    pilot = at_the_board(fake_pilot, players="Ann,computer,computer", level=1, seed=2)
    assert "Bot Bea" in pilot.screen and "A win adds 80" in panel_text(pilot)
    while not pilot.match.over:
        if pilot.match.seat == 0:
            play(pilot, pilot.match.think(7))
        pilot.advance(1)
    pilot.press("esc")
    match = pilot.match
    assert match.players[1:] == ("Computer", "Computer") and match.score > 80
    assert f"1 Ann won {match.score}" in panel_text(pilot)
    assert f"{match.played} {match.last_move} Ann" in panel_text(pilot)


def test_a_long_name_is_shown_whole_and_nothing_touches_the_edge(fake_pilot):
    pilot = at_the_board(fake_pilot, players="Maximilianette,b,c,d,e,computer", size=8)
    for _ in range(8):
        pilot.press("enter")
        pilot.advance(1)
    assert "1 Maximilianette" in pilot.screen and "…" not in pilot.screen
    assert all(line.endswith(" ") for line in pilot.lines[1:-1])


def test_review_points_out_the_better_move(fake_pilot, monkeypatch):
    pilot = at_the_board(fake_pilot)
    play(pilot, SHUT_IN)
    monkeypatch.setattr(judge, "PROOF_WORK", 200)  # The opening cannot be proved, so give up soon.
    monkeypatch.setattr(judge, "LEVEL", 1)
    pilot.press("v")
    pilot.advance(1)
    best = re.search(r"Best is (\w+)", pilot.lines[1])[1]
    town = [line[:53] for line in pilot.lines[2:19]]
    (place,) = [(line.index(best), y) for y, line in enumerate(town, 2) if best in line]
    assert pilot.colours_at(place)[1] == BEST and "[" not in "".join(town)


def test_f1_on_the_board_opens_at_the_rules(pilot):
    pilot = at_the_board(pilot)
    pilot.press("f1")
    assert "Your first arrow may go" in pilot.screen


def test_while_the_computer_thinks_the_screen_flashes_and_keys_answer(pilot):
    pilot = at_the_board(pilot, players="Ann,computer")
    by_mouse(pilot, "b2e")
    pilot.advance(1)
    pilot.thinking_waits = True
    by_mouse(pilot, pilot.match.moves()[0])
    pilot.advance(0.35)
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
    pilot = at_the_board(pilot, time_limit=10)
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
    pilot = at_the_board(fake_pilot)
    pilot.press("h")
    assert cursor_name(pilot) == pilot.match.think() and pilot.match.history == []


def test_hints_fill_a_solitaire_board_and_it_celebrates(fake_pilot):
    pilot = at_the_board(fake_pilot, mode="solitaire")
    for _ in range(48):
        pilot.press("h", "enter")
    assert "48 of 48 lanes filled" in pilot.screen and pilot.match.winner == 0
    pilot.advance(0.5)
    confetti = pilot.screen
    pilot.advance(0.5)
    assert pilot.screen != confetti


def test_arcade_shows_lives_and_level_and_ends_properly(fake_pilot):
    pilot = at_the_board(fake_pilot, mode="arcade")
    assert f"1 of {len(STAGES)}" in pilot.screen
    lives = []
    while not pilot.match.over:
        lives.append(int(pilot.lines[pilot.find("Lives")[1]].split()[-1]))
        if pilot.match.state.board.over:
            pilot.click("Continue")
        elif pilot.match.seat == 0:
            play(pilot, pilot.match.moves()[0])
        pilot.advance(2.4)
    assert {1, 2, 3} <= set(lives) and "You won" in pilot.screen


def test_the_demo_pauses_steps_speeds_up_and_starts_again(fake_pilot):
    pilot = at_the_board(fake_pilot, mode="demo", level=1)
    first = pilot.match
    pilot.advance(1.5)
    pilot.press("p")
    pilot.advance(10)
    assert first.played == 2
    pilot.press(".")
    pilot.advance(10)
    assert first.played == 3
    pilot.press("p", "+", "+", "+")
    pilot.advance(15)
    assert first.over and pilot.match is not first and pilot.match.demo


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


def test_t_in_the_game_menu_does_not_restart_since_setup_shows_it_too(pilot):
    game = pilot("deadend", players="Ann,Bo")
    game.press("enter")
    begun = game.match.id
    game.press("alt+g", "t")
    assert game.match.id == begun and "Restart" in game.screen


def test_enter_accepts_a_number_that_was_typed_in_setup(pilot):
    game = pilot("deadend", players="Ann,Bo")
    game.press("f3")
    form = game.app.active.overlays[-1]
    while form.focus is not form._fields["size"]:
        game.press("tab")
    game.press("5", "enter")
    assert form.chosen["size"] == 5 and form.focus is not form._fields["size"]
    game.press("up", "enter")
    assert form.chosen["size"] == 6
