"""A game of Dead End as it is saved: the mode, who sits where, and the board."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from retrogames import COMPUTER
from retrogames_deadend.arcade import STAGES
from retrogames_deadend.board import Board
from retrogames_deadend.modes import NEXT, RETRY


@dataclass(frozen=True)
class Attempt:
    """A try at a puzzle."""

    number: int  # Of this player's puzzles, from 1.
    grade: int
    moves_left: int
    mistaken: bool = False  # The solver's last move threw the win away.


@dataclass(frozen=True)
class State:
    mode: Literal["match", "arcade", "solitaire", "demo", "puzzle", "lesson"]
    players: tuple[str, ...]
    colours: tuple[int, ...]  # The setup field in which each player was named.
    level: int
    time_limit: int
    board: Board
    stage: int = 0  # Arcade's level, from 1.
    lives: int = 0
    puzzle: Attempt | None = None
    # Who started. It only orders the list of moves, and a save need not have it.
    first: int = field(default=0, compare=False)

    @property
    def stages_won(self) -> int:
        return self.stage if self.board.winner == 0 else self.stage - 1

    @property
    def refuted(self) -> bool:
        """The computer has answered a mistake in a puzzle."""
        mistaken = self.puzzle is not None and self.puzzle.mistaken
        return mistaken and (self.board.over or self.board.seat == 0)

    @property
    def over(self) -> bool:
        if self.mode == "arcade" and self.board.over:
            return not self.lives or self.stages_won == len(STAGES)
        return self.board.over and not self.refuted

    @property
    def interlude(self) -> str | None:
        """The only move, where the game goes on but not with an arrow."""
        if self.refuted:
            return RETRY
        return NEXT if self.board.over and not self.over else None

    @property
    def practice(self) -> bool:
        return self.mode in ("puzzle", "lesson")

    @property
    def people(self) -> list[int]:
        return [seat for seat, name in enumerate(self.players) if name != COMPUTER]

    def newest_moves(self, most: int) -> list[tuple[int, str]]:
        """Each arrow and its seat, in the order in which they were placed."""
        paths, seats = self.board.paths, len(self.players)
        found: list[tuple[int, str]] = []
        for turn in reversed(range(max(map(len, paths)) * seats)):
            arrows, seat = turn // seats, (turn + self.first) % seats
            if len(found) >= most:
                break
            if arrows < len(paths[seat]):
                found.append((seat, paths[seat][arrows]))
        return found[::-1]

    def _next_turn(self, seat: int) -> int:
        """When it places its next arrow, counting the turns of those who are out."""
        seats = len(self.players)
        return len(self.board.paths[seat]) * seats + (seat - self.first) % seats

    @cached_property
    def last_mover(self) -> int | None:
        return max(range(len(self.players)), key=self._next_turn) if self.board.filled else None

    @property
    def just_out(self) -> list[int]:
        """Those who have dropped out since the last arrow."""
        last_turn = self._next_turn(self.last_mover or 0) - len(self.players)
        return [seat for seat in self.board.out if self._next_turn(seat) > last_turn]

    def bonus(self, seat: int) -> int:
        """What winning a match adds to the seat's score."""
        if self.mode != "match" or self.players[seat] == COMPUTER:
            return 0
        return 10 * self.level * self.board.size * self.players.count(COMPUTER)

    @property
    def scores(self) -> tuple[int, ...]:
        if self.mode == "arcade":
            return self.stages_won, 0
        points = list(map(len, self.board.paths))
        if (winner := self.board.winner) is not None:
            points[winner] += self.bonus(winner)
        return tuple(points)
