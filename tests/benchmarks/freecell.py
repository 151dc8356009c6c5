"""`python -m tests.benchmarks.freecell [DEALS]`: FreeCell played by hints alone, beside fc-solve.

Times are CPU time. The deals are 1 to 1,000, or as many as are asked for; tune on any others.
"""

import resource
import shutil
import subprocess
import sys
from contextlib import suppress
from statistics import median
from time import process_time

from retrogames import NoHint
from retrogames.headless import start

LONGEST_GAME = 300
UNWINNABLE = 11982


def play_by_hints(number):
    """The match, and the seconds that its first hint took."""
    match = start("freecell", seed=number)
    began = process_time()
    with suppress(NoHint):
        match.think()
    seconds = process_time() - began
    with suppress(NoHint):
        while not match.over and match.played < LONGEST_GAME:
            match.play(match.think())
    return match, seconds


def fc_solve(number):
    """Whether it wins the same cards, and the seconds that its whole process takes."""
    board = "\n".join(map(" ".join, start("freecell", seed=number).state.columns)) + "\n"
    began = resource.getrusage(resource.RUSAGE_CHILDREN)
    said = subprocess.run(
        ["fc-solve", "--max-iters", "125000"], input=board, capture_output=True, text=True
    )
    ended = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = ended.ru_utime + ended.ru_stime - began.ru_utime - began.ru_stime
    return "This game is solveable" in said.stdout, seconds


def report(name, results):
    times = sorted(seconds * 1000 for _, seconds in results)
    print(
        f"{name}: won {sum(won for won, _ in results)} of {len(results)}; median "
        f"{median(times):.0f} ms, p95 {times[len(times) * 95 // 100]:.0f}, slowest {times[-1]:.0f}"
    )


def main(deals=1000):
    results, lengths = [], []
    for number in range(1, deals + 1):
        match, seconds = play_by_hints(number)
        results.append((match.winner == 0, seconds))
        if match.winner == 0:
            lengths.append(match.played)
        else:
            print(f"Hints did not win deal {number}.")
    report("Hints", results)
    print(f"Moves to a win: median {median(lengths):.0f}, most {max(lengths)}")
    began = process_time()
    try:
        answer = start("freecell", seed=UNWINNABLE).think()
    except NoHint as refusal:
        answer = refusal
    print(f"Deal {UNWINNABLE}, after {process_time() - began:.1f} s: {answer}")
    if shutil.which("fc-solve"):
        report("fc-solve", [fc_solve(number) for number in range(1, deals + 1)])
    else:
        print("fc-solve is not installed: it is in Debian's freecell-solver-bin.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
