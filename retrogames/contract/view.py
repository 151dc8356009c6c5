"""What a game's view knows beyond the state."""

from collections.abc import Mapping
from typing import Any

from retrogames.contract.canvas import Canvas


class View:
    """Never saved. `cursor` and `result_area` are the game's to set; the shell keeps the rest."""

    def __init__(self) -> None:
        self.cursor: Any = None
        self.result_area: Canvas | None = None  # Set in `draw`: where the result box may go.
        self.players: tuple[str, ...] = ()
        self.seat = 0  # Whose eyes the screen is for: the person to move, or the last who was.
        self.may_move = False  # False while the computer moves, in a replay, and at the end.
        self.last_move: str | None = None
        self.before: Any = None  # The state in which `last_move` was played.
        self.hint: str | None = None
        self.worth: Mapping[str, float] = {}
        self.progress = 1.0  # Of the animation after the last move; 1 once it has ended.
        self.skipping = False  # The key now being handled has cut that animation short.
        self.elapsed = 0.0  # Seconds for which `Status.clock` has been true.
        self.preferences: Mapping[str, Any] = {}
        self.record: Any = None
        self.colour_blind = False
        self.fine_glyphs = True  # False where the font lacks thin lines, and perhaps half blocks.
        self.lit = True
        self.flashing = False  # A screen on which nothing flashes is never woken.

    def flash(self) -> bool:
        """True and False by turns. Calling it while drawing keeps the screen flashing."""
        self.flashing = True
        return self.lit
