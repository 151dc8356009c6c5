"""The real application on a fake clock, with no terminal and no threads."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from retrogames.app import App
from retrogames.contract.game import Game
from retrogames.display.events import Button, Event, Gesture, Mouse, Paste, is_key
from retrogames.display.host import FINE
from retrogames.display.text import width_of
from retrogames.match.match import Match
from retrogames.registry.plugins import Registry, discover
from retrogames.storage.folders import Folders
from retrogames.widgets.window import Window

Where = str | tuple[int, int]

MOST_STEPS = 100_000


class _Host:
    glyphs = FINE
    coloured = True

    def __init__(self, *, lasting: bool) -> None:
        self._lasting = lasting  # A temporary folder is not worth waiting for the disk.
        self.beeps = 0
        self.date = "1994-01-01"
        self.jobs: list[Callable[[], None]] = []

    def beep(self) -> None:
        self.beeps += 1

    def today(self) -> str:
        return self.date

    def spawn(self, job: Callable[[], None]) -> None:
        self.jobs.append(job)

    def sync(self, descriptor: int) -> None:
        if self._lasting:
            os.fsync(descriptor)


class _StrictApp(App):
    def application_error(
        self, what: str, fault: BaseException, over: Window | None = None
    ) -> None:
        raise fault


class Pilot:
    """Opens the Program Manager, or a game. With a seed or an option the game starts at once.

    Files go under `home`, by default a temporary folder. A game's error is raised in the test,
    unless `strict` is false, when it gets the error box as it would for a player.
    """

    def __init__(
        self,
        game: str | Game[Any] | None = None,
        /,
        *,
        seed: int | None = None,
        screen: tuple[int, int] = (80, 24),
        home: Path | None = None,
        games: Iterable[Game[Any]] | None = None,
        strict: bool = True,
        **options: object,
    ) -> None:
        self._temporary = None if home else TemporaryDirectory(prefix="retrogames-")
        self.home = Path(self._temporary.name) if self._temporary else Path(home or "")
        self._host = _Host(lasting=home is not None)
        folders = Folders(self.home, self._host.sync)
        if games is None and not isinstance(game, Game):
            registry = discover(folders.plugins)
        else:
            registry = Registry()
            own = [game] if isinstance(game, Game) else []
            for each in dict.fromkeys([*(games or ()), *own]):
                registry.add_game(each)
        self.thinking_waits = False  # While true, the computer's thinking never finishes.
        self.app = (_StrictApp if strict else App)(self._host, registry, folders)
        self.app.resize(*screen)
        if game is None:
            self.app.program_manager()
        else:
            at_once = bool(options) or seed is not None
            found = registry.find(game) if isinstance(game, str) else game
            self.app.open_game(found, options if at_once else None, seed)
        self.advance(0)

    def __enter__(self) -> Pilot:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.app.shut_down()
        if self._temporary:
            self._temporary.cleanup()

    # Looking

    @property
    def running(self) -> bool:
        return self.app.running

    @property
    def beeps(self) -> int:
        return self._host.beeps

    @property
    def lines(self) -> list[str]:
        return self.app.draw().lines()

    @property
    def screen(self) -> str:
        return "\n".join(line.rstrip() for line in self.lines)

    @property
    def match(self) -> Match:
        """The match in the frontmost game's window."""
        for window in reversed(self.app.windows):
            for game in self.app.games.values():
                if game is window and game.midend.match:
                    return game.midend.match
        raise LookupError(f"no game is on the board:\n{self.screen}")

    def find(self, text: str) -> tuple[int, int]:
        """The column and row of the text's middle. A whole word or label beats a part of one."""
        lines, literal = self.lines, re.escape(text)
        for pattern in (
            rf"(?<!\S)(?<!\w ){literal}(?!\S)(?! \w)",
            rf"(?<!\w){literal}(?!\w)",
            literal,
        ):
            for y, line in enumerate(lines):
                if found := re.search(pattern, line):
                    return width_of(line[: found.start()]) + width_of(text) // 2, y
        raise LookupError(f"{text!r} is not on the screen:\n{self.screen}")

    def colours_at(self, where: Where) -> tuple[int, int]:
        x, y = self._place(where)
        return self.app.draw().styles[y][x][:2]

    # Doing

    def send(self, event: Event) -> None:
        if self.running:
            self.app.handle(event)
            self.advance(0)

    def press(self, *keys: str) -> None:
        for key in keys:
            if not is_key(key):
                raise ValueError(f"{key!r} is not the name of a key; `type` types text")
            self.send(key)

    def type(self, text: str) -> None:
        self.press(*("space" if char == " " else char for char in text))

    def paste(self, text: str) -> None:
        self.send(Paste(text))

    def _place(self, where: Where) -> tuple[int, int]:
        return self.find(where) if isinstance(where, str) else where

    def _mouse(self, where: Where, *gestures: Gesture, button: Button = "left") -> None:
        x, y = self._place(where)
        for gesture in gestures:
            self.send(Mouse(gesture, x, y, button))

    def click(self, where: Where, button: Button = "left") -> None:
        self._mouse(where, "press", "release", button=button)

    def mouse_down(self, where: Where, button: Button = "left") -> None:
        self._mouse(where, "press", button=button)

    def mouse_move(self, where: Where) -> None:
        self._mouse(where, "drag")

    def mouse_up(self, where: Where, button: Button = "left") -> None:
        self._mouse(where, "release", button=button)

    def double_click(self, where: Where) -> None:
        self._mouse(where, "press", "release", "press", "release")

    def drag(self, start: Where, end: Where) -> None:
        end = self._place(end)
        self._mouse(start, "press")
        self._mouse(end, "drag", "release")

    def wheel(self, where: Where, steps: int) -> None:
        """Positive steps scroll down."""
        gesture: Gesture = "wheel_down" if steps > 0 else "wheel_up"
        self._mouse(where, *[gesture] * abs(steps))

    def resize(self, width: int, height: int) -> None:
        self.app.resize(width, height)
        self.advance(0)

    def advance(self, seconds: float) -> None:
        """Let time pass from deadline to deadline, as the real loop would. Thinking takes none."""
        app, step = self.app, 0.0
        for _ in range(MOST_STEPS):
            app.advance(step)
            seconds -= step
            app.draw()
            worked = bool(self._host.jobs) and not self.thinking_waits
            while worked and self._host.jobs:
                self._host.jobs.pop(0)()
            deadline = 0 if worked else app.deadline
            if not app.running or (seconds <= 0 and deadline != 0):
                return
            step = seconds if deadline is None else min(deadline, seconds)
        raise RuntimeError(f"the game took over {MOST_STEPS} steps; advance by less at a time")
