"""`python -m tests.benchmarks.speed [PART...]`. It reads /proc, so it needs Linux."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks import speed_jobs, speed_screens


def main(wanted):
    with TemporaryDirectory() as folder:
        root = Path(folder)
        home, crowded = root / "home", root / "crowded"
        speed_screens.crowd(crowded)
        arrows = speed_screens.live_in(home)
        parts = {
            "start": lambda: speed_screens.starting(home, crowded),
            "keys": lambda: speed_screens.keys(home, crowded, arrows),
            "load": lambda: speed_screens.under_load(home),
            "pager": lambda: speed_jobs.reading(home),
            "saves": lambda: speed_jobs.saving(root / "saves"),
            "ticks": lambda: speed_jobs.real_time(root / "ticks"),
            "commands": lambda: speed_jobs.commands(root),
            "headless": speed_jobs.headless,
            "rest": lambda: speed_screens.resting(home),
        }
        for name in wanted or parts:
            parts[name]()


if __name__ == "__main__":
    main(sys.argv[1:])
