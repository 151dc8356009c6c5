"""Keys and the mouse, at random, in the game's real window."""

from collections.abc import Iterator
from typing import Any

from retrogames.contract.actions import ANY_CHARACTER, Do
from retrogames.contract.chance import Chance
from retrogames.contract.faults import FAULTS, describe
from retrogames.contract.game import Game
from retrogames.contract.options import COMPUTER, Options, resolve
from retrogames.display.events import Button, is_key
from retrogames.display.frame import Area
from retrogames.screens.game.commands import is_reserved
from retrogames.screens.game.window import GameWindow
from retrogames.testing.pilot import Pilot
from retrogames.testing.problem import Flaw, Problem

GESTURES, AGAINST_THE_COMPUTER = 120, 15
BUTTONS: tuple[Button, ...] = ("left", "left", "right", "middle")


def window_problems(game: Game[Any]) -> Iterator[Problem]:
    chance, done = Chance("window"), list[str]()
    options: Options = {}
    try:
        with Pilot(game) as pilot:
            pilot.advance(game.title_seconds)
            pilot.press("enter" if game.title_seconds else "ctrl+l", "f3")
            if "Too small" in pilot.screen:
                yield Problem("the game or its setup form does not fit a terminal of 80x24")
        for options, gestures in _sittings(game):
            done.clear()
            with Pilot(game, seed=1, **options) as pilot:
                for _ in range(gestures):
                    _gesture(pilot, game, chance, done)
    except Flaw as flaw:
        yield Problem(str(flaw), 1, options, done)
    except FAULTS as fault:
        yield Problem(f"the game failed in its window: {describe(fault)}", 1, options, done)


def _sittings(game: Game[Any]) -> list[tuple[Options, int]]:
    """The computer is slow, so where it has a seat most of the gestures are among people."""
    players = resolve(game.options, {}).get("players")
    if not isinstance(players, tuple) or COMPUTER not in players:
        return [({}, GESTURES)]
    people = ",".join(f"P{seat + 1}" for seat in range(len(players)))
    return [({}, AGAINST_THE_COMPUTER), ({"players": people}, GESTURES - AGAINST_THE_COMPUTER)]


def _gesture(pilot: Pilot, game: Game[Any], chance: Chance, done: list[str]) -> None:
    keys = [key for each in game.keys if not isinstance(each.action, Do) for key in each.keys]
    if ANY_CHARACTER in keys:
        keys += ["a", "e", "u", "4", "space"]
    keys = [key for key in keys if is_key(key) and not is_reserved(key)]
    window = pilot.app.active if pilot.running else None
    if not isinstance(window, GameWindow) or window.overlays:
        pilot.press("esc")
    elif keys and chance.random() < 0.6:
        done.append(chance.pick(keys))
        press_and_compare(pilot, done[-1])
    else:
        x, y, width, height = window.rect
        _use_mouse(pilot, (x, y + 2, x + width, y + height - 1), chance, done)
    if chance.random() < 0.5:
        pilot.advance(0.1)


def press_and_compare(pilot: Pilot, key: str) -> None:
    """Press it, and make sure that a redraw of the cursor alone leaves nothing out."""
    pilot.app.handle(key)
    if pilot.app.layers_suffice:
        quick, whole = [
            (f.lines(), f.styles, f.cursor) for f in (pilot.app.redraw(), pilot.app.draw())
        ]
        if quick != whole:
            raise Flaw(f"{key!r} changes something that is drawn outside its `cursor_layer`")
    pilot.advance(0)


def _use_mouse(pilot: Pilot, client: Area, chance: Chance, done: list[str]) -> None:
    """A click or a drag of any button, on something that answers the mouse."""
    left, top, right, bottom = client
    areas = [
        area
        for spot in pilot.app.frame.hotspots
        if not isinstance(spot.click, Do)
        and left <= (area := spot.area)[0] < area[2] <= right
        and top <= area[1] < area[3] <= bottom
    ]

    def place_in(area: Area) -> tuple[int, int]:
        return area[0] + chance.below(area[2] - area[0]), area[1] + chance.below(area[3] - area[1])

    area, button = chance.pick(areas or [client]), chance.pick(BUTTONS)
    start = place_in(area)
    if button != "left" or chance.random() < 0.6:
        done.append(f"{button}-click:{start[0]},{start[1]}")
        pilot.click(start, button)
        return
    end = place_in(chance.pick([*areas, client, (0, 0, 80, 24)]))
    done.append(f"drag:{start[0]},{start[1]}-{end[0]},{end[1]}")
    pilot.mouse_down(start)
    pilot.mouse_move(place_in(area))
    pilot.mouse_up(end)
