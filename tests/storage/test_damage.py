"""Files that are damaged, and files that have only been through another editor."""

import json
from pathlib import Path

import pytest

from tests.storage.playing import (
    CURRENT,
    SCORES,
    SETTINGS,
    SLOT,
    dice,
    earlier_games,
    edit,
    finish,
    load,
    menu,
    open_file,
    play,
    position,
)


def with_fields(**changes):
    return lambda good: json.dumps(json.loads(good) | changes).encode()


def with_state(**changes):
    return lambda good: with_fields(state=json.loads(good)["state"] | changes)(good)


def nested(depth):
    return lambda good: b'{"x": ' + b"[" * depth + b"]" * depth + b"," + good[1:]


ANY_FILE = {
    "empty": (lambda _: b"", "it is empty"),
    "cut": (lambda good: good[: len(good) // 2], "cut short"),
    "zeroed": (lambda good: bytes(len(good)), "not JSON"),
    "not text": (lambda good: good.replace(b"kind", b"k\xffnd"), "can't decode"),
    "half a character": (with_fields(note="\ud800"), "not JSON"),
    "not a number": (with_fields(note=float("nan")), "not JSON"),
    "an endless number": (lambda good: b'{"x": 1e999,' + good[1:], "out of range"),
    "a format in quotes": (with_fields(format="1"), "`format` must be a whole number"),
    "a list": (lambda _: b"[1]", "not a Retrogames"),
    "another kind": (with_fields(kind="recipe"), "`kind` must be"),
    "newer format": (with_fields(format=2), "newer Retrogames (format 2)"),
    "far too deep": (nested(100_000), "nested too deeply"),
    "too large": (lambda good: good.ljust((32 << 20) + 1), "larger than the limit of 32 MB"),
}
SAVES = ANY_FILE | {
    "wrong type": (with_fields(moves="roll"), "`$.moves`"),
    "wrong type in the state": (with_state(rolls="four"), "`$.rolls`"),
    "a die of seven": (with_state(dice=[7, 1]), "impossible game"),
    "an endless score": (with_state(score=10**400), "impossible game"),
    "more played than moves": (with_fields(played=99), "impossible game"),
    "a bad option": (with_fields(options={"trial": "maybe"}), "trial must be"),
    "an id that is a path": (with_fields(id="../../../../away"), "`$.id`"),
    "newer state": (with_fields(version=2), "newer Dice (state version 2)"),
}
RESULTS = ANY_FILE | {
    "wrong type": (with_fields(results=[{"id": 1}]), "wrong type"),
    "impossible": (lambda good: good.replace(b'"moves": ', b'"moves": -'), ">= 0"),
}
# In a field that nothing reads, these do no harm until the file is next changed.
UNNOTICED = ("half a character", "not a number", "an endless number")
CHOICES = {name: case for name, case in ANY_FILE.items() if name not in UNNOTICED} | {
    "wrong type": (with_fields(games=[]), "must be objects"),
    "impossible": (with_fields(desktop={"glyphs": "runes"}), "glyphs must be one of"),
}


def each_of(damages):
    return pytest.mark.parametrize(("damage", "cause"), damages.values(), ids=damages)


def spoil(path, damage):
    path.write_bytes(bad := damage(path.read_bytes()))
    return bad


def assert_named_and_kept(path, bad, cause, boxes):
    (message,) = boxes
    assert message.startswith(f"{path} cannot be used: ")
    assert cause in message
    assert f"kept as {path.name}.damaged-1." in message
    assert Path(f"{path}.damaged-1").read_bytes() == bad


@each_of(SAVES)
def test_a_damaged_autosave_offers_the_previous_one(fake_pilot, boxes, damage, cause):
    with dice(fake_pilot, 2) as first:
        left = position(first.match)
    bad = spoil(CURRENT, damage)
    fake_pilot().close()  # The desktop reads it too, to see what is in progress.
    pilot = fake_pilot("dice")
    assert "Yes" in pilot.screen
    pilot.press("y")
    assert position(pilot.match) == left
    play(pilot, 1)
    assert load(CURRENT)["played"] == 3
    assert_named_and_kept(CURRENT, bad, cause, boxes)


@each_of(RESULTS)
def test_damaged_scores_fall_back_on_the_previous_ones(fake_pilot, boxes, damage, cause):
    pilot = dice(fake_pilot, 1000)
    (result,) = load(SCORES)["results"]
    bad = spoil(SCORES, damage)
    menu(pilot, "h")
    assert_named_and_kept(SCORES, bad, cause, boxes)
    assert boxes[0].endswith("The previous good copy is in use.")
    assert load(SCORES)["results"] == [result]


@each_of(CHOICES)
def test_damaged_settings_fall_back_on_the_previous_ones(fake_pilot, boxes, damage, cause):
    fake_pilot().press("alt+o", "s")
    bad = spoil(SETTINGS, damage)
    pilot = fake_pilot()
    assert_named_and_kept(SETTINGS, bad, cause, boxes)
    assert pilot.app.preferences["sound"] is False


def test_the_previous_save_is_kept_even_if_it_is_declined(fake_pilot):
    dice(fake_pilot).close()
    CURRENT.write_text("")
    pilot = fake_pilot("dice")
    pilot.press("n")
    assert pilot.match.played == 0
    earlier_games(pilot)
    assert "move 3" in pilot.screen


def test_with_no_good_copy_both_are_kept_and_a_new_game_starts(fake_pilot, boxes):
    dice(fake_pilot).close()
    backup = Path(f"{CURRENT}.bak")
    bad, worse = spoil(CURRENT, with_fields(format=2)), spoil(backup, with_fields(format=3))
    assert fake_pilot("dice").match.played == 0
    assert_named_and_kept(CURRENT, bad, "newer", boxes)
    assert Path(f"{backup}.damaged-1").read_bytes() == worse


def test_one_damaged_file_never_replaces_another(fake_pilot):
    dice(fake_pilot).close()
    for text in ("first", "second"):
        CURRENT.write_text(text)
        fake_pilot("dice").close()
    assert [Path(f"{CURRENT}.damaged-{n}").read_text() for n in (1, 2)] == ["first", "second"]


def test_a_folder_in_the_place_of_a_save_is_moved_aside(pilot, tmp_path, boxes):
    dice(pilot).close()
    current = tmp_path / "saves/dice/current.json"
    current.unlink()
    (current / "notes").mkdir(parents=True)
    assert pilot("dice").match.played == 3
    assert "it is not a file" in boxes[0]
    assert Path(f"{current}.damaged-1/notes").is_dir()


def test_a_damaged_slot_offers_the_previous_one(fake_pilot, boxes):
    pilot = dice(fake_pilot, 2)
    pilot.press("ctrl+s")
    play(pilot, 1)
    bad = spoil(SLOT, lambda good: good[:-9])
    pilot.press("ctrl+r", "y")
    assert pilot.match.played == 2
    assert_named_and_kept(SLOT, bad, "cut short", boxes)


def test_saving_and_scoring_do_not_overwrite_a_damaged_file(fake_pilot, fs):
    for path in (SLOT, SCORES):
        fs.create_file(path, contents="precious")
    pilot = fake_pilot("dice", seed=1)
    pilot.press("enter")
    play(pilot, 3)
    pilot.press("ctrl+s", "enter")
    finish(pilot)
    assert (load(SLOT)["played"], len(load(SCORES)["results"])) == (3, 1)
    assert {Path(f"{path}.damaged-1").read_text() for path in (SLOT, SCORES)} == {"precious"}


def test_a_long_cause_leaves_room_to_say_where_the_file_went(fake_pilot):
    fake_pilot("deadend", seed=1).close()
    path = CURRENT.parent.with_name("deadend") / CURRENT.name
    edit(path, state=load(path)["state"] | {"mode": "x" * 5000})
    assert "current.json.damaged-1" in fake_pilot("deadend").screen


def test_a_damaged_file_from_elsewhere_is_left_where_it_is(fake_pilot, fs, boxes):
    fs.create_file("/sent.json", contents="{")
    pilot = dice(fake_pilot)
    open_file(pilot, "/sent.json")
    assert boxes[0].startswith("/sent.json cannot be used: it is cut short")
    assert (Path("/sent.json").read_text(), pilot.match.played) == ("{", 3)


EDITORS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16, big end": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "tabs": lambda text: json.dumps(json.loads(text), indent="\t", sort_keys=True).encode(),
    "one line": lambda text: json.dumps(json.loads(text)).encode(),
    "deeply nested": lambda text: nested(100)(text.encode()),
}


@pytest.mark.parametrize("editor", EDITORS.values(), ids=EDITORS)
def test_files_that_went_through_an_editor_load_as_before(fake_pilot, boxes, editor):
    with fake_pilot("dice", seed=1) as first:
        first.app.preferences.change({"name": "Zoë 🎲"})
        finish(first)
        first.press("u")
        left = position(first.match)
    for path in (CURRENT, SCORES, SETTINGS):
        path.write_bytes(editor(path.read_text(encoding="utf-8")))
    pilot = fake_pilot("dice")
    assert (position(pilot.match), pilot.app.settings.player_name) == (left, "Zoë 🎲")
    menu(pilot, "h")
    assert "Zoë 🎲" in pilot.screen
    assert boxes == []
