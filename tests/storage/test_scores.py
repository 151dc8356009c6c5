"""What counts, how it is marked, and how the table reads."""

from pathlib import Path

import pytest

from retrogames.display.text import width_of
from retrogames.screens.score_tables import score_lines
from retrogames.storage.scores import Result
from tests.storage.playing import (
    HOME,
    Tally,
    edit,
    finish,
    load,
    menu,
    open_file,
    results,
    save_as,
    shelf,
    tally,
)
from tests.tools.race import Race

SCORES = HOME / "scores/tally.json"


def scored():
    return [(each["score"], each["marks"]) for each in results() if each["finished"]]


def table(entries, game=None):
    return [" ".join(text.split()) for text, _ in score_lines(game or Tally(), entries) if text]


def result(score, won=True, name="Ann", moves=5, **more):
    return Result("id", name, "1994-01-01", score, won, moves, **more)


def test_a_playing_has_one_entry_however_it_comes_back(fake_pilot):
    with tally(fake_pilot) as pilot:
        pilot.press("1", "ctrl+s")
        save_as(pilot, "/copy.json")
        pilot.press("w", "u", "y", "u", "9", "w", "ctrl+r", "8", "w")
        pilot.press("alt+p", "l", "home", "enter", "7", "w")
        open_file(pilot, "/copy.json")
    pilot = tally(fake_pilot)
    pilot.press("6", "w")
    assert pilot.match.score == 7
    assert scored() == [(7, ["undo"])]


WAYS = {
    "unaided": ("1 w", []),
    "undo": ("2 u 1 w", ["undo"]),
    "hint": ("h 1 w", ["hint"]),
    "game number": ("ctrl+g 7 enter 1 w", ["seed"]),
    "restart": ("2 alt+g t 1 w", ["repeat"]),
    "restart before the first move": ("alt+g t 1 w", ["repeat"]),
    "play on from a replay": ("2 alt+p l home enter 1 w", ["undo"]),
    "only looking at a replay": ("1 alt+p l home esc w", []),
    "recall on the spot": ("1 ctrl+s ctrl+r w", []),
    "recall after a look ahead": ("1 ctrl+s 2 ctrl+r w", ["undo"]),
    "recall after a hint": ("1 ctrl+s h ctrl+r w", ["hint"]),
    "recall by way of a new game": ("1 ctrl+s h 2 f2 ctrl+r w", ["hint", "undo"]),
    "a look at the same deal in between": ("1 ctrl+s alt+g t h 2 ctrl+r w", ["repeat"]),
    "a look before the first move": ("ctrl+s alt+g t h ctrl+r 1 w", ["repeat"]),
    "recall after Earlier Games was emptied": ("1 ctrl+s h f2 alt+g e d y ctrl+r w", ["hint"]),
    "today's game": ("alt+g d 1 w", []),
    "today's number, typed": ("ctrl+g t o d a y enter 1 w", []),
    "today's game, asked for twice": ("alt+g d 1 alt+g d w", []),
    "today's game, tried again": ("alt+g d 2 alt+g t 1 w", ["repeat"]),
    "today's game, after its demo": ("d ctrl+g t o d a y enter d alt+g d 1 w", ["repeat"]),
    "set down and taken up": ("1 f2 alt+g e enter w", []),
}


@pytest.mark.parametrize(("keys", "marks"), WAYS.values(), ids=WAYS)
def test_marks(fake_pilot, keys, marks):
    tally(fake_pilot).press(*keys.split())
    assert scored() == [(1, marks)]


def test_marks_outlive_the_program_and_are_shown(fake_pilot):
    with tally(fake_pilot) as pilot:
        pilot.press("h", "2", "u", "5")
    pilot = tally(fake_pilot)
    pilot.press("w")
    menu(pilot, "h")
    assert "not ranked" in pilot.screen and "hint, undo" in pilot.screen


def test_demos_do_not_count(fake_pilot):
    pilot = fake_pilot("deadend", seed=1, players="computer,computer", level=1)
    while not pilot.match.over:
        pilot.advance(1)
    assert not (HOME / "scores/deadend.json").exists()


def test_the_winner_is_named_and_dead_end_is_counted_by_size(fake_pilot):
    pilot = fake_pilot("deadend", players="Ann,Bo", size=3)
    finish(pilot)
    winner = pilot.match.players[pilot.match.winner]
    menu(pilot, "h")
    for text in ("Dead End: Match Play, between people", f"1. {winner}", "size 3"):
        assert text in pilot.screen


def test_against_the_computer_dead_end_is_counted_by_level_too(fake_pilot):
    finish(fake_pilot("deadend", seed=1, players="Ann,computer", level=1, size=3))
    (result,) = load(HOME / "scores/deadend.json")["results"]
    assert (result["name"], result["setting"]) == ("Ann", "level 1, size 3")


def test_a_login_name_that_is_not_text_is_still_recorded(fake_pilot, monkeypatch):
    monkeypatch.setenv("LOGNAME", "ann\udcff")
    tally(fake_pilot).press("w")
    assert load(SCORES)["results"][0]["name"] == "ann"


def test_a_stuck_board_of_dice_counts_when_it_is_replaced(fake_pilot):
    pilot = fake_pilot("dice", seed=209)
    pilot.type("89576")
    assert "stuck" in pilot.screen
    pilot.press("n")
    assert [(r["score"], r["won"], r["finished"]) for r in results(game="dice")] == [
        (20, False, False)
    ]


def test_a_later_ending_replaces_the_entry(fake_pilot):
    tally(fake_pilot).press("2", "l", "u", "9", "w")
    assert [(r["score"], r["won"], r["marks"]) for r in results()] == [(11, True, ["undo"])]


def test_leaving_an_undone_game_keeps_its_ending(fake_pilot):
    tally(fake_pilot).press("2", "w", "u", "f2")
    assert [(r["won"], r["marks"]) for r in results()] == [(True, [])]


def test_new_does_not_escape_a_loss(fake_pilot):
    pilot = tally(fake_pilot)
    pilot.press("w", "f2", "w", "f2", "1", "f2", "w")
    assert [each["won"] for each in results()] == [True, True, False, True]
    assert "Streak 1" in pilot.screen


def test_a_game_that_no_person_moved_in_leaves_no_trace(fake_pilot):
    pilot = fake_pilot(Race(), players="computer,Ann")
    for _ in range(3):
        pilot.advance(1)
        assert pilot.match.played == 1
        pilot.press("f2")
    assert results(game="race") == shelf("race") == []
    assert "in progress" not in fake_pilot(games=[Race()]).screen


@pytest.mark.parametrize("says_its_home", [True, False])
def test_a_friends_save_is_marked_and_ones_own_is_not(fake_pilot, says_its_home):
    for name, home in (("theirs", Path("/home/bo")), ("mine", HOME)):
        with tally(fake_pilot, home=home) as pilot:
            pilot.press("3")
            save_as(pilot, f"/{name}.json")
            pilot.press("f2")
        if not says_its_home:
            edit(Path(f"/{name}.json"), home="")
    pilot = tally(fake_pilot)
    for name in ("theirs", "mine"):
        open_file(pilot, f"/{name}.json")
        pilot.press("w")
    assert scored() == [(3, ["imported"]), (3, [])]


def test_an_edited_score_is_marked(fake_pilot):
    with tally(fake_pilot) as pilot:
        pilot.press("3")
    current = HOME / "saves/tally/current.json"
    edit(current, state=load(current)["state"] | {"total": 99999})
    tally(fake_pilot).press("w")
    assert scored() == [(99999, ["edited"])]


def test_an_open_window_of_scores_and_the_desktop_keep_up(fake_pilot):
    pilot = fake_pilot(games=[Tally()], screen=(200, 55))
    pilot.press("enter", "7")
    menu(pilot, "h")
    assert "No finished games" in pilot.screen and "in progress" in pilot.screen
    pilot.app.activate(pilot.app.games["tally"])
    pilot.press("w")
    assert "No finished games" not in pilot.screen and "in progress" not in pilot.screen


def test_the_best_ten_and_of_equals_the_earlier():
    lines = table([*(result(score) for score in range(12)), result(11, name="Bo")])
    assert [line[:9] for line in lines[1:4]] == ["1. Ann 11", "2. Bo 11 ", "3. Ann 10"]
    assert lines[10:12] == ["10. Ann 3 won 1994-01-01", "The last 13 games, oldest first (W: won)"]


def ranked(entries, game):
    return [line.split()[2] for line in table(entries, game) if line.split()[0].endswith(".")]


def test_a_game_left_before_its_first_point_does_not_rank():
    left = [result(0, False, finished=False), result(3, False, finished=False)]
    assert ranked(left, Tally()) == ["3"]
    assert ranked([*left, result(0, False)], Tally()) == ["3", "0"]


def test_in_a_game_that_is_won_or_lost_only_wins_rank():
    golf = Tally()
    golf.low_score_wins = True
    entries = [result(9), result(1, False), result(4), result(20, False)]
    assert ranked(entries, golf) == ["4", "9"]
    assert ranked(entries, Race()) == ["9", "4"]
    assert ranked(entries, Tally()) == ["20", "9", "4", "1"]
    unscored = [result(None, moves=9), result(None, False, moves=1), result(None, moves=7)]
    assert ranked(unscored, Tally()) == ["7", "9"]


def test_marked_games_are_listed_apart_and_count_for_nothing():
    lines = table([result(5), result(99, marks=["hint"]), result(0, False, marks=["undo"])])
    assert lines[1:4] == [
        "1. Ann 5 won 1994-01-01",
        "Played Won Rate Streak Longest Average",
        "Ann 1 1 100% 1 1 5.0",
    ]
    assert lines[5:] == [
        "Ann 0 1994-01-01",
        "marked: undo",
        "Ann 99 won 1994-01-01",
        "marked: hint",
    ]


def test_statistics_and_streaks_by_mode_and_setting():
    games = zip("WWWLWWL", "3334443", range(7), strict=True)
    lines = table(
        [result(n, end == "W", mode="Match", setting=f"size {size}") for end, size, n in games]
        + [result(50, mode="Arcade")]
    )
    assert lines[:2] == ["Tally: Arcade", "1. Ann 50 won 1994-01-01"]
    assert lines[-3:] == [
        "Ann 7 5 71% 0 3 3.0",
        "size 3 4 3 75% 0 3 2.2",
        "size 4 3 2 67% 2 2 4.0",
    ]
    assert "W W W - W W -" in lines


def test_games_between_people_are_apart_and_each_has_their_own_figures(fake_pilot):
    pilot = fake_pilot(Race(), players="Ann,Bo", goal=5)
    pilot.press("2", "3")
    menu(pilot, "h")
    shown = " ".join(pilot.screen.split())
    assert "Race, between people" in shown
    assert "Ann 1 0 0% 0 0" in shown and "Bo 1 1 100% 1 1" in shown


def test_no_score_is_too_large_to_average_or_chart():
    assert table([result(10**400), result(10**400)])[-1].endswith("000.0")


@pytest.mark.parametrize(
    "text",
    ["\x1b[2J\x1b]0;x\x07", "a\nb\tc\0", "山田太郎", "山" * 40, "🎲e\u0301", "\u202eAnn", "\x9b"],
)
def test_what_people_typed_stays_text_and_stays_aligned(text):
    odd = [Result("id", text, "1994-01-01", 777, True, 5, text, text, m) for m in ([], [text])]
    lines = [line for line, _ in score_lines(Tally(), odd)]
    plain = [line for line, _ in score_lines(Tally(), [result(777, setting="s")])]
    assert all(line.isprintable() for line in lines)
    assert [width_of(line) for line in lines[1:6]] == [len(line) for line in plain[1:6]]
