"""Checks that need no game to be played: names, keys, presets and the manual."""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from retrogames.contract.actions import ANY_CHARACTER
from retrogames.contract.errors import BadOption
from retrogames.contract.game import Game, own_actions
from retrogames.contract.options import Choice, Flag, Preset, resolve
from retrogames.display.events import is_key
from retrogames.documents.library import DeadLink
from retrogames.screens.game.commands import is_reserved
from retrogames.screens.manuals import library_of, own_text
from retrogames.screens.topics import manual_name
from retrogames.testing.problem import Problem


def misspellings(game: Game[Any]) -> Iterator[Problem]:
    """The shell never looks for an optional name that is a letter out, so it just does nothing."""
    own = {name for kind in type(game).__mro__ if kind is not Game for name in vars(kind)}
    unused = [name for name in vars(Game) if name not in own and name[0] != "_"]
    for name in sorted(own - set(dir(Game))):
        for meant in get_close_matches(name, unused, n=1, cutoff=0.85):
            alike = callable(getattr(type(game), name)) == callable(getattr(Game, meant))
            if alike and name[0] != "_" and not name.startswith(meant):
                yield Problem(f"did you mean `{meant}` by `{name}`? If not, call it `_{name}`")


def presets_of(game: Game[Any]) -> list[Preset]:
    found = [*game.presets, *own_actions(game), game.lesson_preset]
    return list(dict.fromkeys(each for each in found if isinstance(each, Preset)))


def action_problems(game: Game[Any]) -> Iterator[Problem]:
    for preset in presets_of(game):
        try:
            resolve(game.options, preset.options)
        except BadOption as error:
            yield Problem(f"the preset {preset.label!r} cannot start a game: {error}")
    for item in game.menu_items:
        if isinstance(item.action, Flag | Choice) and item.action not in game.preference_options:
            yield Problem(
                f"the option of the menu item {item.label!r} is not in preference_options"
            )


def key_problems(game: Game[Any]) -> Iterator[Problem]:
    keys = [key for binding in game.keys for key in binding.keys]
    keys += [key for item in game.menu_items for key in item.keys]
    for key in dict.fromkeys(keys):
        if not is_key(key) and key != ANY_CHARACTER:
            yield Problem(f"there is no key called {key!r}; names are like a, left and enter")
        elif is_reserved(key):
            yield Problem(f"the key {key!r} clashes with the shell's; choose another")
        elif keys.count(key) > 1:
            yield Problem(f"the key {key!r} is declared twice")


def manual_problems(
    game: Game[Any], others: Iterable[Game[Any]], cache: Path | None
) -> Iterator[Problem]:
    try:
        if not (words := own_text(game).split()):
            yield Problem("the manual is empty")
        elif len(words) == 1 and words[0].endswith(".md"):
            yield Problem(f'the manual is a name; use Path(__file__).with_name("{words[0]}")')
    except OSError as error:
        yield Problem(f"the manual cannot be read: {error}")
    library, name = library_of([game, *others], cache), manual_name(game)
    for link in dict.fromkeys(library.manual(name).links):
        try:
            if ":" not in link.partition("#")[0]:
                library.follow(link, library.book(name))
        except DeadLink as error:
            yield Problem(f"the manual has a dead link, {link}: {error}")
