"""Which game a command line names, and how it asks for it to start."""

import os
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path
from typing import Any

from retrogames.cli.parsing import flag_of, game_parser
from retrogames.cli.session import Refusal, installed
from retrogames.contract.game import Game
from retrogames.contract.options import COMPUTER, Options, resolve
from retrogames.match.match import Match, game_number
from retrogames.registry.plugins import Registry
from retrogames.terminal.plain_host import PlainHost


def games_named(name: str, *, folders: bool = False) -> tuple[Registry, list[Game[Any]]]:
    """An installed game, or the games at a path.

    With `folders`, a bare name that is not installed may be a folder. Otherwise a mistyped id
    could run whatever lay in the current folder.
    """
    registry, path = installed(), Path(name)
    is_path = name.endswith(".py") or "/" in name or os.sep in name or name in (".", "..")
    if not is_path and (name in registry.games or not (folders and os.path.isdir(path))):
        return registry, [registry.find(name)]
    if not os.path.exists(path):
        raise Refusal(f"there is no file or folder {name}")
    if not (os.path.isdir(path) or os.path.isfile(path)):
        raise Refusal(f"{name} is not an ordinary file")
    plugin = registry.add_path(path, loose=True)
    if plugin.error or not plugin.games:
        raise Refusal(f"{name} did not load: {plugin.error or 'it has no games'}")
    return registry, plugin.games


def new_game_asked(
    game: Game[Any], given: Namespace, last_setup: Callable[[], Options]
) -> tuple[Options | None, int | None]:
    """The options and the number of a new game. No options means the game in progress."""
    typed = vars(game_parser(game, f"{given.command} {given.game}").parse_args(given.options))
    new, number = typed.pop("new", False), typed.pop("seed", None)
    seed = None if number is None else game_number(number, PlainHost().today(), "seed")
    options = {**last_setup(), **typed} if new else typed
    _refuse_clashes(game, options, typed)
    return (options if new or typed or seed is not None else None), seed


def _refuse_clashes(game: Game[Any], options: Options, typed: Options) -> None:
    values = resolve(game.options, options)
    names = values.get("players", ()) if "players" in typed else ()
    people = [name for name in names if name not in ("", COMPUTER)]
    for ignored in game.ignored_options(values):
        if isinstance(ignored, int) and ignored < len(names) and names[ignored]:
            what = f"the name {names[ignored]} in --players"
        elif ignored in typed:
            what = flag_of(str(ignored))
        else:
            continue
        # The cause is an option without which it would have counted.
        for name in options:
            without = resolve(game.options, {n: v for n, v in options.items() if n != name})
            if name not in (ignored, "players") and ignored not in game.ignored_options(without):
                source = "" if name in typed else ", from the last setup"
                raise Refusal(f"{what} has no effect with {flag_of(name)} {values[name]}{source}")
        others = (
            "these players" if "players" in typed and isinstance(ignored, str) else "this setup"
        )
        raise Refusal(f"{what} has no effect with {others}")
    if people and Match(game, options, 1).demo:
        raise Refusal(f"the name {people[0]} in --players has no effect in a demo; use computer")
