"""A match: one playing of a game, with its seed and history."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from copy import copy
from math import ceil
from typing import Any

from retrogames.contract.chance import Chance
from retrogames.contract.errors import IllegalMove, NoHint
from retrogames.contract.game import TICK, Game, Status, status_of, supplies
from retrogames.contract.options import COMPUTER, NAMELESS, Number, Options, resolve

SEED = Number("seed", 0, 0, 2**63 - 1)
LEVEL = Number("level", 5, 1, 9)
FRESH_SEEDS = 1_000_000  # Few enough digits to read out to a friend.
RECENT_STATES = 512  # Further back, a long game keeps only some states, and replays the rest.
STATE_EVERY = 256


def fresh_seed() -> int:
    return 1 + int.from_bytes(os.urandom(8)) % FRESH_SEEDS


def number_of_the_day(date: str) -> int:
    """The same for everyone on that date: 2 January 2027 is 20270102."""
    return int(date.replace("-", ""))


def game_number(text: str, today: str, name: str = "game number") -> int:
    """As a player types it: a number, with or without its #, or the word "today"."""
    if text.strip().lower() == "today":
        return number_of_the_day(today)
    return Number(name, 0, SEED.low, SEED.high).parse(text.strip().removeprefix("#"))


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
        self.seed = fresh_seed() if seed is None else SEED.parse(seed)
        self.id = os.urandom(8).hex()  # By this a game is scored once, however it comes back.
        self.marks: set[str] = set()
        self.home = ""  # Where it was begun, once it has been saved.
        self.elapsed = 0.0
        self.waited = 0.0  # Seconds at this position: of a person's limit, or the computer's pace.
        self.history: list[str] = []  # Those from `played` on were undone, and can be redone.
        self.played = 0
        self.earliest = 0  # Undo stops here: the rules have changed since the moves before it.
        self.record = game.first_record if record is None else record  # As it was at the start.
        self._states = {0: game.start(self.start_options, Chance(self.seed, "start"))}
        self.status = status_of(self.game, self.state)
        self.demo = demo or all(name == COMPUTER for name in self.players)

    @property
    def start_options(self) -> Options:
        return self.options if self.record is None else {**self.options, "record": self.record}

    @property
    def state(self) -> Any:
        return self.state_after(self.played)

    def state_after(self, moves: int) -> Any:
        if moves not in self._states:
            known = next(number for number in range(moves, -1, -1) if number in self._states)
            for number in range(known, moves):
                self._states[number + 1] = self._after(number, self.history[number])
        return self._states[moves]

    def _after(self, moves: int, move: str) -> Any:
        return self.game.play(self.state_after(moves), move, Chance(self.seed, "play", moves))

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
        if self.game.scored_by_time:
            return ceil(self.elapsed)
        return self.status.score_of(self.credited)

    @property
    def limit_used(self) -> float:
        return self.waited if self.status.limit and not self.over else 0

    @property
    def begun(self) -> bool:
        """A person has moved in it, even if that was undone."""
        for number, move in enumerate(self.history):
            if number < self.earliest:
                return True
            if move != TICK and self._persons_turn(number):
                return True
        return False

    @property
    def has_secrets(self) -> bool:
        return supplies(self.game, "imagine")

    @property
    def players(self) -> tuple[str, ...]:
        named = filter(None, self.options.get("players", ()))
        return tuple(self.status.players or named) or (NAMELESS,)

    def name_of(self, seat: int) -> str:
        """With the seat's number, where that is needed to tell it from another."""
        name = self.players[seat]
        return f"{name} {seat + 1}" if self.players.count(name) > 1 else name

    @property
    def last_move(self) -> str | None:
        return self.history[self.played - 1] if self.played else None

    @property
    def computer_to_move(self) -> bool:
        return not self.over and (self.demo or self.is_computer(self.status))

    def is_computer(self, status: Status) -> bool:
        """Whether the computer has the seat whose turn that is."""
        return self.players[status.seat : status.seat + 1] == (COMPUTER,)

    def moves(self) -> list[str]:
        return [] if self.over else list(self.game.moves(self.state))

    def accepts(self, move: object) -> bool:
        return not self.over and isinstance(move, str) and self.game.accepts_move(self.state, move)

    def play(self, move: str) -> None:
        if not self.accepts(move):
            reason = self.game.refusal(self.state, move) if isinstance(move, str) else ""
            raise IllegalMove(reason, move=move)
        state = self._after(self.played, move)
        self.status = status_of(self.game, state)
        for undone in range(self.played + 1, len(self.history) + 1):
            self._states.pop(undone, None)
        self.history[self.played :] = [move]
        self.played, self.waited = self.played + 1, 0.0
        self._states[self.played] = state
        if (old := self.played - RECENT_STATES) > self.earliest and old % STATE_EVERY:
            self._states.pop(old, None)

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
        moves = max(self.earliest, min(moves, len(self.history)))
        if moves != self.played:
            self.played, self.waited = moves, 0.0
        self.status = status_of(self.game, self.state)

    def undo(self) -> bool:
        """Go back to a person's last turn. False, with nothing changed, if there is none."""
        for moves in range(self.played - 1, self.earliest - 1, -1):
            if self.demo or self._persons_turn(moves):
                self.go_to(moves)
                return True
        return False

    def _persons_turn(self, moves: int) -> bool:
        return not self.is_computer(status_of(self.game, self.state_after(moves)))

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
        branch.history, branch._states = list(self.history), dict(self._states)
        branch.marks = set(self.marks)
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
        self.history, self._states = list(history), {len(history): state}
        self.earliest = len(history)
        self.go_to(self.earliest)
