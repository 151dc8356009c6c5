"""After a change that was meant, run with UPDATE_SNAPSHOTS=1 and read the diff."""

import os
from pathlib import Path

import pytest

SNAPSHOTS = Path(__file__).with_name("snapshots")
SIX = {"seed": 1, "players": "Ann,Bo,Cy,Di,Ed,Flo", "size": 8}
SCREENS = {
    "program-manager": (None, {}, ""),
    "control-panel": (None, {}, "alt+o c"),
    "dice": ("dice", {"seed": 6}, "1 2 c"),
    "dice-menu": ("dice", {"seed": 6}, "esc"),
    "dice-message": ("dice", {"seed": 6}, "5"),
    "deadend-title": ("deadend", {}, ""),
    "deadend-setup": ("deadend", {}, "enter"),
    "deadend-size-3": ("deadend", {"seed": 1, "players": "Ann,Bo"}, "tab" + " tab enter" * 4),
    "deadend-size-8": ("deadend", SIX, "tab" + " tab tab tab enter" * 40),
}


@pytest.mark.parametrize("name", SCREENS)
def test_snapshot(pilot, name):
    game, options, keys = SCREENS[name]
    pilot = pilot(game, **options)
    pilot.press(*keys.split())
    pilot.advance(3)
    path = SNAPSHOTS / f"{name}.txt"
    if os.environ.get("UPDATE_SNAPSHOTS"):
        path.write_text(pilot.screen, encoding="utf-8")
    assert pilot.screen == path.read_text(encoding="utf-8")
