"""The quick look that every game gets as it is loaded. `retrogames check` goes much further."""

import re
from pathlib import Path
from typing import Any

from retrogames.contract.actions import Do, Key, MenuItem
from retrogames.contract.game import Era, Game, supplies
from retrogames.contract.options import Flag, Option, Preset, resolve
from retrogames.contract.sprite import Sprite

ID = re.compile(r"[a-z0-9][a-z0-9_-]{0,39}")  # An id names a folder and is typed in commands.
RESERVED_OPTIONS = ("seed", "new", "help", "version")

_KINDS: dict[str, Any] = {
    "id": str,
    "title": str,
    "manual": str | Path,
    "summary": str,
    "about": str,
    "icon": Sprite | None,
    "era": Era,
    "version": int,
    "title_seconds": int | float,
    "icon_group": str,
    "spare_id": str,
    "lesson_preset": Preset | None,
}
_SEQUENCES = {"size": int, "options": Option, "presets": Preset, "keys": Key}
_SEQUENCES |= {"menu_items": MenuItem, "preference_options": Option, "omitted_commands": Do}


def vet(game: object) -> None:
    """Raise unless the shell can safely list and open this game."""
    if isinstance(game, type) and issubclass(game, Game):
        raise TypeError(f"return {game.__name__}(), an instance, rather than the class")
    if not isinstance(game, Game):
        raise TypeError(f"expected a Game, not {type(game).__name__}")
    name = type(game).__name__
    for field, kind in _KINDS.items():
        if not hasattr(game, field):
            raise TypeError(f"{name} has no {field}")
        if not isinstance(value := getattr(game, field), kind):
            raise TypeError(f"{name}.{field} cannot be of type {type(value).__name__}")
    for field, kind in _SEQUENCES.items():
        items = getattr(game, field)
        if not isinstance(items, list | tuple | set | frozenset) or not all(
            isinstance(i, kind) for i in items
        ):
            raise TypeError(f"{name}.{field} must be a tuple of {kind.__name__}")
    if len(game.size) != 2:
        raise TypeError(f"{name}.size must be (columns, rows)")
    for game_id in (game.id, game.spare_id or game.id):
        if not ID.fullmatch(game_id):
            raise ValueError(f"the id {game_id!r} must be 1 to 40 small letters, digits, - or _")
    if not 0 < len(game.title.strip()) <= 80:
        raise ValueError(f"{name}.title must have 1 to 80 characters")
    for method in ("start", "moves", "play", "status", "draw"):
        if not supplies(game, method):
            raise TypeError(f"{name} has no method {method}")
    parts: list[Any] = [*game.options, *game.presets, *game.keys]
    parts += [*game.menu_items, *game.preference_options]
    for part in parts:
        for text in (part.help, getattr(part, "label", "")):
            if not isinstance(text, str):
                kind = type(part).__name__
                raise TypeError(f"the help and label of a {kind} must be text, not {text!r}")
    names = [option.name for option in game.options]
    taken = [*RESERVED_OPTIONS, *(f"no_{o.name}" for o in game.options if isinstance(o, Flag))]
    if game.first_record is not None:
        taken.append("record")
    for option in names:
        if option in taken or names.count(option) > 1 or not option.isidentifier():
            raise ValueError(
                f"{name} cannot have an option called {option!r}: each needs its own Python name, "
                f"other than {', '.join(taken)}; the form shows its `label`"
            )
    resolve(game.preference_options, {})
    for chosen in ({}, *(preset.options for preset in game.presets)):
        resolve(game.options, chosen)
