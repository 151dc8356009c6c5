"""Saves with values changed at random: each is refused, or else can be drawn and played on."""

import json
import os
import random
from collections import Counter

import pytest

from retrogames.storage import files
from retrogames.storage.save_format import from_save
from tests.storage.playing import HOME, play

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "150"))
ODD = [
    *(None, True, False, 0, 1, 2, 3, 7, 9, 20, -1, 1.5, 10**6, 2**63, 10**300, 10**400),
    *("", "roll", "next", "a1e", "z9z", "Computer", "arcade", "demo", "solitaire", "match"),
    *("\x1b[2J\0", "山" * 300, "\ud800", [], [[]], [0], [1, 1], [""], ["Computer"], {}),
]
SETUPS = {
    "dice": ("dice", {}),
    "match": ("deadend", {"players": "Ann,Bo,Cy"}),
    "arcade": ("deadend", {"mode": "arcade"}),
    "solitaire": ("deadend", {"mode": "solitaire"}),
}


def places(box):
    for key in list(box) if isinstance(box, dict) else range(len(box)):
        yield box, key
        if isinstance(box[key], dict | list):
            yield from places(box[key])


def mutated(good, chance):
    save = json.loads(good)
    for _ in range(chance.choice((1, 1, 2, 3))):
        box, key = chance.choice(list(places(save)))
        alike = [odd for odd in ODD if type(odd) is type(box[key])]
        if chance.random() < 0.15:
            del box[key]
        else:
            odd = chance.choice(alike if alike and chance.random() < 0.8 else ODD)
            box[key] = json.loads(json.dumps(odd))
    data = bytearray(json.dumps(save).encode())
    if chance.random() < 0.1:
        data[chance.randrange(len(data))] = chance.randrange(256)
    return bytes(data)


@pytest.mark.parametrize(("game", "options"), SETUPS.values(), ids=SETUPS)
def test_no_save_is_a_crash(fake_pilot, games, game, options):
    with fake_pilot(game, seed=1, **options) as pilot:
        pilot.app.preferences.change({"animation": False})
        pilot.advance(5)
        play(pilot, 3)
        pilot.press("u")
    path = HOME / "saves" / game / "current.json"
    good, chance, fates = path.read_bytes(), random.Random(game), Counter()
    for _ in range(ROUNDS):
        path.write_bytes(mutated(good, chance))
        try:
            from_save(games[game], files.read(path, "save"))
        except files.Damaged:
            fates["refused"] += 1
            continue
        fates["accepted"] += 1
        with fake_pilot(game) as pilot:
            pilot.thinking_waits = True  # A save may ask for the deepest search.
            if not (pilot.match.computer_to_move or pilot.match.over):
                pilot.app.active.perform(pilot.match.moves()[0])
            pilot.advance(0.5)
            pilot.press("u", "u")
        from_save(games[game], files.read(path, "save"))  # What was accepted stays acceptable.
    assert min(fates["refused"], fates["accepted"]) > ROUNDS / 20
