"""Seeded nonsense for the real app: `python -m tests.tools.monkey EVENTS [FIRST_SEED]`."""

import os
import sys
from collections import Counter
from contextlib import chdir, contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from retrogames.display.events import NAMED_KEYS, Mouse
from retrogames.display.text import width_of
from retrogames.registry.plugins import discover
from retrogames.screens.manager.window import ProgramManager
from retrogames.testing import Pilot
from retrogames.testing.window_checks import press_and_compare

EVENTS_A_RUN = 2000
KEYS = [
    *sorted(NAMED_KEYS),
    *["enter", "tab", "down", "right", "esc"] * 6,
    *"abcdefghijklmnopqrstuvwxyz123456789NG?<>+-ë测🎲",
    *(f"ctrl+{letter}" for letter in "kgsropuentd"),
    *(f"alt+{letter}" for letter in ["space", *"fowhgps"]),
    "shift+tab",
]
SIZES = [(80, 24)] * 8 + [(1, 1), (2, 40), (45, 11), (60, 20), (80, 23), (132, 43), (500, 150)]


def act(pilot, random):
    width, height = pilot.app.size

    def place():
        spots = pilot.app.draw().hotspots
        if spots and random.random() < 0.8:
            left, top, right, bottom = random.choice(spots[-40:]).area
            return random.randint(left, max(left, right - 1)), random.randint(
                top, max(top, bottom - 1)
            )
        return random.randrange(width + 2), random.randrange(height + 2)

    kind = random.random()
    if kind < 0.58:
        press_and_compare(pilot, random.choice(KEYS))
    elif kind < 0.78:
        pilot.click(place(), random.choice(["left"] * 8 + ["right", "middle"]))
    elif kind < 0.82:
        pilot.double_click(place())
    elif kind < 0.86:
        pilot.drag(place(), (random.randint(-3, width), random.randint(-3, height)))
    elif kind < 0.88:
        pilot.wheel(place(), random.choice([-2, 1]))
    elif kind < 0.90:
        pilot.send(Mouse(random.choice(["press", "drag", "release"]), *place()))
    elif kind < 0.91:
        pilot.paste(random.choice(["Zoë", "a\x1b[2Jb\n", "测试" * 300]))
    elif kind < 0.93 or (width < 80 and kind < 0.96):
        pilot.resize(*random.choice(SIZES))
    else:
        pilot.advance(random.choice([0.05, 0.4, 1.5]))


def inspect(pilot):
    """Columns line up."""
    assert {width_of(line) for line in pilot.lines} == {pilot.app.size[0]}


def leave(pilot):
    """Every screen can be left with no mouse, no Alt and no function keys."""
    pilot.resize(80, 24)
    for _ in range(60):
        if not pilot.running:
            return
        window = pilot.app.active
        if window.minimised and not any(overlay.transient for overlay in window.overlays):
            pilot.press("enter")
        elif window.overlays:
            pilot.press("esc")
        else:
            pilot.press("ctrl+w", *["enter"] * isinstance(window, ProgramManager))
    raise AssertionError(f"this screen cannot be left:\n{pilot.screen}")


def run(seed, events, games):
    """Returns how many events each kind of screen got."""
    random, seen = Random(seed), Counter()
    with TemporaryDirectory() as home:
        # Deep enough that going up in a file dialog does not leave the temporary folder.
        work = Path(home, *"work" * 20)
        work.mkdir(parents=True)
        (work / "note.txt").write_bytes(b"\xc9\xcd\xbb wide " * 40 + b"\r\n\x0cpage")
        while seen.total() < events:
            first = random.choice([None, *games])
            with chdir(work), Pilot(first, home=Path(home), games=games) as pilot:
                while pilot.running and seen.total() < events and random.random() > 0.002:
                    window = pilot.app.active
                    seen[type((window.overlays or [window])[-1]).__name__] += 1
                    act(pilot, random)
                    if seen.total() % 10 == 0:
                        inspect(pilot)
                leave(pilot)
    return seen


@contextmanager
def repeatable(seed):
    """New games take their numbers from the system; here they take them from the seed."""
    with patch.object(os, "urandom", Random(seed).randbytes):
        yield


def main(events, first_seed=1):
    games, seen = list(discover().games.values()), Counter()
    for seed in range(first_seed, first_seed + events // EVENTS_A_RUN):
        try:
            with repeatable(seed):
                seen += run(seed, EVENTS_A_RUN, games)
        except BaseException:
            print(f"Failed with seed {seed}", file=sys.stderr)
            raise
    print(f"{seen.total():,} events, no crash: {dict(seen.most_common())}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
