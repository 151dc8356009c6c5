"""Checks of what a player meets: the drawing, the keys, the setup form and the manual."""

from collections.abc import Iterable, Iterator
from functools import partial
from traceback import walk_tb
from typing import Any

from retrogames.contract.actions import ANY_CHARACTER, Do
from retrogames.contract.canvas import Canvas
from retrogames.contract.chance import Chance
from retrogames.contract.faults import FAULTS, describe
from retrogames.contract.game import Game
from retrogames.contract.view import View
from retrogames.display.events import is_key
from retrogames.display.text import fit
from retrogames.documents.library import DeadLink
from retrogames.match.match import Match
from retrogames.midend.board import Board
from retrogames.screens.game.commands import is_reserved
from retrogames.screens.game.window import GameWindow
from retrogames.screens.manuals import library_of, own_text
from retrogames.screens.topics import manual_name
from retrogames.testing.pilot import Pilot
from retrogames.testing.problem import Problem
from retrogames.testing.rule_checks import purely
from retrogames.widgets.look import DosLook

PRESSES = 150


def _draw(match: Match, canvas: Canvas, view: View) -> None:
    try:
        match.game.draw(match.state, canvas, view)
    except (TypeError, AttributeError) as error:
        *_, (frame, _) = walk_tb(error.__traceback__)
        if frame.f_globals["__name__"] in (Canvas.__module__, fit.__module__):
            error.args = (f"a Canvas wants int places and colours, and str for text ({error})",)
        raise


def check_drawing(match: Match, chance: Chance) -> set[str]:
    """At the least size, at common ones, and at a random one. Returns the moves to be clicked."""
    game, state, offered = match.game, match.state, set[str]()
    width, height = game.size
    odd = width + chance.below(100), height + chance.below(40)
    board = Board(match, lambda job: None)
    board.refresh()
    view = board.view
    for size in dict.fromkeys([(width, height), (80, 20), (80, 22), (200, 58), odd]):
        if size[0] >= width and size[1] >= height:
            canvas = Canvas(*size)
            canvas.look = DosLook()
            purely(f"`draw` at {size[0]}x{size[1]}", state, partial(_draw, match, canvas, view))
            offered |= {s.click for s in canvas.frame.hotspots if isinstance(s.click, str)}
            view.progress = chance.random() if game.animation(state, match.last_move) else 1
            view.hint = None if match.over else chance.pick(match.moves())
    return offered


def key_problems(game: Game[Any]) -> Iterator[Problem]:
    keys = [key for binding in game.keys for key in binding.keys]
    for key in dict.fromkeys(keys):
        if not is_key(key) and key != ANY_CHARACTER:
            yield Problem(f"there is no key called {key!r}; names are like a, left and enter")
        elif is_reserved(key):
            yield Problem(f"the key {key!r} clashes with the shell's; choose another")
        elif keys.count(key) > 1:
            yield Problem(f"the key {key!r} is declared twice")


def manual_problems(game: Game[Any], others: Iterable[Game[Any]]) -> Iterator[Problem]:
    try:
        if not (words := own_text(game).split()):
            yield Problem("the manual is empty")
        elif len(words) == 1 and words[0].endswith(".md"):
            yield Problem(f'the manual is a name; use Path(__file__).with_name("{words[0]}")')
    except OSError as error:
        yield Problem(f"the manual cannot be read: {error}")
    library, name = library_of([game, *others]), manual_name(game)
    for link in dict.fromkeys(library.manual(name).links):
        try:
            if ":" not in link.partition("#")[0]:
                library.follow(link, library.book(name))
        except DeadLink as error:
            yield Problem(f"the manual has a dead link, {link}: {error}")


def window_problems(game: Game[Any]) -> Iterator[Problem]:
    """Press the game's keys and click at random in its real window."""
    chance, done = Chance("window"), list[str]()
    keys = [
        key for binding in game.keys if not isinstance(binding.action, Do) for key in binding.keys
    ]
    keys = [key for key in keys if is_key(key) and not is_reserved(key)] + [*"aeu"] * (
        ANY_CHARACTER in keys
    )
    try:
        with Pilot(game) as pilot:
            pilot.advance(game.title_seconds)
            pilot.press("enter" if game.title_seconds else "ctrl+l", "f3")
            if "Too small" in pilot.screen:
                yield Problem("the game or its setup form does not fit a terminal of 80x24")
        with Pilot(game, seed=1) as pilot:
            for _ in range(PRESSES):
                window = pilot.app.active if pilot.running else None
                if not isinstance(window, GameWindow) or window.overlays:
                    pilot.press("esc")
                elif keys and chance.random() < 0.6:
                    done.append(chance.pick(keys))
                    pilot.press(done[-1])
                else:
                    x, y, width, height = window.rect
                    place = x + chance.below(width), y + 2 + chance.below(height - 3)
                    done.append(f"click:{place[0]},{place[1]}")
                    pilot.click(place)
                pilot.advance(0.05)
    except FAULTS as fault:
        yield Problem(f"the game failed in its window: {describe(fault)}", 1, {}, done)
