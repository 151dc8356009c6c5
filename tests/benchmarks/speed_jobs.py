"""The pager, saves, the other commands and headless play, each on small and on large inputs."""

import shutil
import subprocess
from functools import partial
from itertools import count
from math import nan
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter
from types import SimpleNamespace

from retrogames import Chance
from retrogames.headless import start
from retrogames.storage.folders import Folders
from retrogames.storage.saves import Saves
from retrogames.storage.scores import Result, Scores
from retrogames.testing import Pilot
from tests.benchmarks.speed_screens import data_folder
from tests.benchmarks.stopwatch import (
    COMMAND,
    PAGE_DOWN,
    RIGHT,
    mebibytes,
    median_ms,
    paints,
    started,
    until,
)
from tests.benchmarks.table import heading, row
from tests.storage.playing import Ticks, folder
from tests.tools.race import SOURCE, Race


def document(size, line_end):
    random = Random(size)
    words = ["".join(random.choices("etaoinshrdlu", k=random.randint(2, 9))) for _ in range(999)]
    lines = ("│ " + " ".join(random.choices(words, k=10)) for _ in range(size // 68))
    return line_end.join(["FIRSTLINE", *lines, "xylophone @@@@", *["."] * 30, "%%%%"])


def reading(home):
    heading("The pager, beside less")
    row("", "open ms", "page ms", "End ms", "search ms", "MiB")
    sizes = {"10 kB": 10**4, "100 kB": 10**5, "1 MB": 10**6, "10 MB": 10**7}
    cases = [(name, size, "\r\n") for name, size in sizes.items()]
    for name, size, line_end in [*cases, ("10 MB in one line", 10**7, " ")]:
        path, one_line = home / "TEXT.DOC", line_end == " "
        path.write_bytes(document(size, line_end).encode("cp437"))
        pagers = {"read": [*COMMAND, "read", path]}
        if shutil.which("less") and not one_line:
            pagers["less"] = ["less", "-f", "-S", path]
        for pager, argv in pagers.items():
            with started(argv, home, "FIRSTLINE") as session:
                step = RIGHT if one_line else PAGE_DOWN if pager == "read" else " "
                page = median(paints(session, [step], 5)[0])
                end = nan if one_line else until(session, "%%%%", "G")
                session.send("g/xylophone")
                session.read(0.3)
                search = until(session, "@@@@", "\r")
                figures = (session.start_ms, page, end, search, mebibytes(session, "VmHWM"))
            row(f"{name}, {pager}", *(f"{figure:.1f}".replace("nan", "-") for figure in figures))


class Endless(Race):
    def moves(self, state):
        return ["1"]

    def status(self, state):
        return super().status(state)._replace(over=False)


def played(game, moves, **options):
    match = start(game, seed=11, **options)
    while not match.over and match.played < moves:
        match.play(match.think() if game == "deadend" else match.moves()[0])
    return match


def saving(home):
    heading("Saves")
    row("", "moves", "save ms", "load ms", "undo ms")
    matches = {
        "Dice, a usual game": played("dice", 99),
        "Dead End, the longest board": played("deadend", 288, mode="solitaire", size=8),
        "A plugin, ten times that": played(Endless(), 2880, players="Ann,Bo"),
        "A plugin, a hundred times that": played(Endless(), 28800, players="Ann,Bo"),
    }
    with Pilot(home=home) as pilot:
        for name, match in matches.items():
            saves = Saves(folder(Folders(home), match.game.id), match.game, pilot.app.host, print)
            figures = [
                median_ms(work, 9)
                for work in (partial(saves.autosave, match), saves.current.load, match.undo)
            ]
            saves.close()
            row(name, len(match.history), *(f"{figure:.3f}" for figure in figures))


def real_time(home):
    """On the Pilot's clock. The bytes are all that the process wrote."""

    def written():
        return int(Path("/proc/self/io").read_text().split()[3])

    heading("A game of 20 ticks a second")
    row("", "kB/s", "µs a tick", "MiB")
    with Pilot(Ticks(), home=home) as pilot:
        pilot.press("a")
        for name, seconds in {
            "The first minute": 60,
            "To 1 hour": 3540,
            "To 3 hours": 7200,
        }.items():
            before, began = written(), perf_counter()
            for _ in range(seconds * 20):
                pilot.app.advance(0.05)
                while pilot.app.host.jobs:
                    pilot.app.host.jobs.pop()()
            each = (perf_counter() - began) / seconds / 20 * 1e6
            memory = mebibytes(SimpleNamespace(pid="self"))
            row(
                name, f"{(written() - before) / seconds / 1000:.1f}", f"{each:.0f}", f"{memory:.1f}"
            )


def commands(root):
    heading("Other commands, piped")
    row("", "usual ms", "ten times ms")
    names = (f"Game{number}" for number in count())
    table = {}
    for scale in (1, 10):
        home = root / f"times-{scale}"
        folders = Folders(data_folder(home))
        folders.plugins.mkdir(parents=True)
        manual = '"' + "## Topic\\n\\nSome words, *stressed* and `coded`.\\n\\n" * 100 * scale + '"'
        for number in range(5 * scale):
            source = SOURCE.replace('"race"', f'"race{number}"')
            (folders.plugins / f"r{number}.py").write_text(
                source.replace("manual =", f"manual = {manual} +")
            )
        scores = Scores(folder(folders, "dice"), lambda _: None, print)
        for number in range(100 * scale):
            scores.enter(Result(str(number), "Ann", "2027-01-01", number * 37 % 200, False, 20))
        (home / "text").write_text(document(10**5 * scale, "\n"), encoding="utf-8")

        def run(line, home=home, scale=scale):
            words = [next(names) if word == "NAME" else word for word in line.split()]
            subprocess.run(
                [*COMMAND, *words],
                cwd=home,
                env={"HOME": str(home)},
                check=True,
                input=b"roll\nundo\n" * 50 * scale,
                stdout=subprocess.DEVNULL,
            )

        lines = {
            "help (100 topics)": "help race0",
            "read (100 kB)": "read text",
            "scores (100 games)": "scores",
            "text dice (100 lines)": "text dice --seed 1",
            "plugins (5 of them)": "plugins",
            "new (5 plugins installed)": "new NAME",
            "check dice (20 games)": f"check dice --games {20 * scale}",
            "check deadend (20 games)": f"check deadend --games {20 * scale}",
        }
        for name, line in lines.items():
            table.setdefault(name, []).append(f"{median_ms(partial(run, line), 3):.0f}")
    for name, cells in table.items():
        row(name, *cells)


def headless():
    heading("Random play through headless")
    row("", "100 games µs", "1,000 games µs")
    games = {"Dice": ("dice", {}), "Dead End, size 3": ("deadend", {"size": 3})}
    games["Dead End, size 8, six players"] = "deadend", {"size": 8, "players": "a,b,c,d,e,f"}
    games["Minesweeper, Beginner"] = "minesweeper", {}
    games["FreeCell"] = "freecell", {}
    for name, (game, options) in games.items():
        cells = []
        for many in (100, 1000):
            began, moves, chance = perf_counter(), 0, Chance(many)
            for seed in range(many):
                match = start(game, seed=seed, **options)
                while not match.over and match.played < 200:
                    match.play(chance.pick(match.moves()))
                moves += match.played
            cells.append(f"{(perf_counter() - began) / moves * 1e6:.1f}")
        row(f"{name}, a move", *cells)
