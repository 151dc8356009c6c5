"""After a fault in a game's own code: keeping a position that will open again."""

from contextlib import suppress

from retrogames.contract.faults import FAULTS
from retrogames.match.match import Match
from retrogames.midend.game_files import GameFiles


class Recovery:
    def __init__(self, files: GameFiles, *, retires: bool) -> None:
        """With `retires`, a position that would fail again goes to Earlier Games."""
        self._files, self._retires = files, retires
        self.resumed: tuple[Match, int] | None = None  # The position that was loaded,
        self.shown: tuple[Match, int] | None = None  # and the last that was shown without a fault.

    def keep(self, match: Match) -> str:
        """Save the last good position, and say what was done."""
        files, shown = self._files, self.shown if self.shown and self.shown[0] is match else None
        with suppress(*FAULTS):
            files.claim()
            if shown:
                match.go_to(shown[1])
            would_fail_again = shown is None or (shown == self.resumed and match.computer_to_move)
            if would_fail_again and self._retires:
                files.retire(match)
                kept = "Its game is now in Game, Earlier Games." if match.begun else ""
            else:
                self._save(match)
                kept = "Its last good state is saved."
            files.flush()
            if not files.writes.failures:
                return kept or "It will start afresh."
        return "What it had saved before is kept."

    def _save(self, match: Match) -> None:
        try:
            self._files.save(match, durable=True)
            self._files.flush()
        except FAULTS:  # The journal holds only moves, so this state may never have been written.
            match.go_to(match.played - 1)
            self._files.save(match, durable=True)
