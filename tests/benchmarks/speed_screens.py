"""Start-up, key to paint, idling and memory: the real program on a pty, beside its peers."""

import os
import select
import time
from contextlib import ExitStack
from itertools import cycle, islice
from shutil import copytree
from statistics import median

from retrogames.screens.topics import MANUALS
from retrogames.testing import Pilot
from tests.benchmarks.stopwatch import (
    COMMAND,
    DOWN,
    LEFT,
    PAGE_DOWN,
    PEERS,
    RIGHT,
    UP,
    mebibytes,
    p95,
    paint,
    paints,
    process_fact,
    side_by_side,
    started,
)
from tests.benchmarks.table import heading, row
from tests.tools.pty_session import Screen, Stream
from tests.tools.race import SOURCE

SIX = {"players": "Ann,Bo,Cy,Di,Ed,Flo", "size": 8}
UNCACHED = ["env", "XDG_CACHE_HOME=/dev/null"]
DESKTOP = "Ctrl+Q=Exit"
CROWDED = "Desktop, scrolling through 100 plugins"
BUSY = {  # A command line, the keys that set something running, and the keys to time meanwhile.
    "A move during a drive": ("deadend --seed 2 --size 8 --players a,b,c,d,e,f", "\t", "\r"),
    "FreeCell's solver": ("freecell --seed 11982", "h", [RIGHT, LEFT]),
    "A review": ("", ["y", "\t", "v"], [LEFT, LEFT, RIGHT]),
}


def data_folder(home):
    return home / ".local" / "share" / "retrogames"


def live_in(home):
    """Scores, settings, a game of Dice, and a size 8 board played almost to its end."""
    for seed in range(30):
        with Pilot("dice", seed=seed, home=data_folder(home)) as pilot:
            while not pilot.match.over and (seed < 29 or pilot.match.played < 5):
                pilot.press(pilot.match.think()[0])
    with Pilot("deadend", seed=3, home=data_folder(home), **SIX) as pilot:
        while not pilot.match.over:
            pilot.match.play(pilot.match.think(3))
        pilot.press(*"u" * 12)
        while len(pilot.match.moves()) < 2:  # The cursor needs somewhere to go.
            pilot.press("u")
        arrows = pilot.match.played
    with started(COMMAND, home, DESKTOP) as session:
        session.send("\x1bos\x11\r")  # Options, Sound: now there is a settings file.
        session.wait()
    return arrows


def crowd(home):
    plugins = data_folder(home) / "plugins"
    plugins.mkdir(parents=True)
    for number in range(100):
        (plugins / f"game{number}.py").write_text(SOURCE.replace('"race"', f'"race{number}"'))


def starting(home, crowded):
    starts = {name: (argv, home, "ready") for name, argv in PEERS.items()} | {
        "Program Manager": (COMMAND, home, DESKTOP),
        "Dice, resumed": ([*COMMAND, "play", "dice"], home, "Game #"),
        "Dead End, a full board resumed": ([*COMMAND, "play", "deadend"], home, "Game #"),
        "Minesweeper": ([*COMMAND, "play", "minesweeper"], home, "Game #"),
        "FreeCell": ([*COMMAND, "play", "freecell"], home, "Game #"),
        "Help": ([*COMMAND, "help"], home, "Esc=Close"),
        "Dead End's help": ([*COMMAND, "help", "deadend"], home, "Esc=Close"),
        "Program Manager, with no cache": ([*UNCACHED, *COMMAND], home, DESKTOP),
        "Help, with no cache": ([*UNCACHED, *COMMAND, "help"], home, "Esc=Close"),
        "Program Manager, 100 plugins": (COMMAND, crowded, "F1=Help"),
    }
    times = side_by_side(starts, 41)
    heading("Start to a painted screen")
    row("", "ms", "x floor", "x Textual")
    for name, ms in times.items():
        row(name, f"{ms:.0f}", f"{ms / times['floor']:.2f}", f"{ms / times['Textual']:.2f}")


def keys(home, crowded, arrows):
    dice, deadend = [*COMMAND, "play", "dice"], [*COMMAND, "play", "deadend"]
    expert = [*COMMAND, "play", "minesweeper", "--board", "expert"]
    help_, manuals = [*COMMAND, "help"], sorted(MANUALS.glob("*.md"))
    (home / "all.md").write_bytes(b"\n".join(path.read_bytes() for path in manuals) * 4)
    screens = {name: (argv, "ready", "", [RIGHT]) for name, argv in PEERS.items()} | {
        "Desktop": (COMMAND, DESKTOP, "", [RIGHT, LEFT]),
        CROWDED: (COMMAND, "F1=Help", "", [RIGHT] * 10 + [LEFT] * 10),
        "High Scores: a line": (COMMAND, DESKTOP, "high\r", [DOWN, UP]),
        "The result box: the next button": (deadend, "Esc=Menu", "y" * 20, ["\t"]),
        "Menu, over Dice and the desktop": (COMMAND, DESKTOP, "\r\x0b", [DOWN]),
        "Dead End's setup: the next field": (deadend, "Esc=Menu", "t", ["\t"]),
        "Dice: the next button": (COMMAND, DESKTOP, "\r", [RIGHT]),
        "Dice: a move, saved": (COMMAND, DESKTOP, "\r", ["u", "y"]),
        f"Size 8, {arrows} arrows: the cursor": (
            deadend,
            "Esc=Menu",
            "",
            ["\t"],
        ),
        # Far enough back and forth that no picture of the board is still in a cache.
        f"Size 8, {arrows} arrows: a move, saved": (
            deadend,
            "Esc=Menu",
            "",
            [*"u" * 10, *"y" * 10],
        ),
        f"Size 8, {arrows} arrows: a step of Replay": (
            deadend,
            "Esc=Menu",
            "\x1bpl",
            [*[LEFT] * 10, *[RIGHT] * 10],
        ),
        "Minesweeper, Expert: the cursor": (expert, "Game #", "\r", [RIGHT, LEFT]),
        "FreeCell: the cursor": ([*COMMAND, "play", "freecell"], "Game #", "", [RIGHT, LEFT]),
        "Help: a line": (help_, "Esc=Close", "", [DOWN] * 100 + [UP] * 100),
        "Help: a page not seen before": (
            [*COMMAND, "read", "all.md"],
            "Esc=Close",
            "",
            [PAGE_DOWN],
        ),
    }
    heading("Key to paint")
    row("", "median ms", "x Textual", "bytes", "MiB")
    times, sizes = {name: [] for name in screens}, {name: [] for name in screens}
    with ExitStack() as stack:
        running = {}
        for number, (name, (argv, marker, first, pressed)) in enumerate(screens.items()):
            own = copytree(crowded if name == CROWDED else home, home.with_name(f"keys-{number}"))
            session = stack.enter_context(started(argv, own, marker))
            session.send(first)
            running[name] = session, cycle(pressed)
        time.sleep(0.6)
        for _ in range(10):  # By turns, so that all meet the same load.
            for name, (session, pressed) in running.items():
                taken, size = paints(session, list(islice(pressed, 20)), 20)
                times[name] += taken
                sizes[name].append(size)
        for name, (session, _) in running.items():
            ms, size = median(times[name]), median(sizes[name])
            ratio = ms / median(times["Textual"])
            row(name, f"{ms:.2f}", f"{ratio:.2f}", f"{size:.0f}", f"{mebibytes(session):.1f}")
    with started(dice, home, "Esc=Menu") as session:
        row("Dice: the first hint", f"{paint(session, 'h', 0.2)[0]:.2f}")


def under_load(home):
    heading("Key to paint under load")
    row("", "median ms", "p95 ms")
    for size in ((80, 24), (200, 60)):
        demo = [*COMMAND, "play", "deadend", "--mode", "demo", "--size", "8", "--level", "9"]
        with started(demo, home, "F1=Help", size) as session:
            times = list(islice(replies_while_thinking(session, size), 100))
        row(
            f"The computer thinking, {size[0]}x{size[1]}",
            f"{median(times):.2f}",
            f"{p95(times):.2f}",
        )
        with started(COMMAND, home, DESKTOP, size) as session:
            session.send("\r")
            time.sleep(0.6)
            session.send("\x0c")
            x, y = session.find("Game  Play")
            x += 20
            session.send(f"\x1b[<0;{x};{y}M")
            steps = [f"\x1b[<32;{x + n};{y + n % 2}M" for n in (*range(1, 8), *range(6, -1, -1))]
            times, _ = paints(session, steps)
        row(f"Dragging a window, {size[0]}x{size[1]}", f"{median(times):.2f}", f"{p95(times):.2f}")
        for name, (line, first, keys) in BUSY.items():
            busy = home.with_name("busy")
            if not line:
                line = leave_a_game_to_review(busy)
            with started([*COMMAND, "play", *line.split()], busy, "Game #", size) as session:
                for key in first:
                    session.send(key)
                    session.read(0.1)
                times, _ = paints(session, keys, 60)
            row(f"{name}, {size[0]}x{size[1]}", f"{median(times):.2f}", f"{p95(times):.2f}")


def leave_a_game_to_review(home):
    """One move short of its end, with that move there to redo."""
    with Pilot("deadend", seed=2, home=data_folder(home), players="Ann,Bo", size=8) as pilot:
        while not pilot.match.over:
            pilot.match.play(pilot.match.think(3))
        pilot.press("u")
    return "deadend"


def replies_while_thinking(session, size):
    """The board is changing too, so pyte finds afterwards which write showed the key's effect."""
    screen = Screen(*size)
    stream = Stream(screen)
    session.send("+++\x0c")
    for key, shown in cycle((("-", "Speed 5"), ("+", "Speed 6"))):
        for _, data in writes(session, 0.02):
            stream.feed(data)
        thinking, began = process_fact(session, "Threads") > 1, time.perf_counter()
        os.write(session.fd, key.encode())
        replied = None
        for moment, data in writes(session, 0.1):
            stream.feed(data)
            top = "".join(screen.buffer[0][x].data for x in range(size[0]))
            replied = replied or (moment if shown in top else None)
        if thinking:
            yield ((replied or time.perf_counter()) - began) * 1000


def writes(session, seconds):
    end, found = time.perf_counter() + seconds, []
    while select.select([session.fd], [], [], max(0, end - time.perf_counter()))[0]:
        found.append((time.perf_counter(), os.read(session.fd, 1 << 16)))
    return found


def resting(home):
    heading("At rest")
    with started(COMMAND, home, DESKTOP) as session:
        time.sleep(0.5)
        before = process_fact(session, "voluntary_ctxt_switches")
        time.sleep(3)
        row("Wake-ups in 3 s", process_fact(session, "voluntary_ctxt_switches") - before)
        row("MiB at the desktop", f"{mebibytes(session):.1f}")
    # Top speed is 23 times the usual pace, so three minutes stand for an hour.
    demo = [*COMMAND, "play", "deadend", "--mode", "demo", "--size", "5"]
    with started(demo, home, "F1=Help") as session:
        session.send("+++")
        levels = []
        for second in range(1, 181):
            end = time.monotonic() + 1
            while time.monotonic() < end:
                session.read(0.05)
                session.send("=")  # Any key ends the wheel.
            levels += [f"{mebibytes(session):.1f}"] * (second % 60 == 0)
        row("MiB after each third of an hour's demo moves", *levels)
