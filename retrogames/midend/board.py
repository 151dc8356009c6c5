"""The match that is on the board, with its clocks, its hint and the view that its game draws."""

from collections.abc import Callable

from retrogames.contract.options import resolve
from retrogames.contract.view import View
from retrogames.display.host import Spawn
from retrogames.match.match import Match
from retrogames.match.waits import SOON, soonest
from retrogames.midend.clocks import USUAL_SPEED, Clocks
from retrogames.midend.job import Job

FLASH = 0.4


def show_position(view: View, match: Match) -> None:
    view.players, view.last_move, view.elapsed = match.players, match.last_move, match.elapsed
    view.before = match.state_after(match.played - 1) if match.played > match.earliest else None
    view.hint, view.worth, view.may_move, view.progress, view.lit = None, {}, False, 1.0, True


class Board:
    def __init__(self, match: Match, spawn: Spawn, speed: int = USUAL_SPEED) -> None:
        self.match, self._spawn = match, spawn
        self.clocks = Clocks(match, spawn, speed)
        self.view = View()
        self.view.cursor = match.game.first_cursor(match.state)
        self.view.preferences = resolve(match.game.preference_options, {})
        self.view.record = match.record
        self.handing_over = False  # People who keep secrets from each other are changing places.
        self._seated: int | None = None  # Who last said that they were ready.
        self._hinting: Job[tuple[str, str]] | None = None
        self._since_flash = 0.0

    def refresh(self, *, animate: bool = False) -> None:
        """Take up the match's present position."""
        match, view, people = self.match, self.view, self.match.people
        self.cancel()
        self.clocks.restart(match.game.animation(match.state, match.last_move) if animate else 0)
        show_position(view, match)
        view.progress, self._since_flash = self.clocks.progress, 0.0
        persons_turn = not (match.over or match.computer_to_move)
        shared = match.has_secrets and len(people) > 1 and not (match.demo or match.over)
        newcomer = self._seated is None or (persons_turn and match.status.seat != self._seated)
        self.handing_over = shared and newcomer
        if self.handing_over:
            return
        view.may_move = persons_turn
        if persons_turn or match.demo:
            view.seat = match.status.seat
        elif view.seat not in people:
            view.seat = people[0]

    def hand_over(self) -> None:
        if not self.match.computer_to_move:
            self._seated = self.match.status.seat
            self.view.cursor = self.match.game.first_cursor(self.match.state)
            self.refresh()

    @property
    def hidden_for_hand_over(self) -> bool:
        """Whoever has just moved may first watch the move's animation."""
        return self.handing_over and (self.view.progress == 1 or self._seated is None)

    def cancel(self) -> None:
        self.clocks.cancel()
        if self._hinting:
            self._hinting.cancel()
        self._hinting = None

    def end_animation(self) -> None:
        self.clocks.end_animation()
        self.view.progress = 1.0

    def hurry(self) -> None:
        """A key was pressed: end the animation, and the computer's pause for the eye."""
        self.view.skipping = self.view.progress < 1
        self.end_animation()
        self.clocks.hurry()

    def wait_for_key(self) -> None:
        """A real-time game does so after anything that took the player's eyes off it."""
        if self.match.status.tick and not (self.match.over or self.match.demo):
            self.clocks.paused = True

    def ask_for_hint(self) -> None:
        game, state, think = self.match.game, self.match.state, self.match.thought()

        def hint(cancelled: Callable[[], bool]) -> tuple[str, str]:
            move = think(cancelled)
            return move, "" if cancelled() else game.hint_in_words(state, move)

        self._hinting = self._hinting or Job(hint, self._spawn)

    def collect_hint(self) -> tuple[str, str] | None:
        """The move and its reason, once. Raises NoHint."""
        if not (self._hinting and self._hinting.done):
            return None
        job, self._hinting = self._hinting, None
        self.view.hint, why = job.answer()
        return self.view.hint, why

    @property
    def thinking(self) -> bool:
        return self.clocks.thinking or bool(self._hinting and not self._hinting.done)

    def advance(self, seconds: float) -> bool:
        """As `Clocks.advance`."""
        view = self.view
        self._since_flash += seconds
        if self._since_flash + SOON >= FLASH:
            self._since_flash, view.lit = 0.0, not (view.lit and self.clocks.paced)
        due = not self._waits_for_a_person() and self.clocks.advance(seconds)
        view.progress, view.elapsed = self.clocks.progress, self.match.elapsed
        return due

    def _waits_for_a_person(self) -> bool:
        return self.handing_over and self.view.progress == 1 and not self.match.computer_to_move

    @property
    def deadline(self) -> float | None:
        return soonest(
            None if self._waits_for_a_person() else self.clocks.deadline,
            0 if self._hinting and self._hinting.done else None,
            FLASH - self._since_flash if self.view.flashing and self.clocks.paced else None,
        )
