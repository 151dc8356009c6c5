"""What the Control Panel sets."""

from collections.abc import Callable
from typing import Any

from retrogames.contract.options import Choice, Flag, Options, Text
from retrogames.display.host import ASCII, BOX, FINE
from retrogames.widgets.schemes import COLOUR_BLIND, SCHEMES

AUTOMATIC = "auto"

PREFERENCES = (
    Choice(
        "scheme",
        {name: name for name in SCHEMES},
        label="Colour Scheme",
        help="Left and Right try each scheme on the whole desktop.",
    ),
    Choice(
        "glyphs",
        {AUTOMATIC: "Automatic", FINE: "Fine lines", BOX: "Box drawing", ASCII: "ASCII"},
        label="Glyph Set",
        help="Choose a plainer set if your font leaves gaps.",
    ),
    Flag("sound", True, help="Beep at a refused move."),
    Flag("animation", True, help="Tumbling dice, the wheel and flashing arrows."),
    Text("name", label="Your Name", help="For High Scores. Left empty, it is your login name."),
)


class Preferences:
    """The choices in force. `apply` shows them on the desktop, and `store` keeps some changes."""

    def __init__(
        self,
        stored: Options,
        apply: Callable[[Options], object],
        store: Callable[[Options], object],
    ) -> None:
        self._apply, self._store = apply, store
        self.kept = dict(stored)
        self.preview(stored)

    def __getitem__(self, name: str) -> Any:
        return self._shown[name]

    @property
    def colour_blind(self) -> bool:
        return bool(self._shown["scheme"] == COLOUR_BLIND)

    def preview(self, choices: Options) -> None:
        self._shown = dict(choices)
        self._apply(choices)

    def change(self, changes: Options) -> None:
        self.kept.update(changes)
        self._store(changes)
        self.preview(self.kept)
