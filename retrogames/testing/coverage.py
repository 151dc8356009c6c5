"""What the random games reached, so that a pass says how much it is worth."""

from collections.abc import Iterator

LONGEST_GAME = 200


class Coverage:
    def __init__(self) -> None:
        self.played: set[int] = set()  # Seeds.
        self.finished: set[int] = set()
        self.offered: set[str] = set()  # The moves on keys, buttons and menus.
        self.legal: set[str] = set()

    def notes(self) -> Iterator[str]:
        if self.played:
            ended = f"{len(self.finished)} of {len(self.played)} random games reached their end"
            rest = f"; the rest were stopped at {LONGEST_GAME} moves, which is no fault"
            yield f"{ended}{rest if self.played - self.finished else ''}."
        if self.played and not self.finished:
            yield "So the end went unchecked: give it a test of its own."
        if idle := sorted(self.offered - self.legal):
            some = ", ".join(map(repr, idle[:5])) + (", ..." if idle[5:] else "")
            yield f"On a key or a button, but never legal in those games: {some}"
