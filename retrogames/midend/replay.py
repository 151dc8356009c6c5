"""Stepping through a copy of a match. The match itself stays where it is."""

from copy import copy

from retrogames.contract.view import View
from retrogames.match.match import Match
from retrogames.midend.board import show_position


class Replay:
    def __init__(self, match: Match, view: View, *, coaching: bool) -> None:
        self.match, self.view = match.branch(match.played), copy(view)
        self.origin = match.played
        self._secret = match.has_secrets and not match.over
        self._coaching = coaching and not self._secret
        self.go_to(self.origin)

    def go_to(self, moves: int) -> None:
        match = self.match
        match.go_to(moves)
        show_position(self.view, match)
        if not (match.has_secrets or match.over or match.computer_to_move):
            self.view.seat = match.status.seat
        if self._coaching:
            self.view.worth = match.game.worth(match.state)

    @property
    def last_move(self) -> str:
        """In words, unless they would give a secret away."""
        move, before = self.view.last_move, self.view.before
        if move is None or before is None or self._secret:
            return ""
        return self.match.game.move_in_words(before, move)
