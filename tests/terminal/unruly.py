"""A one-file game that misbehaves. $UNRULY names the method, and then the misdeed."""

import logging
import os
import subprocess
import sys
import time
import warnings
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from retrogames import Game, Key, Status, hookimpl

METHOD, _, MISDEED = os.environ.get("UNRULY", "").partition(" ")
MARK = Path.home() / "misbehaving"


def hang():
    while True:
        MARK.touch()


def swallow():
    while True:
        with suppress(BaseException):
            MARK.touch()
            time.sleep(1000)


def swallow_once():
    with suppress(BaseException):
        MARK.touch()
        time.sleep(1000)


def crash():
    raise BaseException("past every guard")


def chatter():
    print("noise from print")
    print("noise from stderr", file=sys.stderr)
    warnings.warn("noise from warnings", stacklevel=1)
    logging.getLogger("unruly").error("noise from logging")
    os.write(2, b"noise from a C library")
    subprocess.run("echo noise from a child >&2", shell=True, check=True)


def misbehave(method, state):
    if method == METHOD and state.count == 1:
        globals()[MISDEED]()


@dataclass(frozen=True)
class Tally:
    count: int


class Unruly(Game[Tally]):
    id = "unruly"
    title = "Unruly"
    manual = "# Unruly\n\nPress 1."
    keys = (Key("1", "Count."),)

    def start(self, options, chance):
        return Tally(0)

    def moves(self, state):
        return ["1"]

    def play(self, state, move, chance):
        misbehave("play", state)
        return Tally(state.count + 1)

    def status(self, state):
        return Status()

    def think(self, state, level, chance, cancelled):
        misbehave("think", state)
        return "1"

    def draw(self, state, canvas, view):
        canvas.text(1, 1, f"count {state.count}.")
        if view.hint:
            misbehave("draw", state)


@hookimpl
def retrogames_games():
    return [Unruly()]
