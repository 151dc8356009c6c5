"""Where the user's files live. Nothing is created until there is something to write."""

import os
from pathlib import Path

from platformdirs import PlatformDirs

from retrogames.storage.files import Sync


class Folders:
    """platformdirs' folders, or everything under `root`."""

    def __init__(self, root: Path | None = None, sync: Sync = os.fsync) -> None:
        dirs = PlatformDirs("retrogames", appauthor=False)
        data = root or dirs.user_data_path
        self.saves = data / "saves"
        self.scores = data / "scores"
        self.plugins = data / "plugins"
        self.settings = (root or dirs.user_config_path) / "settings.json"
        self.log = (root or dirs.user_log_path) / "retrogames.log"
        self.cache = root / "cache" if root else dirs.user_cache_path
        self.sync = sync
