"""What a save says about itself, read without running its game."""

from pathlib import Path

from retrogames.storage import files
from retrogames.storage.folders import Folders

KIND = "save"
CURRENT = "current.json"


def label_of(path: Path) -> str:
    try:
        save = files.read(path, KIND)
    except (FileNotFoundError, files.Damaged):
        return f"{path.name} (cannot be read)"
    return f"{save.get('date')}  {save.get('summary')}{', finished' if save.get('over') else ''}"


def in_progress(folders: Folders, game_id: str) -> str:
    """A few words on the game in progress, or nothing if there is none."""
    try:
        save = files.read(folders.saves / game_id / CURRENT, KIND)
    except (FileNotFoundError, files.Damaged):
        return ""  # Damage is dealt with when the game is opened.
    return "" if save.get("over") or not save.get("moves") else str(save.get("summary"))
