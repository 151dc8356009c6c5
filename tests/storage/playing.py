"""What the storage tests do again and again, and a game small enough to score by eye."""

import json
from dataclasses import dataclass, replace
from pathlib import Path

from retrogames import TICK, Choice, Game, Key, Status
from retrogames.storage.labels import GameFolder

HOME = Path("/home/retrogames")
CURRENT = HOME / "saves/dice/current.json"
SLOT = HOME / "saves/dice/slot.json"
SCORES = HOME / "scores/dice.json"
SETTINGS = HOME / "settings.json"


def play(pilot, moves):
    """Make the first legal move so many times, as its button would; the computer replies."""
    for _ in range(moves):
        if pilot.match.over:
            return
        pilot.app.active.perform(pilot.match.moves()[0])
        pilot.advance(0)
        while pilot.match.computer_to_move:
            pilot.advance(1)


def finish(pilot):
    play(pilot, 1000)


def dice(make, moves=3, seed=1):
    pilot = make("dice", seed=seed)
    play(pilot, moves)
    return pilot


def menu(pilot, letter):
    pilot.press("alt+g", letter)


def earlier_games(pilot):
    pilot.press("alt+g")
    pilot.click("Earlier Games...")


def save_as(pilot, path):
    menu(pilot, "a")
    pilot.paste(str(path))
    pilot.press("enter")


def open_file(pilot, path):
    pilot.press("ctrl+o")
    pilot.paste(str(path))
    pilot.press("enter")


def position(match):
    return match.id, match.seed, match.played, list(match.history), match.state


def load(path):
    return json.loads(path.read_bytes())


def edit(path, **changes):
    path.write_text(json.dumps(load(path) | changes))


def shelf(game="dice", home=HOME):
    return [load(path) for path in (home / "saves" / game / "earlier").glob("*.json")]


def contents(folder):
    """Without the locks, which hold nothing: pyfakefs cannot read a file that was never written."""
    found = (path for path in folder.rglob("*") if path.suffix != ".lock")
    return {path: path.read_bytes() for path in found if path.is_file()}


@dataclass(frozen=True)
class Count:
    total: int = 0
    result: str = ""
    mode: str = ""


class Tally(Game[Count]):
    """A digit adds to the score; W wins and L loses."""

    id, title, manual = "tally", "Tally", "Add up."
    options = (Choice("mode", ("plain", "fancy")),)
    keys = (Key("1 2 3 4 5 6 7 8 9 w l", "Add, win or lose."),)

    def start(self, options, chance):
        return Count(mode=options["mode"])

    def moves(self, state):
        return list("w123456789l")

    def play(self, state, move, chance):
        if move.isdigit():
            return replace(state, total=state.total + int(move))
        return replace(state, result=move)

    def status(self, state):
        winner = 0 if state.result == "w" else None
        return Status(over=bool(state.result), winner=winner, score=state.total, mode=state.mode)

    def think(self, state, level, chance, cancelled):
        return "w" if state.total else "9"

    def draw(self, state, canvas, view):
        canvas.text(0, 0, f"Total {state.total}")


@dataclass(frozen=True)
class Ticked:
    ticks: int = 0


class Ticks(Game[Ticked]):
    id, title, manual = "ticks", "Ticks", "It counts."
    keys = (Key("a", "Go."),)

    def start(self, options, chance):
        return Ticked()

    def moves(self, state):
        return [TICK, "a"]

    def play(self, state, move, chance):
        return Ticked(state.ticks + 1)

    def status(self, state):
        return Status(tick=0.05)

    def draw(self, state, canvas, view):
        canvas.text(0, 0, f"{state.ticks} ticks")


def folder(folders, game_id):
    return GameFolder(folders, game_id, game_id.title(), "")


def results(home=HOME, game="tally"):
    path = home / "scores" / f"{game}.json"
    return load(path)["results"] if path.exists() else []


def tally(make, game=None, **settings):
    return make(game or Tally(), games=(), **settings)
