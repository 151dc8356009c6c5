"""Stocking the library: the shell's manuals, and each game's with its Keys topic."""

from collections.abc import Iterable
from functools import partial
from inspect import cleandoc
from pathlib import Path
from typing import Any

from retrogames.contract.actions import Do
from retrogames.contract.game import Game
from retrogames.documents.library import Library, Source, escaped
from retrogames.documents.tokens import parse
from retrogames.screens.game.menus import menus_of
from retrogames.screens.topics import MANUALS, SHELL_MANUAL, manual_name
from retrogames.storage.cache import cached
from retrogames.widgets.commands import MENU_KEYS, spell
from retrogames.widgets.paint import plain


def keys_topic(game: Game[Any]) -> str:
    rows = [(list(key.keys), key.help) for key in game.keys if not isinstance(key.action, Do)]
    groups = (group for menu in menus_of(game).values() for group in menu)
    rows += [(row.keys.split(), row.help or plain(row.label)) for group in groups for row in group]
    rows.append((["esc", *MENU_KEYS], "Open the menus, where every command can be found."))
    lines = [
        f"| {escaped(', '.join(map(spell, keys)))} | {escaped(help)} |"
        for keys, help in rows
        if keys
    ]
    return "\n".join(["## Keys", "", "| Key | What it does |", "|---|---|", *lines, ""])


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig", errors="replace")


def own_text(game: Game[Any]) -> str:
    """Raises OSError if the game's manual is a file that cannot be read."""
    return _read(game.manual) if isinstance(game.manual, Path) else cleandoc(game.manual)


def _markdown(game: Game[Any]) -> str:
    try:
        text = own_text(game)
    except OSError as error:
        text = f"The manual cannot be read: {escaped(str(error))}"
    heading = "" if text.lstrip().startswith("# ") else f"# {escaped(game.title)}\n\n"
    return f"{heading}{text}\n\n{keys_topic(game)}"


def library_of(games: Iterable[Game[Any]], cache: Path | None = None) -> Library:
    """With a `cache`, a manual that was read before opens without loading the Markdown parser."""
    sources = {SHELL_MANUAL: Source("Retrogames", partial(_read, MANUALS / SHELL_MANUAL))}
    for game in games:
        folder = game.manual.parent if isinstance(game.manual, Path) else None
        sources[manual_name(game)] = Source(game.title, partial(_markdown, game), folder)
    for path in sorted(MANUALS.glob("*.md")):
        if path.name not in sources:
            with path.open(encoding="utf-8") as file:
                sources[path.name] = Source(file.readline().strip("# \n"), partial(_read, path))
    if cache is None:
        return Library(sources)
    return Library(sources, lambda name: partial(cached, cache / f"{name}.json", parse))
