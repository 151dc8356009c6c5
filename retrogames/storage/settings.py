"""The Control Panel's choices, and the setup that each game was last given."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from retrogames.contract.errors import BadOption
from retrogames.contract.game import Game
from retrogames.contract.options import Option, Options, resolve, still_valid
from retrogames.storage.files import Damaged
from retrogames.storage.shared_file import SharedFile, Tell


class Settings:
    def __init__(self, path: Path, declared: Sequence[Option], tell: Tell) -> None:
        self._declared = declared
        self._file = SharedFile(path, "settings", self._parse, tell)
        stored = self._file.read() or {"desktop": {}, "games": {}}
        self.desktop = resolve(declared, still_valid(declared, stored["desktop"]))
        self._setups: dict[str, Options] = stored["games"]

    def _parse(self, document: dict[str, Any]) -> dict[str, Any]:
        # Checked by hand: this runs at every start, and importing msgspec takes a tenth of one.
        desktop, games = document.setdefault("desktop", {}), document.setdefault("games", {})
        if not isinstance(games, dict) or not all(
            isinstance(section, dict) for section in (desktop, *games.values())
        ):
            raise Damaged("`desktop`, `games` and each game's setup must be objects")
        try:
            for option in self._declared:
                option.parse(desktop.get(option.name, option.default))
        except BadOption as error:
            raise Damaged(str(error)) from None
        return document

    def setup_of(self, game: Game[Any]) -> dict[str, Any]:
        return still_valid(game.options, self._setups.get(game.id, {}))

    def remember_setup(self, game: Game[Any], chosen: Options) -> None:
        self._setups[game.id] = dict(chosen)
        self._store("games", {game.id: dict(chosen)})

    def change_desktop(self, changes: Options) -> None:
        self.desktop.update(changes)
        self._store("desktop", dict(changes))

    def _store(self, section: str, changes: dict[str, Any]) -> None:
        def merge(stored: dict[str, Any] | None) -> dict[str, Any]:
            stored = stored or {"desktop": {}, "games": {}}
            return stored | {section: stored[section] | changes}

        self._file.change(merge)
