"""The computer's thinking, off the screen's thread."""

from retrogames.display.host import Spawn
from retrogames.match.match import Match


class Thinker:
    def __init__(self, match: Match, level: int | None, spawn: Spawn) -> None:
        self.done = False
        self.cancelled = False
        self._think = match.thought(level)
        self._move = ""
        self._fault: BaseException | None = None
        spawn(self._run)

    def _run(self) -> None:
        try:
            self._move = self._think(lambda: self.cancelled)
        except BaseException as fault:  # Raised again by `move`, where it can be dealt with.
            self._fault = fault
        self.done = True

    def move(self) -> str:
        if self._fault:
            raise self._fault
        return self._move
