"""How a command line asks for its game to start."""

from collections.abc import Callable, Sequence
from typing import Any

from retrogames.cli.parsing import flag_of, game_parser
from retrogames.cli.session import Refusal
from retrogames.contract.game import Game
from retrogames.contract.options import COMPUTER, Options, resolve
from retrogames.match.match import Match, game_number
from retrogames.terminal.plain_host import PlainHost


def new_game_asked(
    game: Game[Any], command: str, flags: Sequence[str], last_setup: Callable[[], Options]
) -> tuple[Options | None, int | None]:
    """The options and the number of a new game. No options means the game in progress."""
    typed = vars(game_parser(game, command).parse_args(flags))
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
