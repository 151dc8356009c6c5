"""What was loaded, from where, and what went wrong."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from retrogames.display.text import printable
from retrogames.registry.plugins import Registry


def report(registry: Registry, folder: Path) -> Iterator[str]:
    for plugin in registry.plugins:
        yield printable(f"{plugin.name}: {plugin.origin}")
        for game in plugin.games:
            yield printable(f"    {game.id}: {game.title}")
        if plugin.error:
            yield printable(f"    ERROR: {plugin.error}")
    with suppress(OSError):  # Copying a game to a folder that is not there would make it a file.
        folder.mkdir(parents=True, exist_ok=True)
    yield ""
    yield printable(f"A game's .py file or package may be dropped into {folder}")
