"""Writing a new plugin's folder from the templates beside this file."""

import re
import shlex
import shutil
import unicodedata
from collections.abc import Container
from importlib import util
from pathlib import Path
from string import Template

from retrogames.registry.vetting import ID
from retrogames.storage.files import cause_of

TEMPLATES = Path(__file__).parent
FILES = {
    "game": "$package/__init__.py",
    "manual": "$package/manual.md",
    "tests": "tests/test_game.py",
    "project": "pyproject.toml",
}
NAME = re.compile(r"[^\W_](?:[\w' -]{0,38}[^\W_])?")


class BadName(Exception):
    pass


def id_of(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    return "-".join(re.findall(r"[a-z0-9]+", letters.lower().replace("'", "")))


def scaffold(name: str, taken: Container[str]) -> list[str]:
    """Write the folder `name` here, and return what to tell its author."""
    game_id, folder = id_of(name), Path(name)
    if not NAME.fullmatch(unicodedata.normalize("NFC", name)) or not ID.fullmatch(game_id):
        raise BadName(
            f"{name!r} cannot name a game: use up to 40 letters, digits, spaces, - _ or ', with "
            "a letter or digit at each end and at least one that is ASCII"
        )
    if game_id in taken or game_id == "retrogames":
        raise BadName(f"a game with the id {game_id!r} is already installed; choose another name")
    package = "retrogames_" + game_id.replace("-", "_")
    if util.find_spec(package):
        raise BadName(f"a package called {package} is already installed; choose another name")
    try:
        folder.mkdir()
    except FileExistsError:
        raise BadName(f"{name} already exists, and is never overwritten") from None
    except OSError as error:
        raise BadName(f"cannot make the folder {name}: {cause_of(error)}") from None
    words = {"title": name, "id": game_id, "package": package}
    try:
        for template, place in FILES.items():
            text = (TEMPLATES / f"{template}.template").read_text(encoding="utf-8")
            path = folder / Template(place).substitute(words)
            path.parent.mkdir(exist_ok=True)
            path.write_text(Template(text).substitute(words), encoding="utf-8")
    except OSError as error:
        shutil.rmtree(folder, ignore_errors=True)
        raise BadName(f"cannot write in {name}: {cause_of(error)}") from None
    here = shlex.quote(f"./{name}")
    return [
        f"Wrote {name}. The game is in {folder / package / '__init__.py'}.",
        "",
        f"  Play it:     retrogames play {here}",
        f"  Check it:    retrogames check {here}",
        f"  Install it:  pipx inject retrogames {here}   (or pip install, in the same venv)",
        "  The guide:   retrogames help authors",
    ]
