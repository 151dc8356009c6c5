"""The frozen files in saves/, put where the program keeps them, still mean what they meant."""

from pathlib import Path

import pytest

from retrogames.storage import files
from retrogames_freecell import FreeCell
from retrogames_minesweeper import Minesweeper
from tests.storage.playing import (
    CURRENT,
    HOME,
    SETTINGS,
    SLOT,
    earlier_games,
    menu,
    open_file,
    play,
)

FOLDER = Path(__file__).parents[2] / "saves"
SAMPLES = {f"{path.parent.name}/{path.stem}": path.read_bytes() for path in FOLDER.glob("*/*")}
DEAD_END = HOME / "saves/deadend/current.json"


@pytest.fixture
def put(fs, boxes):
    yield lambda name, path: fs.create_file(path, contents=SAMPLES[name])
    assert boxes == []


def dice_state(match):
    state = match.state
    return sorted(state.numbers), state.dice, state.rolls, state.score


def test_every_format_has_samples_and_every_sample_has_a_test():
    assert {name.split("/")[0] for name in SAMPLES} == {str(n + 1) for n in range(files.FORMAT)}
    source = Path(__file__).read_text(encoding="utf-8")
    assert [name for name in SAMPLES if f'put("{name}"' not in source] == []


def test_the_dice_autosave(fake_pilot, put):
    put("1/dice-autosave", CURRENT)
    assert "in progress" in fake_pilot().screen
    pilot = fake_pilot("dice")
    assert (pilot.match.seed, pilot.match.marks) == (6, {"seed", "undo"})
    assert dice_state(pilot.match) == ([5, 6], (2, 4), 6, 22)
    pilot.press("y")
    assert pilot.match.score == 28
    pilot.press(*"uuuuu")
    assert dice_state(pilot.match) == ([3, 4, 5, 6, 7, 8], (4, 6), 6, 10)


def test_the_slot(fake_pilot, put):
    put("1/dice-slot", SLOT)
    pilot = fake_pilot("dice")
    pilot.press("ctrl+r")
    assert dice_state(pilot.match) == ([3, 4, 5, 6, 7, 8], (4, 6), 6, 10)


def test_a_file_from_save_as(fake_pilot, put):
    put("1/dice-sent", "/sent.json")
    pilot = fake_pilot("dice")
    open_file(pilot, "/sent.json")
    assert dice_state(pilot.match) == ([4, 5, 6, 8], (2, 1), 5, 16)
    assert (pilot.match.history, pilot.match.earliest) == (["1", "2", "3", "roll"], 0)


def test_a_save_that_outlived_a_change_of_rules(fake_pilot, put):
    put("1/dice-rules-changed", CURRENT)
    pilot = fake_pilot("dice")
    assert dice_state(pilot.match) == ([5], (2, 5), 5, 56)
    pilot.press(*"uuu")
    assert (pilot.match.played, pilot.match.score, pilot.beeps) == (6, 50, 1)


def test_an_earlier_game(fake_pilot, put):
    put("1/dice-finished", HOME / "saves/dice/earlier/finished-4e62b139b2446a10-00000000.json")
    pilot = fake_pilot("dice")
    earlier_games(pilot)
    assert "1994-01-01  move 13, score 17, finished" in pilot.screen
    pilot.press("enter")
    assert (pilot.match.over, pilot.match.score, pilot.match.earliest) == (True, 17, 0)


def test_a_dead_end_match(fake_pilot, put):
    put("1/deadend-match", DEAD_END)
    pilot = fake_pilot("deadend")
    match, state = pilot.match, pilot.match.state
    assert (match.players, match.seat, state.level) == (("Zoë", "Bo", "Computer"), 0, 2)
    assert state.board.paths == (("a1s", "a2e"), ("a1e", "b1e", "c1e"), ("a3e", "b3e", "c3s"))
    pilot.press("u")
    assert (match.played, match.seat, state.board.size) == (6, 1, 4)


def test_arcade(fake_pilot, put):
    """Its undo lasts only while the ladder is the one it was played on, so that is not checked."""
    put("1/deadend-arcade", DEAD_END)
    pilot = fake_pilot("deadend")
    state = pilot.match.state
    assert (state.stage, state.lives, state.level, state.time_limit) == (2, 2, 1, 58)
    assert state.board.paths == (("a1e", "b1e"), ("b3n", "b2e"))
    play(pilot, 1)
    pilot.press("u")
    assert (pilot.match.played, pilot.match.state) == (55, state)


def test_solitaire(fake_pilot, put):
    put("1/deadend-solitaire", DEAD_END)
    pilot = fake_pilot("deadend")
    assert pilot.match.state.board.paths == (("a1e", "b1e", "c1e", "d1s"),)
    pilot.press("y")
    assert pilot.match.last_move == "d2s"
    pilot.press(*"uuuu")
    assert pilot.match.state.board.paths == (("a1e",),)


def high_scores(pilot):
    menu(pilot, "h")
    return " ".join(pilot.screen.split())


def test_dices_scores(fake_pilot, put):
    put("1/dice-scores", HOME / "scores/dice.json")
    shown = high_scores(fake_pilot("dice"))
    assert "Zoë 19 1994-01-01" in shown and "hint, seed, undo" in shown
    assert "Zoë 17 1994-01-01" in shown


def test_dead_ends_scores(fake_pilot, put):
    put("1/deadend-scores", HOME / "scores/deadend.json")
    shown = high_scores(fake_pilot("deadend", seed=1, players="Ann,Bo"))
    for text in ("Bo 9 won size 3 1994-01-01", "level 3, size 3 1 0 0% 0 0 12.0", ": Solitaire"):
        assert text in shown


def test_settings(fake_pilot, put):
    put("1/settings", SETTINGS)
    app = fake_pilot().app
    assert {"name": "Zoë", "sound": False, "glyphs": "box"}.items() <= app.preferences.kept.items()
    pilot = fake_pilot("deadend")
    pilot.press("enter", "enter")
    assert pilot.match.players == ("Zoë", "Computer")


def test_settings_with_a_games_preferences(fake_pilot, put):
    put("1/settings-preferences", SETTINGS)
    pilot = fake_pilot(Minesweeper())
    pilot.press("f", "f")  # With marks, the second would leave a question mark.
    assert pilot.match.state.seen == "#" * 256


def test_a_puzzle_and_its_ledger(fake_pilot, put):
    put("1/deadend-puzzle", DEAD_END)
    put("1/deadend-ledger", DEAD_END.with_name("ledger.json"))
    pilot = fake_pilot("deadend")
    assert "Puzzle 2" in pilot.screen and "imported" not in pilot.match.marks
    pilot.press("f2")
    assert "Puzzle 2" in pilot.screen


def test_a_move_whose_time_is_partly_used(fake_pilot, put):
    put("1/deadend-timed", DEAD_END)
    pilot = fake_pilot("deadend")
    assert pilot.match.history == ["b2e", "b2n"] and "Time 0:18" in pilot.screen


def test_scores_between_people(fake_pilot, put):
    put("1/deadend-scores-people", HOME / "scores/deadend.json")
    shown = high_scores(fake_pilot("deadend", seed=1, players="Ann,Bo"))
    for text in ("between people", "1. Ann 15 won", "Ann 2 1 50%", "Bo 2 0 0%"):
        assert text in shown


def test_a_timed_game_and_its_journal(fake_pilot, put):
    put("1/minesweeper-autosave", HOME / "saves/classic-minesweeper/current.json")
    put("1/minesweeper-journal", HOME / "saves/classic-minesweeper/current.journal")
    match = fake_pilot(Minesweeper()).match
    assert (match.played, match.last_move, match.elapsed, match.earliest) == (12, "j3", 3.0, 0)


def test_undos_and_a_move_in_a_journal(fake_pilot, put):
    put("1/dice-autosave", CURRENT)
    put("1/dice-journal", CURRENT.with_suffix(".journal"))
    match = fake_pilot("dice").match
    assert (match.played, match.history[4:], match.marks) == (5, ["roll"], {"seed", "undo"})
    assert dice_state(match) == ([4, 5, 6, 8], (6, 6), 6, 16)


def test_freecell(fake_pilot, put):
    put("1/freecell-autosave", HOME / "saves/classic-freecell/current.json")
    pilot = fake_pilot(FreeCell())
    assert pilot.match.state.cells == ("3D", "8C", "", "")
    pilot.press(*"uuu")
    assert pilot.match.state.columns[5] == ("7H", "QC", "AS", "AC", "2C", "3D")
