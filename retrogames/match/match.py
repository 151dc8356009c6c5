"""A match: one playing of a game, with its seed and history."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from copy import copy
from typing import Any

from retrogames.contract.chance import Chance
from retrogames.contract.errors import IllegalMove, NoHint
from retrogames.contract.game import Game, status_of, supplies
from retrogames.contract.options import COMPUTER, NAMELESS, Number, Options, resolve

SEED = Number("seed", 0, 0, 2**63 - 1)
LEVEL = Number("level", 5, 1, 9)
FRESH_SEEDS = 1_000_000  # Few enough digits to read out to a friend.


class Match:
    """Nothing here moves by itself, reads a clock or touches a file."""

    def __init__(
        self,
        game: Game[Any],
        options: Options,
        seed: int | None = None,
        *,
        demo: bool = False,
        record: Any = None,
    ) -> None:
        self.game = game
        self.options = resolve(game.options, options)
        self.seed = (
            int.from_bytes(os.urandom(8)) % FRESH_SEEDS if seed is None else SEED.parse(seed)
        )
        self.id = os.urandom(8).hex()  # By this a game is scored once, however it comes back.
        self.marks: set[str] = set() if seed is None else {"seed"}
        self.history: list[str] = []  # Those from `played` on were undone, and can be redone.
        self.played = 0
        self.earliest = 0  # Undo stops here: the rules have changed since the moves before it.
        self.record = game.first_record if record is None else record  # As it was at the start.
        self._states = [game.start(self.start_options, Chance(self.seed, "start"))]
        self.status = status_of(self.game, self.state)
        self.demo = demo or all(name == COMPUTER for name in self.players)

    @property
    def start_options(self) -> Options:
        return self.options if self.record is None else {**self.options, "record": self.record}

    @property
    def state(self) -> Any:
        return self.state_after(self.played)

    def state_after(self, moves: int) -> Any:
        return self._states[moves - self.earliest]

    @property
    def over(self) -> bool:
        return self.status.over

    @property
    def seat(self) -> int | None:
        return None if self.over else self.status.seat

    @property
    def winner(self) -> int | None:
        return self.status.winner if self.over else None

    @property
    def people(self) -> list[int]:
        """The seats that the computer does not have."""
        return [seat for seat, name in enumerate(self.players) if name != COMPUTER]

    @property
    def credited(self) -> int:
        """The seat whose result this is: a person if one plays, and the winner if that is one."""
        people = self.people or [0]
        return self.winner if self.winner in people else people[0]

    @property
    def score(self) -> int | None:
        return self.status.score_of(self.credited)

    @property
    def has_secrets(self) -> bool:
        return supplies(self.game, "imagine")

    @property
    def players(self) -> tuple[str, ...]:
        named = tuple(name for name in self.options.get("players", ()) if name)
        return tuple(self.status.players) or named or (NAMELESS,)

    @property
    def last_move(self) -> str | None:
        return self.history[self.played - 1] if self.played else None

    @property
    def computer_to_move(self) -> bool:
        return not self.over and (self.demo or self._seats_computer())

    def _seats_computer(self) -> bool:
        return self.players[self.status.seat : self.status.seat + 1] == (COMPUTER,)

    def moves(self) -> list[str]:
        return [] if self.over else list(self.game.moves(self.state))

    def accepts(self, move: object) -> bool:
        return not self.over and isinstance(move, str) and self.game.accepts_move(self.state, move)

    def play(self, move: str) -> None:
        if not self.accepts(move):
            raise IllegalMove(self.game.refusal(self.state, move), move=move)
        state = self.game.play(self.state, move, Chance(self.seed, "play", self.played))
        self.status = status_of(self.game, state)
        del self.history[self.played :], self._states[self.played - self.earliest + 1 :]
        self.history.append(move)
        self._states.append(state)
        self.played += 1

    def think(self, level: int | None = None) -> str:
        """The computer's choice for the seat to move, not yet played."""
        return self.thought(level)(lambda: False)

    def thought(self, level: int | None = None) -> Callable[[Callable[[], bool]], str]:
        """`think`, as a function of a cancel check that another thread may call later."""
        if level is None:
            level = self.status.level or self.options.get("level", LEVEL.default)
        depth, game, state, moves = LEVEL.parse(level), self.game, self.state, self.moves()
        chance = Chance(self.seed, "think", self.played)

        def think(cancelled: Callable[[], bool]) -> str:
            if not moves:
                raise NoHint("The game is over.")
            move = game.think(state, depth, chance, cancelled)
            if move is None:
                from retrogames.match.general_player import choose

                move = choose(game, state, depth, chance, cancelled)
            if not cancelled() and not game.accepts_move(state, move):
                raise ValueError(f"think chose {move!r}, which is not a legal move")
            return move

        return think

    def go_to(self, moves: int) -> None:
        """Stand after that many moves of the history, or as near as there is."""
        self.played = max(self.earliest, min(moves, len(self.history)))
        self.status = status_of(self.game, self.state)

    def undo(self) -> bool:
        """Go back to a person's last turn. False, with nothing changed, if there is none."""
        now = self.played
        for moves in range(now - 1, self.earliest - 1, -1):
            self.go_to(moves)
            if self.demo or not self._seats_computer():
                self.marks.add("undo")
                return True
        self.go_to(now)
        return False

    def redo(self) -> bool:
        """Go forward to a person's next turn. False if nothing was undone."""
        now = self.played
        self.go_to(now + 1)
        while not self.demo and self.computer_to_move and self.played < len(self.history):
            self.go_to(self.played + 1)
        return self.played > now

    def branch(self, moves: int) -> Match:
        """A copy that stands after that many moves. It is still the same game for the scores."""
        branch = copy(self)
        branch.history, branch._states = list(self.history), list(self._states)
        branch.marks = self.marks | {"undo"}
        branch.go_to(moves)
        return branch

    def restore(
        self, history: Sequence[str], played: int, state: Any, earliest: int, first: Any
    ) -> None:
        """Take up a saved game, whose moves from `earliest` on should lead from `first` to `state`.

        The state decides: moves that no longer reproduce it give no undo.
        """
        self._begin(history[:earliest], first)
        try:
            for move in history[earliest:]:
                self.play(move)
        except IllegalMove:
            pass
        if self.played < played or self.state_after(played) != state:
            self._begin(history[:played], state)
        self.go_to(played)

    def _begin(self, history: Sequence[str], state: Any) -> None:
        self.history, self._states = list(history), [state]
        self.earliest = len(history)
        self.go_to(self.earliest)
