"""Time in a match: animations, the move limit, real-time ticks and the computer's turns."""

from __future__ import annotations

from collections.abc import Callable
from math import ceil

from retrogames.contract.chance import Chance
from retrogames.contract.errors import NoHint
from retrogames.contract.game import TICK
from retrogames.contract.options import resolve
from retrogames.contract.view import View
from retrogames.display.host import Spawn
from retrogames.match.match import Match
from retrogames.match.thinker import Thinker

FRAME = 1 / 30
FLASH = 0.4
PACE = 0.3  # The least time a computer's move takes, so that the eye can follow.
DEMO_PACES = (2.0, 1.2, 0.7, 0.35, 0.15, 0.03)
DEMO_REST = 6  # Paces between a demo's end and the next game.
GLANCE = 3.0  # Time to read a passing notice.
LONG_ANIMATION = 1.0
SOON = 1e-6  # Sums of seconds are never exact.


class Referee:
    """Keeps `view` true. It hears of time only through `advance`, so withholding that pauses it."""

    def __init__(self, match: Match, spawn: Spawn, moved: Callable[[], None]) -> None:
        self.match = match
        self.view = View()
        self.view.cursor = match.game.first_cursor(match.state)
        self.view.preferences = resolve(match.game.preference_options, {})
        self.view.record = match.record
        self.animated = True
        self.coaching = False
        self.paused = False
        self._replaying: tuple[int, float] | None = None  # The move and the clock to go back to.
        self.veiled = False  # People who keep secrets from each other are changing places.
        self._trusted: int | None = None  # The seat for which the veil was last lifted.
        self.speed = 2  # Of a demo: an index of DEMO_PACES.
        self.notice = ""  # Shown in place of the game's message until a person next moves.
        self._notice_left = 0.0  # Seconds, for one that goes sooner.
        self._spawn, self._moved = spawn, moved
        self._thinker: Thinker | None = None
        self._hinter: Thinker | None = None
        self._stepping = False
        self._steered = False  # In real time the computer gets one move between ticks.
        self._animation = self._shown = 0.0
        self._waited = self._since_tick = self._since_flash = 0.0
        self.refresh()

    def refresh(self) -> None:
        """Take up the match's present position."""
        self.stop()
        match, view = self.match, self.view
        self._animation = self._shown = self._waited = self._since_flash = 0.0
        view.players, view.last_move, view.hint = match.players, match.last_move, None
        view.before = match.state_after(match.played - 1) if match.played > match.earliest else None
        view.may_move = not match.over and not match.computer_to_move
        view.progress, view.lit = 1.0, True
        if self._replaying and match.has_secrets:
            view.may_move = False
        else:
            self._choose_eyes()
        self.coach(self.coaching)

    def _choose_eyes(self) -> None:
        match, view, people = self.match, self.view, self.match.people
        shared = match.has_secrets and len(people) > 1 and not match.demo and not match.over
        newcomer = view.may_move and match.status.seat != self._trusted
        self.veiled = shared and (newcomer or self._trusted is None)
        if self.veiled:
            view.may_move = False
        elif view.may_move or match.demo:
            view.seat = match.status.seat
        elif view.seat not in people:
            view.seat = people[0]

    def unveil(self) -> None:
        if not self.match.computer_to_move:
            self._trusted, self.view.cursor = self.match.status.seat, None
            self.refresh()

    @property
    def hides_the_board(self) -> bool:
        """Whoever has just moved may first watch the move's animation."""
        return self.veiled and (self.view.progress == 1 or self._trusted is None)

    def replay(self, moves: int) -> None:
        self._replaying = self._replaying or (self.match.played, self._waited)
        self.match.go_to(moves)
        self.refresh()

    def end_replay(self) -> None:
        if self._replaying:
            (moves, waited), self._replaying = self._replaying, None
            self.match.go_to(moves)
            self.refresh()
            self._waited = waited

    def animate(self) -> None:
        if self.animated:
            self._animation = self.match.game.animation(self.match.state, self.match.last_move)
            self.view.progress = 0.0 if self._animation else 1.0

    @property
    def keeps_them_waiting(self) -> bool:
        return self.view.progress < 1 and self._animation >= LONG_ANIMATION

    def announce(self, notice: str, seconds: float = 0) -> None:
        self.notice, self._notice_left = notice, seconds

    def stop(self) -> None:
        for thinker in (self._thinker, self._hinter):
            if thinker:
                thinker.cancelled = True
        self._thinker = self._hinter = None

    def hurry(self) -> None:
        """A key was pressed: end the animation, and the computer's pause for the eye."""
        self.view.skipping, self.view.progress = self.view.progress < 1, 1.0
        if self.match.computer_to_move and not self.match.demo:
            self._waited = PACE

    def rest(self) -> None:
        """A real-time game waits for a key after anything that took the player's eyes off it."""
        if self.match.status.tick and not self.match.over and not self.match.demo:
            self.paused = True

    def play(self, move: str) -> None:
        """A person's move."""
        self._play(move)
        self.announce("")
        self.paused = False

    def _play(self, move: str) -> None:
        self.match.play(move)
        self._stepping, self._steered = False, move != TICK
        self.refresh()
        self.animate()
        self._moved()

    def step(self) -> None:
        self.paused = self._stepping = True

    def hint(self) -> None:
        self.match.marks.add("hint")
        self._hinter = self._hinter or Thinker(self.match, None, self._spawn)

    def coach(self, on: bool) -> None:
        self.coaching = on
        shown = on and (self.view.may_move or not self.match.has_secrets)
        self.view.worth = self.match.game.worth(self.match.state) if shown else {}
        if on and not self.match.over:
            self.match.marks.add("hint")

    @property
    def thinking(self) -> bool:
        return any(thinker and not thinker.done for thinker in (self._thinker, self._hinter))

    @property
    def seconds_left(self) -> int | None:
        limit = self.match.status.limit
        return max(0, ceil(limit - self._waited - SOON)) if limit and self.view.may_move else None

    @property
    def demo_ended(self) -> bool:
        return self.match.demo and self.match.over and self._due(DEMO_REST * self._pace)

    @property
    def _pace(self) -> float:
        if self.match.demo:
            return DEMO_PACES[self.speed]
        return PACE if self.animated else 0

    @property
    def _tick(self) -> float:
        haste = self._pace / DEMO_PACES[2] if self.match.demo else 1
        return 0 if self.match.over else self.match.status.tick * haste

    def _due(self, seconds: float) -> bool:
        return self._stepping or self._waited + SOON >= seconds

    @property
    def _computer_has_the_move(self) -> bool:
        if self.match.computer_to_move:
            return not (self._tick and self._steered)
        return self.seconds_left == 0

    def advance(self, seconds: float) -> None:
        view = self.view
        if 0 < self._notice_left <= seconds + SOON:
            self.announce("")
        self._notice_left = max(0, self._notice_left - seconds)
        self._collect_hint()
        self._since_flash += seconds
        if self._since_flash + SOON >= FLASH:
            self._since_flash, view.lit = 0.0, not (view.lit and self.animated)
        if view.progress < 1:
            self._shown += seconds
            view.progress = min(1.0, (self._shown + SOON) / self._animation)
        elif not self.paused or self._stepping:
            self._waited += seconds
            self._since_tick += seconds if self._tick else 0
            if self._computer_has_the_move:
                self._move_for_the_seat()
            elif self._tick and (self._stepping or self._since_tick + SOON >= self._tick):
                # A late tick shortens the next a little; a stall brings no burst of them.
                self._since_tick = min(max(0, self._since_tick - self._tick), self._tick / 4)
                self._play(TICK)

    def _move_for_the_seat(self) -> None:
        match, late = self.match, not self.match.computer_to_move
        self._thinker = self._thinker or Thinker(match, 1 if late else None, self._spawn)
        if not self._thinker.done or not (self._tick or self._due(self._pace)):
            return
        try:
            move = self._thinker.move()
        except NoHint:
            move = Chance(match.seed, "stuck", match.played).pick(match.moves())
        if self._tick and move == TICK:
            self._thinker, self._steered = None, True
            return
        if late:
            name = match.players[match.status.seat]
            if len(match.players) == 1:  # With nobody to lose to, that is help.
                match.marks.add("hint")
            what = "a move" if match.has_secrets else move
            self.announce(f"Time ran out: the computer played {what} for {name}.")
        self._play(move)

    def _collect_hint(self) -> None:
        if self._hinter and self._hinter.done:
            hinter, self._hinter = self._hinter, None
            self.view.hint = hinter.move()
            self.announce(f"Hint: {self.view.hint}  {self.match.status.message}".strip())

    @property
    def deadline(self) -> float | None:
        waits = [self._notice_left] if self._notice_left else []
        if self._hinter and self._hinter.done:
            waits.append(0.0)
        if self.view.flashing and self.animated:
            waits.append(FLASH - self._since_flash)
        if self.view.progress < 1:
            waits.append(min(FRAME, self._animation - self._shown))
        elif not self.paused or self._stepping:
            waits += self._waits_in_play()
        return max(0.0, min(waits)) if waits else None

    def _waits_in_play(self) -> list[float]:
        hurried = self._stepping
        if self.match.over:
            return [0 if hurried else DEMO_REST * self._pace - self._waited] * self.match.demo
        if self._computer_has_the_move:
            if self._thinker and not self._thinker.done:
                return []  # The host wakes us when the thinking ends.
            return [0 if hurried or self._tick or not self._thinker else self._pace - self._waited]
        waits = [0 if hurried else self._tick - self._since_tick] if self._tick else []
        if left := self.seconds_left:
            waits.append(self.match.status.limit - self._waited - (left - 1))
        return waits
