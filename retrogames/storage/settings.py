"""The Control Panel's choices, and each game's preferences and last setup."""

from collections.abc import Sequence
from typing import Any

from retrogames.contract.errors import BadOption
from retrogames.contract.game import Game
from retrogames.contract.options import NAMELESS, Option, Options, resolve_stored, still_valid
from retrogames.storage import files
from retrogames.storage.files import Damaged
from retrogames.storage.folders import Folders
from retrogames.storage.pending import PendingWrites
from retrogames.storage.shared_file import SharedFile, Tell

KIND = "settings"
SETUPS_KEY, PREFERENCES_KEY = "games", "preferences"  # Sections with an object for each game.


class Settings:
    """A change is in force at once, and is in `writes` until it is on the disk."""

    def __init__(self, folders: Folders, declared: Sequence[Option], tell: Tell) -> None:
        self._declared = declared
        self._file = SharedFile(folders.settings, KIND, self._parse, folders.sync, tell)
        self.writes = PendingWrites(tell)
        self._changes: dict[tuple[str, str], object] = {}
        self._stored = self._read()
        self.desktop = resolve_stored(declared, self._stored["desktop"])

    def _read(self) -> dict[str, Any]:
        seen = files.peek(self._file.path)
        try:
            if (seen.get("format"), seen.get("kind")) == (files.FORMAT, KIND):
                return self._parse(seen)
        except Damaged:
            pass
        return self._file.read()

    def _parse(self, document: dict[str, Any]) -> dict[str, Any]:
        # These are the options' own checks, and unknown fields are kept: a Struct would do neither.
        document = {"desktop": {}, SETUPS_KEY: {}, PREFERENCES_KEY: {}} | document
        desktop, *sections = (document[name] for name in ("desktop", SETUPS_KEY, PREFERENCES_KEY))
        if not isinstance(desktop, dict) or not all(
            isinstance(section, dict) and all(isinstance(game, dict) for game in section.values())
            for section in sections
        ):
            raise Damaged("`desktop`, `games`, `preferences` and each game's part must be objects")
        try:
            for option in self._declared:
                option.parse(desktop.get(option.name, option.default))
        except BadOption as error:
            raise Damaged(str(error)) from None
        return document

    @property
    def player_name(self) -> str:
        from getpass import getuser

        try:
            return str(self.desktop["name"] or getuser())
        except (KeyError, OSError, ImportError):
            return NAMELESS

    def of_game(self, section: str, name: str) -> Options:
        stored: Options = self._stored[section].get(name, {})
        return stored

    def change(self, section: str, changes: Options) -> None:
        if section == "desktop":
            self.desktop.update(changes)
        self._stored[section] = self._stored[section] | dict(changes)
        self._changes |= {(section, name): value for name, value in changes.items()}
        self.writes.add("the settings", self._write)
        self.writes.flush()

    def _write(self) -> None:
        def merge(stored: dict[str, Any]) -> None:
            for (section, name), value in self._changes.items():
                stored[section][name] = value

        self._file.change(merge)
        self._changes.clear()


class GameSettings:
    def __init__(self, settings: Settings, name: str, game: Game[Any]) -> None:
        self._settings, self._name, self._game = settings, name, game

    @property
    def setup(self) -> dict[str, Any]:
        """Only what the player last chose, and the game still offers."""
        return still_valid(self._game.options, self._settings.of_game(SETUPS_KEY, self._name))

    def remember_setup(self, chosen: Options) -> None:
        if chosen != self.setup:
            self._settings.change(SETUPS_KEY, {self._name: dict(chosen)})

    @property
    def preferences(self) -> dict[str, Any]:
        stored = self._settings.of_game(PREFERENCES_KEY, self._name)
        return resolve_stored(self._game.preference_options, stored)

    def prefer(self, changes: Options) -> None:
        self._settings.change(PREFERENCES_KEY, {self._name: self.preferences | dict(changes)})
