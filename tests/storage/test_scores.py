"""What counts, how it is marked, and how the table reads."""

import pytest
from retrogames.storage.standings import standings

from retrogames.display.text import width_of
from retrogames.storage.scores import Result
from tests.storage.playing import HOME, Tally, finish, load, menu, open_file, save_as, tally

SCORES = HOME / "scores/tally.json"


def scored():
    return [(result["score"], result["marks"]) for result in load(SCORES)["results"]]


def table(results, game=None):
    return [" ".join(text.split()) for text, _ in standings(game or Tally(), results) if text]


def result(score, won=True, name="Ann", moves=5, **more):
    return Result("id", name, "1994-01-01", score, won, moves, **more)


def test_a_game_counts_once_however_it_comes_back(fake_pilot):
    with tally(fake_pilot) as pilot:
        pilot.press("1", "ctrl+s")
        save_as(pilot, "/copy.json")
        pilot.press("w", "u", "y", "u", "9", "w", "ctrl+r", "8", "w")
        pilot.press("alt+p", "l", "home", "enter", "7", "w")
        open_file(pilot, "/copy.json")
    pilot = tally(fake_pilot)
    pilot.press("6", "w")
    assert pilot.match.score == 7
    assert scored() == [(1, [])]


WAYS = {
    "unaided": ("1 w", []),
    "undo": ("2 u 1 w", ["undo"]),
    "hint": ("h 1 w", ["hint"]),
    "game number": ("ctrl+g 7 enter 1 w", ["seed"]),
    "restart": ("2 alt+g t 1 w", ["seed"]),
    "play on from a replay": ("2 alt+p l home enter 1 w", ["undo"]),
    "only looking at a replay": ("1 alt+p l home esc w", []),
    "recall on the spot": ("1 ctrl+s ctrl+r w", []),
    "recall after a look ahead": ("1 ctrl+s 2 ctrl+r w", ["undo"]),
    "recall after a hint": ("1 ctrl+s h ctrl+r w", ["hint"]),
    "recall by way of a new game": ("1 ctrl+s h 2 f2 ctrl+r w", ["hint", "undo"]),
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
    assert "5   1994-01-01  hint, undo" in pilot.screen


def test_demos_do_not_count(fake_pilot):
    pilot = fake_pilot("deadend", seed=1, players="computer,computer", level=1)
    while not pilot.match.over:
        pilot.advance(1)
    assert not (HOME / "scores/deadend.json").exists()


def test_the_winner_is_named_and_dead_end_is_counted_by_size(fake_pilot):
    pilot = fake_pilot("deadend", seed=1, players="Ann,Bo", size=3)
    finish(pilot)
    winner = pilot.match.players[pilot.match.winner]
    menu(pilot, "h")
    for text in ("Dead End: Match Play", f"1. {winner}", "Size 3"):
        assert text in pilot.screen


def test_against_the_computer_dead_end_is_counted_by_level_too(fake_pilot):
    finish(fake_pilot("deadend", seed=1, players="Ann,computer", level=1, size=3))
    (result,) = load(HOME / "scores/deadend.json")["results"]
    assert (result["name"], result["setting"]) == ("Ann", "level 1, size 3")


def test_a_login_name_that_is_not_text_is_still_recorded(fake_pilot, monkeypatch):
    monkeypatch.setenv("LOGNAME", "ann\udcff")
    tally(fake_pilot).press("w")
    assert load(SCORES)["results"][0]["name"] == "ann"


def test_the_best_ten_and_of_equals_the_earlier():
    lines = table([*(result(score) for score in range(12)), result(11, name="Bo")])
    assert lines[1:4] == ["1. Ann 11 1994-01-01", "2. Bo 11 1994-01-01", "3. Ann 10 1994-01-01"]
    assert lines[10:12] == ["10. Ann 3 1994-01-01", "Played Won Streak Longest Average"]


def test_where_low_scores_win_or_there_are_none_only_wins_rank():
    golf = Tally()
    golf.low_score_wins = True
    assert table([result(9), result(1, False), result(4)], golf)[1:4] == [
        "1. Ann 4 1994-01-01",
        "2. Ann 9 1994-01-01",
        "Played Won Streak Longest Average",
    ]
    lines = table([result(None, moves=9), result(None, False, moves=1), result(None, moves=7)])
    assert (lines[1], lines[-1]) == ("1. Ann 7 moves 1994-01-01", "All games 3 2 1 1 -")


def test_statistics_and_streaks_by_mode_and_setting():
    games = zip("WWWLWWL", "3334443", range(7), strict=True)
    lines = table(
        [result(n, end == "W", mode="Match", setting=f"size {size}") for end, size, n in games]
        + [result(50, mode="Arcade")]
    )
    assert lines[:2] == ["Tally: Arcade", "1. Ann 50 1994-01-01"]
    assert lines[-3:] == ["All games 7 5 0 3 3.0", "Size 3 4 3 0 3 2.2", "Size 4 3 2 2 2 4.0"]


def test_no_score_is_too_large_to_average():
    assert table([result(10**400)])[-1].endswith("000.0")


@pytest.mark.parametrize(
    "text",
    ["\x1b[2J\x1b]0;x\x07", "a\nb\tc\0", "山田太郎", "山" * 40, "🎲e\u0301", "\u202eAnn", "\x9b"],
)
def test_what_people_typed_stays_text_and_stays_aligned(text):
    odd = Result("id", text, text, 777, True, 5, text, text, ["undo", text])
    lines = [line for line, _ in standings(Tally(), [odd])]
    plain = [line for line, _ in standings(Tally(), [result(777, setting="s", marks=["undo"])])]
    assert all(line.isprintable() for line in lines)
    assert width_of(lines[1].split("undo")[0]) == plain[1].index("undo")
    assert width_of(lines[5]) == len(plain[5])
