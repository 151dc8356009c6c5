"""The autosave, the slot, Save As and Open, and Earlier Games."""

import os
import shutil
from pathlib import Path

import pytest

from retrogames.storage.saves import FINISHED_GAMES_KEPT
from retrogames.testing import Pilot
from retrogames_deadend.arcade import STAGES
from tests.storage.playing import (
    CURRENT,
    HOME,
    Tally,
    contents,
    dice,
    earlier_games,
    finish,
    load,
    menu,
    open_file,
    play,
    position,
    save_as,
    shelf,
    tally,
)


def test_a_game_resumes_with_its_undo_and_redo(fake_pilot):
    first = dice(fake_pilot, 4)
    states = [first.match.state_after(moves) for moves in range(5)]
    first.press("u")
    left = position(first.match)
    first.close()
    second = fake_pilot("dice")
    assert position(second.match) == left
    second.press("y")
    assert second.match.state == states[4]
    second.press("u", "u", "u", "u")
    assert second.match.state == states[0]


@pytest.mark.parametrize("key", ["r", "u"])
def test_a_change_is_on_the_disk_before_it_is_drawn_and_saved_whole_after(fake_pilot, key):
    pilot = dice(fake_pilot, 2)
    pilot.app.handle(key)  # Not yet drawn, and no job has run.
    shutil.copytree(HOME, HOME.with_name("killed"))
    match = pilot.match
    with Pilot("dice", home=HOME.with_name("killed"), games=[match.game]) as after:
        assert (after.match.played, after.match.marks) == (match.played, match.marks)
        assert (after.match.state, after.match.history) == (match.state, match.history)
    assert load(CURRENT)["played"] == 2 != match.played
    pilot.advance(0)
    assert load(CURRENT)["played"] == match.played
    assert CURRENT.with_suffix(".json.bak").read_bytes() == CURRENT.read_bytes()


def test_arcade_resumes_with_its_lives_and_level(fake_pilot):
    first = fake_pilot("deadend", seed=1, mode="arcade")
    first.advance(5)
    while "next" not in first.match.history:
        play(first, 1)
    left = first.match.state
    assert (left.stage, left.lives) in ((2, 3), (1, 2))
    first.close()
    second = fake_pilot("deadend")
    assert second.match.state == left
    assert f"{left.stage} of {len(STAGES)}" in second.screen


def test_the_desktop_shows_only_unfinished_games_as_in_progress(fake_pilot):
    for moves, shown in ((0, False), (2, True), (1000, False)):
        dice(fake_pilot, moves).close()
        assert ("in progress" in fake_pilot().screen) is shown


def test_the_slot_is_apart_from_the_autosave(fake_pilot):
    first = dice(fake_pilot, 2)
    first.press("ctrl+s")
    saved = position(first.match)
    play(first, 2)
    first.close()
    second = fake_pilot("dice")
    assert second.match.played == 4
    second.press("ctrl+r")
    assert position(second.match) == saved
    assert load(CURRENT)["played"] == 2
    assert [game["played"] for game in shelf()] == [4]


def test_dead_ends_save_game_and_recall_game_buttons_use_the_slot(fake_pilot):
    with fake_pilot("deadend", seed=1, players="Ann,Bo") as first:
        play(first, 2)
        saved = position(first.match)
        first.press("f3")
        first.click("Save Game")
        first.press("enter", "esc")
        finish(first)
    second = fake_pilot("deadend")
    second.press("enter")
    second.click("Recall Game")
    assert position(second.match) == saved


def test_an_empty_slot_changes_nothing(fake_pilot, boxes):
    pilot = dice(fake_pilot)
    pilot.press("ctrl+r")
    assert boxes == ["No game has been saved with Save Game."]
    assert pilot.match.played == 3


def test_a_file_can_be_sent_to_a_friend(fake_pilot):
    mine = dice(fake_pilot)
    save_as(mine, "/home/für Bo")
    theirs = fake_pilot("dice", home=Path("/home/bo"))
    open_file(theirs, "/home/für Bo.json")
    assert position(theirs.match) == position(mine.match)
    assert theirs.match.marks == {"seed", "imported"}


def test_save_as_asks_before_it_replaces_a_file(fake_pilot, fs):
    letter = Path(fs.create_file("/letter.txt", contents="Dear Bo").path)
    pilot = dice(fake_pilot)
    save_as(pilot, letter)
    pilot.press("n")
    assert letter.read_text() == "Dear Bo"
    save_as(pilot, letter)
    pilot.press("y")
    assert load(letter)["played"] == 3


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege")
def test_save_as_writes_through_a_link_and_survives_a_loop(pilot, tmp_path, boxes):
    (tmp_path / "link.json").symlink_to("real.json")
    (tmp_path / "loop.json").symlink_to("loop.json")
    player = dice(pilot)
    for name in ("link.json", "loop.json"):
        save_as(player, tmp_path / name)
        player.press("y")
    assert load(tmp_path / "real.json")["played"] == 3
    assert "too many levels of symbolic links" in boxes[-1]


def test_files_that_cannot_be_opened_or_made_are_explained(fake_pilot, boxes):
    fake_pilot("deadend", seed=1).close()
    other = HOME / "saves/deadend/current.json"
    pilot = dice(fake_pilot)
    before = contents(HOME)
    for act, path in ((open_file, "/no.json"), (open_file, other), (save_as, "/no/where.json")):
        act(pilot, path)
        pilot.press("enter")
    assert boxes == [
        "There is no file /no.json.",
        f"{other} cannot be used: it is a save of 'deadend', not of Dice. "
        "It has been left as it is.",
        "The game could not be saved: no such file or directory.",
    ]
    assert contents(HOME) == before


REPLACEMENTS = {
    "New": ["f2"],
    "Restart": ["alt+g", "t"],
    "Game Number": ["ctrl+g", "7", "enter"],
    "Setup": ["f3", "enter"],
}


@pytest.mark.parametrize("keys", REPLACEMENTS.values(), ids=REPLACEMENTS)
def test_a_replaced_game_comes_back_from_earlier_games(fake_pilot, keys):
    pilot = dice(fake_pilot)
    left = position(pilot.match)
    pilot.press(*keys)
    assert pilot.match.played == 0
    assert "Earlier Games" in pilot.screen
    play(pilot, 1)
    earlier_games(pilot)
    assert "1994-01-01  move 3, score" in pilot.screen
    pilot.press("enter")
    assert position(pilot.match) == left
    assert [game["played"] for game in shelf()] == [1]


@pytest.mark.parametrize("given", [{"seed": 2}, {"trial": True}])
def test_a_seed_or_an_option_keeps_the_game_in_progress(fake_pilot, given):
    dice(fake_pilot).close()
    left = load(CURRENT)
    assert fake_pilot("dice", **given).match.played == 0
    assert shelf() == [left]


def test_playing_on_from_a_replay_keeps_both_branches(fake_pilot):
    pilot = tally(fake_pilot)
    pilot.type("123")
    pilot.press("alt+p", "l", "left", "left", "enter", "9")
    earlier_games(pilot)
    pilot.press("enter")
    assert pilot.match.history == ["1", "2", "3"]
    assert [game["moves"] for game in shelf("tally")] == [["1", "9"]]


def test_two_games_with_the_same_moves_do_not_overwrite_each_other(fake_pilot):
    pilot = tally(fake_pilot)
    pilot.type("12")
    save_as(pilot, "/other.json")
    other = Path("/other.json")
    other.write_text(other.read_text().replace('"total": 3', '"total": 50'))
    open_file(pilot, other)
    pilot.press("f2")
    assert sorted(game["state"]["total"] for game in shelf("tally")) == [3, 50]


def test_recalling_the_present_position_shelves_nothing(fake_pilot):
    dice(fake_pilot).press("ctrl+s", "ctrl+r")
    assert shelf() == []


def test_only_finished_games_are_cleared_out(fake_pilot):
    pilot = tally(fake_pilot)
    pilot.press("7", "f2")
    os.utime(next(HOME.rglob("*-unfinished-*")), (0, 0))
    for _ in range(FINISHED_GAMES_KEPT + 2):
        pilot.press("w", "f2")
    kept = sorted(game["moves"] for game in shelf("tally"))
    assert kept == [["7"], *[["w"]] * FINISHED_GAMES_KEPT]


def test_a_demo_leaves_the_game_in_progress_alone(fake_pilot):
    pilot = tally(fake_pilot)
    pilot.press("4")
    before = contents(HOME)
    pilot.press("d")
    pilot.advance(2)
    assert pilot.match.over
    assert contents(HOME) == before
    pilot.press("d")
    assert pilot.match.history == ["4"]


def test_a_game_that_cannot_be_drawn_is_shelved_so_that_a_new_one_opens(fake_pilot):
    class Fragile(Tally):
        def draw(self, state, canvas, view):
            assert state.total != 4

    with tally(fake_pilot) as pilot:
        pilot.press("4")
    tally(fake_pilot, Fragile(), strict=False).close()
    assert tally(fake_pilot, Fragile()).match.played == 0
    assert [game["moves"] for game in shelf("tally")] == [["4"]]


def test_the_files_of_a_missing_plugin_stay_untouched(fake_pilot):
    with tally(fake_pilot) as pilot:
        pilot.press(
            "f3", "tab", "tab", "tab", "tab", "tab", "right", "enter", "w", "f2", "3", "ctrl+s"
        )
    before = contents(HOME / "saves/tally") | contents(HOME / "scores")
    with dice(fake_pilot, 1000) as pilot:
        pilot.press("f3")
        pilot.click("[ ]")
        pilot.click("Start")
        menu(pilot, "h")
    assert before.items() <= contents(HOME).items()
    assert load(HOME / "settings.json")["games"].keys() == {"tally", "dice"}
    assert tally(fake_pilot).match.history == ["3"]
