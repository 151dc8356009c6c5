"""Time in a match: animations, the move limit, real-time ticks and the computer's turns."""

from math import ceil

from retrogames.contract.chance import Chance
from retrogames.contract.errors import NoHint
from retrogames.contract.game import TICK
from retrogames.display.host import Spawn
from retrogames.match.match import Match
from retrogames.match.waits import SOON, soonest
from retrogames.midend.job import Job

FRAME = 1 / 30
PACE = 0.3  # The least time a computer's move takes, so that the eye can follow.
DEMO_PACES = (2.0, 1.2, 0.7, 0.35, 0.15, 0.03)
USUAL_SPEED = 2
DEMO_REST = 6  # Paces between a demo's end and the next game.


class Clocks:
    """They hear of time only through `advance`, so withholding that stops them."""

    def __init__(self, match: Match, spawn: Spawn, speed: int) -> None:
        self._match, self._spawn = match, spawn
        self.speed = speed  # Of a demo: an index of DEMO_PACES.
        self.paced = True  # Whether the computer waits for the eye.
        self.paused = False
        self._stepping = False  # One move is let through the pause.
        self._thinking: Job[str] | None = None
        self._steered = False  # In real time the computer gets one move between ticks.
        self._since_tick = 0.0
        self.animation = self._shown = 0.0

    def restart(self, animation: float = 0) -> None:
        """The position has changed."""
        self.cancel()
        self._stepping, self._steered = False, self._match.last_move not in (None, TICK)
        self.animation, self._shown = animation * min(1, self._haste), 0.0

    def cancel(self) -> None:
        if self._thinking:
            self._thinking.cancel()
        self._thinking = None

    def end_animation(self) -> None:
        self._shown = self.animation

    def hurry(self) -> None:
        if self._match.computer_to_move and not self._match.demo:
            self._match.waited = PACE

    def switch_pause(self) -> None:
        self.paused = not self.paused

    def change_speed(self, step: int) -> None:
        self.speed = max(0, min(self.speed + step, len(DEMO_PACES) - 1))

    def step(self) -> None:
        self.paused = self._stepping = True

    @property
    def progress(self) -> float:
        return 1.0 if self._shown + SOON >= self.animation else self._shown / self.animation

    @property
    def thinking(self) -> bool:
        return bool(self._thinking and not self._thinking.done)

    @property
    def seconds_left(self) -> int | None:
        match = self._match
        if not match.status.limit or match.over or match.computer_to_move:
            return None
        return max(0, ceil(match.status.limit - match.waited - SOON))

    @property
    def timed(self) -> bool:
        """Whether a look at the board while they are stopped would be worth something."""
        match, status = self._match, self._match.status
        timed = status.limit or (status.clock and match.game.scored_by_time)
        return bool(timed) and not (match.over or match.demo)

    @property
    def _pace(self) -> float:
        if self._match.demo:
            return DEMO_PACES[self.speed]
        return PACE if self.paced else 0

    @property
    def _haste(self) -> float:
        """What a demo's speed multiplies its times by."""
        return self._pace / DEMO_PACES[USUAL_SPEED] if self._match.demo else 1

    @property
    def _tick(self) -> float:
        return self._match.status.tick * self._haste

    @property
    def _counting(self) -> bool:
        return self._match.status.clock and not (self._match.over or self.paused)

    @property
    def _running(self) -> bool:
        return self.progress == 1 and (self._stepping or not self.paused)

    @property
    def _computer_has_the_move(self) -> bool:
        if self._match.computer_to_move:
            return not (self._tick and self._steered)
        return self.seconds_left == 0

    @property
    def _wait(self) -> float | None:
        """The schedule: seconds until the shell has to act. None while somebody else has to."""
        if not self._running:
            return None
        if self._match.over:
            wait = DEMO_REST * self._pace - self._match.waited if self._match.demo else None
        elif self._computer_has_the_move:
            if self.thinking:
                return None  # The host wakes us when it ends.
            wait = self._pace - self._match.waited if self._thinking and not self._tick else 0
        else:
            wait = self._tick - self._since_tick if self._tick else None
        return 0 if wait is not None and self._stepping else wait

    def advance(self, seconds: float) -> bool:
        """True if it is time for `due_move`, or, after a demo, for the next one."""
        if self._counting:
            self._match.elapsed += seconds
        if self._running:
            self._match.waited += seconds
            self._since_tick += seconds if self._tick else 0
        self._shown += seconds
        return (wait := self._wait) is not None and wait <= SOON

    def due_move(self) -> str | None:
        """The tick or the computer's move; None if that has yet to be thought of."""
        match = self._match
        if not self._computer_has_the_move:
            # A late tick shortens the next a little; a stall brings no burst of them.
            self._since_tick = min(max(0, self._since_tick - self._tick), self._tick / 4)
            return TICK
        if self._thinking is None:
            self._thinking = Job(match.thought(None if match.computer_to_move else 1), self._spawn)
            return None
        try:
            move = self._thinking.answer()
        except NoHint:
            move = Chance(match.seed, "stuck", match.played).pick(match.moves())
        if self._tick and move == TICK and match.computer_to_move:
            self._thinking, self._steered = None, True
            return None
        return move

    @property
    def deadline(self) -> float | None:
        waits = [self._wait]
        if self.progress < 1:
            waits.append(min(FRAME, self.animation - self._shown))
        if self._running and (left := self.seconds_left):
            waits.append(self._match.status.limit - self._match.waited - (left - 1))
        if self._counting:
            waits.append(1 + SOON - self._match.elapsed % 1)
        return soonest(*waits)
