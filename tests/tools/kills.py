"""Kill the real program at random moments of quick play: `python -m tests.tools.kills 1000`.

A save is lost if the disk is behind what the screen had shown, and damaged if it does not load.
"""

import argparse
import os
import random
import re
import signal
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from retrogames import View
from retrogames.match.match import Match
from retrogames.registry.plugins import discover
from retrogames.screens.preferences import PREFERENCES
from retrogames.storage import files
from retrogames.storage.folders import Folders
from retrogames.storage.journal import Journal
from retrogames.storage.save_format import from_save
from retrogames.storage.settings import Settings
from tests.tools.pty_session import RETROGAMES, Session

OPTIONS = {"dice": {}, "deadend": {"players": "Ann,Bo", "size": 8}}
KILLS_IN_A_HOME = 20  # Each start takes up what the kill before it left.
MOST_MOVES = 24
LONGEST_GAP = 0.012  # Seconds between moves.
EARLY = 0.1  # The share of kills that do not wait for the first screen.


def plan(match, chance):
    """Play some random moves, and return the keys that make each."""
    keys = []
    for _ in range(chance.randint(1, MOST_MOVES)):
        if match.over:
            break
        if match.game.id == "dice":
            move = chance.choice(match.moves())
            keys.append(move[0])
        else:
            view, tabs = View(), chance.randint(1, 3)
            view.may_move = True
            for key in [*["tab"] * tabs, "enter"]:
                move = match.game.press(match.state, key, view)
            keys.append("\t" * tabs + "\r")
        match.play(move)
    return keys


def moves_shown(match, screen, first):
    """How far into `match` the screen is, or None if it does not show that game."""
    if f"Game #{match.seed}" not in screen:
        return None
    if match.game.id == "deadend":
        filled = re.search(r"Filled +(\d+) of", screen)
        return filled and int(filled[1])
    for moves in range(first, match.played + 1):
        state = match.state_after(moves)
        counters = rf"(?s)Score\D+{state.score}\b.*Rolls\D+{state.rolls}\b"
        if re.search(counters, screen) and match.game.status(state).message[:24] in screen:
            return moves
    return None


class Trial:
    def __init__(self, game, home, chance):
        self.game, self.home, self.chance = game, home, chance
        self.data = Folders(home / "files" / "retrogames")
        self.start_up = 0.2
        # With no animation, no key is spent on skipping one.
        Settings(self.data, PREFERENCES, print).change("desktop", {"animation": False})

    def load(self, path):
        return from_save(self.game, files.read(path, "save"))

    def current(self):
        path = self.data.saves / self.game.id / "current.json"
        match = self.load(path) if path.exists() else None
        if match:
            Journal(path.with_suffix(".journal")).replay(match)
        return match

    def run(self):
        """One start and one kill. Returns words for what came of it."""
        before, match = self.current(), self.current()
        argv = [*RETROGAMES, "play", self.game.id]
        if not match or match.over or self.chance.random() < 0.3:
            match = Match(self.game, OPTIONS[self.game.id], self.chance.randrange(10**9))
            given = {"seed": match.seed, **OPTIONS[self.game.id]}
            argv += [f"--{name}={value}" for name, value in given.items()]
        first = match.played
        screen = self.play_and_kill(argv, plan(match, self.chance))
        try:
            return self.judge(before, match, moves_shown(match, screen, first))
        except files.Damaged:
            return ["damaged"]

    def play_and_kill(self, argv, keys):
        env = dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self.home / "files"))
        with Session(argv, self.home, env=env) as session:
            if self.chance.random() < EARLY:
                time.sleep(self.start_up * self.chance.uniform(0.7, 1.1))
            else:
                began = time.monotonic()
                while b"Game #" not in session.output:
                    assert session.running and time.monotonic() < began + 30, session.screen
                    session.read(0.005)
                self.start_up = time.monotonic() - began
                for key in keys:
                    session.send(key)
                    time.sleep(self.chance.uniform(0, LONGEST_GAP))
            os.kill(session.pid, signal.SIGKILL)
            assert session.wait() == -signal.SIGKILL, session.screen
            return session.screen

    def judge(self, before, match, shown):
        saves, scores = self.data.saves / self.game.id, self.data.scores / f"{self.game.id}.json"
        paths = [path for path in saves.rglob("*") if path.suffix in (".json", ".bak")]
        for path in saves.glob("ledger.json*"):
            files.read(path, "ledger")
        on_disk = [self.load(path) for path in paths if not path.name.startswith("ledger")]
        scored = files.read(scores, "scores")["results"] if scores.exists() else []
        if any(self.home.rglob("*.damaged-*")):
            return ["damaged"]
        now = self.current()
        on_disk += [now] if now else []
        ours = now is not None and now.seed == match.seed
        behind = bool(shown) and not (ours and now.played >= shown)
        strayed = ours and now.history != match.history[: now.played]
        unscored = now and now.over and now.id not in [result["id"] for result in scored]
        destroyed = (before and before.history) and not any(
            other.id == before.id and other.played >= before.played for other in on_disk
        )
        seen = {
            "lost": behind or strayed or unscored or destroyed,
            "before a game was on screen": shown is None,
            "with moves still to paint": shown is not None and shown < match.played,
            "between a write and its paint": ours and shown is not None and now.played > shown,
            "in the middle of a write": any(self.home.rglob(".*.tmp")),
        }
        return [words for words, happened in seen.items() if happened]


def kill(times, seed=0):
    chance, games, tally = random.Random(seed), discover().games, Counter(lost=0, damaged=0)
    for done in range(0, times, KILLS_IN_A_HOME):
        game = games[list(OPTIONS)[done // KILLS_IN_A_HOME % len(OPTIONS)]]
        with TemporaryDirectory() as home:
            trial = Trial(game, Path(home), chance)
            for _ in range(min(KILLS_IN_A_HOME, times - done)):
                outcome = trial.run()
                tally.update(["kills", *outcome])
                if "damaged" in outcome:
                    break
                for draft in trial.home.rglob(".*.tmp"):
                    draft.unlink()  # Or it would be counted again.
    return tally


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("times", type=int)
    parser.add_argument("--seed", type=int, default=0)
    tally = kill(**vars(parser.parse_args()))
    print(f"{tally.pop('kills', 0)} kills")
    for words, count in tally.items():
        print(f"{count:>6} {words}")
    raise SystemExit(bool(tally["lost"] or tally["damaged"]))
