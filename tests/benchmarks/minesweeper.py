"""Minesweeper: how long the first click takes, and whether hints alone clear the board.

Run it as `python -m tests.benchmarks.minesweeper [BOARDS]`. Times are CPU time.
"""

import sys
from statistics import median, quantiles
from time import process_time

from retrogames import Chance, NoHint
from retrogames.headless import start
from retrogames.testing import Pilot

DENSITIES = (0.25, 0.3, 0.35, 0.4, 0.5, 0.7)


def milliseconds(run, *arguments):
    began = process_time()
    run(*arguments)
    return 1000 * (process_time() - began)


def spread(times):
    p95 = quantiles(times, n=20, method="inclusive")[-1]
    return f"median {median(times):.1f} ms, p95 {p95:.1f} ms, most {max(times):.1f} ms"


def opened(seed, **options):
    """A match with one square opened at random, and how long that took."""
    match = start("minesweeper", seed=seed, **options)
    return match, milliseconds(match.play, Chance(seed, "first").pick(match.moves()))


def follow_hints(match, times):
    try:
        while not match.over:
            times.append(milliseconds(lambda: match.play(match.think())))
    except NoHint:
        return False
    return match.winner == 0


def main(boards=200):
    for board in ("beginner", "intermediate", "expert"):
        games, hints = [opened(seed, board=board) for seed in range(boards)], []
        print(f"{board}: laying the mines, {spread([time for _, time in games])}")
        won = sum(follow_hints(match, hints) for match, _ in games)
        print(f"  hints alone cleared {won} of {boards}; a hint, {spread(hints)}")
    clicks, keys = [], []
    for seed in range(boards // 4):
        with Pilot("minesweeper", seed=seed, board="expert") as pilot:
            clicks.append(milliseconds(pilot.click, (40, 14)))
            keys.append(milliseconds(pilot.press, "left"))
    print(f"expert, in its window: the first click, {spread(clicks)}; an arrow key, {spread(keys)}")
    for density in DENSITIES:
        options = {"board": "custom", "width": 30, "height": 16, "mines": int(480 * density)}
        games = [opened(seed, **options) for seed in range(boards // 10)]
        fair = sum(not match.state.too_dense for match, _ in games)
        times = spread([time for _, time in games])
        print(f"30x16 with {options['mines']} mines: {fair} of {len(games)} need no guess; {times}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
