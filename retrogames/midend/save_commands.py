"""The saves that a player asks for. Each says how it went, and claims nothing that failed."""

import os
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

from retrogames.match.match import Match
from retrogames.midend.midend import Midend
from retrogames.midend.notices import Kind
from retrogames.storage.files import Damaged, cause_of


def save_slot(midend: Midend) -> bool:
    done = "Saved. Recall Game comes back to this move."
    return _save(midend, midend.files.saves.save_slot, done)


def save_as(midend: Midend, path: Path) -> bool:
    """Any game that a failed disk has kept out of Earlier Games is written beside it."""
    saves = midend.files.saves
    names = (path.with_name(f"{path.stem}-earlier-{number}.json") for number in count(1))
    free = (name for name in names if not os.path.lexists(name))

    def write(match: Match) -> None:
        for each, place in [(match, path), *zip(saves.replaced, free, strict=False)]:
            saves.save_as(each, place)
            midend.exported.append((each.id, each.history[: each.played]))

    beside = ", with the unsaved earlier games beside it" if saves.replaced else ""
    return _save(midend, write, f"Saved as {path.name}{beside}.")


def _save(midend: Midend, write: Callable[[Match], None], done: str) -> bool:
    assert midend.people_match is not None
    with suppress(OSError):  # A file on another disk can do without it.
        midend.files.set_home(midend.people_match)
    try:
        write(midend.people_match)
    except OSError as error:
        midend.say(Kind.WARNING, f"The game could not be saved: {cause_of(error)}.")
        return False
    midend.say(Kind.PASSING, done)
    return True


def open_file(midend: Midend, path: Path, *, sent: bool = True) -> bool:
    try:
        match = midend.files.saves.open(path)
    except FileNotFoundError:
        trouble = f"There is no file {path}."
    except Damaged as damage:
        trouble = f"{path} cannot be used: {damage}. It has been left as it is."
    else:
        midend.take_up(match, sent=sent)
        return True
    midend.say(Kind.WARNING, trouble)
    return False


def open_earlier(midend: Midend, path: Path) -> None:
    """The file goes only once its game is safe as the game in progress."""
    if open_file(midend, path, sent=False) and not midend.files.writes.failures:
        with suppress(OSError):
            midend.files.saves.delete(path)


def delete_earlier(midend: Midend, path: Path) -> None:
    try:
        midend.files.saves.delete(path)
    except OSError as error:
        midend.say(Kind.WARNING, f"The game could not be deleted: {cause_of(error)}.")
