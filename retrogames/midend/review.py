"""Review: a finished game judged move by move, behind the screen, last move first."""

from collections.abc import Callable, Mapping

from retrogames.contract.chance import Chance
from retrogames.contract.game import Verdict, supplies
from retrogames.contract.options import COMPUTER
from retrogames.display.host import Spawn
from retrogames.match.match import Match
from retrogames.midend.job import Job

POLL_SECONDS = 0.1  # Seconds between looks at its progress.


class Review:
    """A move's number counts from 0, so it is also the position in which the move was played."""

    turning_words = "Worst move"
    slip = 1e-6  # The least loss that is worth a word.
    blunder = float("inf")  # A loss that is the turning point, whatever came before it.

    def __init__(self, match: Match, spawn: Spawn) -> None:
        self._match, self._game = match.branch(match.played), match.game
        self.numbers = range(match.earliest, match.played)
        self._states = {number: self._match.state_after(number) for number in self.numbers}
        self._seats = {n: match.game.status(state).seat for n, state in self._states.items()}
        losers = [seat for seat in range(len(match.players)) if seat != match.winner]
        # Whose moves are in question: a person who lost, or else whoever the winner beat last.
        movers = [seat for seat in reversed(self._seats.values()) if seat in losers]
        self.seat = next((seat for seat in movers if seat in match.people), (movers or [0])[0])
        self._judged = 0
        self._job = Job(self._judge_all, spawn)

    def _judge_all(self, cancelled: Callable[[], bool]) -> None:
        for number in reversed(self.numbers):
            if cancelled():
                return
            self._judge(number, cancelled)
            self._judged += 1

    def cancel(self) -> None:
        self._job.cancel()

    @property
    def done(self) -> bool:
        if self._job.done:
            self._job.answer()  # A game's fault surfaces here.
        return self._job.done

    @property
    def deadline(self) -> float | None:
        return None if self._job.done else POLL_SECONDS

    @property
    def progress(self) -> str:
        return "" if self.done else f"Judged {self._judged} of {len(self.numbers)}"

    @property
    def slips(self) -> list[int]:
        return [n for n in self.numbers if self.loss(n) >= self.slip]

    @property
    def turning_point(self) -> int | None:
        """The loser's last blunder or, once all is judged, their worst move."""
        done, own = self.done, [n for n in self.slips if self._seats[n] == self.seat]
        if blunders := [n for n in own if self.loss(n) >= self.blunder]:
            return blunders[-1]
        return max(own, key=self.loss, default=None) if done else None

    def _words(self, number: int, move: str | None = None) -> str:
        return self._game.move_in_words(self._states[number], move or self._match.history[number])

    # What each kind of review fills in

    def _judge(self, number: int, cancelled: Callable[[], bool]) -> None:
        raise NotImplementedError

    def loss(self, number: int) -> float:
        """What the move gave away, as far as is known yet."""
        raise NotImplementedError

    def better_move(self, number: int) -> str | None:
        raise NotImplementedError

    def height(self, number: int) -> float | None:
        """From 0 to 1, for a chart."""
        raise NotImplementedError

    def comment(self, number: int) -> str:
        """How things stood before the move, and what came of it."""
        raise NotImplementedError

    def summary(self) -> str:
        raise NotImplementedError

    def luck_and_play(self) -> list[str]:
        return []


class ChanceReview(Review):
    """Of a game that can say who is winning."""

    turning_words = "Turning point"
    slip, blunder = 0.1, 0.3

    def __init__(self, match: Match, spawn: Spawn) -> None:
        end = tuple(float(seat == match.winner) for seat in range(len(match.players)))
        self._verdicts: dict[int, Verdict | None] = {match.played: Verdict(end, "", proved=True)}
        super().__init__(match, spawn)

    def _judge(self, number: int, cancelled: Callable[[], bool]) -> None:
        chance = Chance(self._match.seed, "judge", number)
        self._verdicts[number] = self._game.judge_position(self._states[number], chance, cancelled)

    def loss(self, number: int) -> float:
        before, after = self._verdicts.get(number), self._verdicts.get(number + 1)
        if not (before and after) or before.best == self._match.history[number]:
            return 0
        return before.chances[self._seats[number]] - after.chances[self._seats[number]]

    def better_move(self, number: int) -> str | None:
        verdict = self._verdicts.get(number)
        return verdict.best if verdict and self.loss(number) >= self.slip else None

    def height(self, number: int) -> float | None:
        return verdict.chances[self.seat] if (verdict := self._verdicts.get(number)) else None

    def _standing(self, verdict: Verdict) -> str:
        if len(self._match.players) == 1:
            if verdict.proved:
                return f"This is {'won' if verdict.chances[0] else 'lost'} (proved)."
            return f"Estimate: {verdict.chances[0]:.0%}."
        name = self._match.name_of
        if not verdict.proved:
            return f"Estimate: {verdict.chances[self.seat]:.0%} for {name(self.seat)}."
        if max(verdict.chances) < 1:
            return f"{name(self.seat)} has lost (proved)."
        return f"{name(verdict.chances.index(1))} can win (proved)."

    def comment(self, number: int) -> str:
        seat, before = self._seats[number], self._verdicts.get(number)
        alone, words = len(self._match.players) == 1, self._words(number)
        standing = f"{self._standing(before)} " if before else ""
        if not before or not self.better_move(number):
            mover = "You play" if alone else f"{self._match.name_of(seat)} plays"
            return f"{standing}{mover} {words}."
        after, best = self._verdicts[number + 1], self._words(number, before.best)
        if after is None or not (after.proved and after.chances[seat] == 0):
            return f"{standing}But {words} looks weak; {best} looks better{_why(before)}."
        if before.proved and before.chances[seat] == 1:
            return f"{standing}But {words} loses; {best} wins{_why(before)}."
        return f"{standing}But {words} loses{_why(after)}. Try {best}."

    def summary(self) -> str:
        won = self.seat == self._match.winner  # As in a game for one, where nobody has lost.
        if (at := self.turning_point) is not None:
            return f"The {'worst slip was' if won else 'game turned'} at move {at + 1}."
        if not self.done:
            return ""
        return "No slip was found." if won else "No one move was found that lost the game."


def _why(verdict: Verdict) -> str:
    return f": {verdict.why}" if verdict.why else ""


class PointsReview(Review):
    """Of a game that knows what each move is worth."""

    def __init__(self, match: Match, spawn: Spawn) -> None:
        self._worths: dict[int, Mapping[str, float]] = {}
        super().__init__(match, spawn)
        self.seat = match.credited

    def _judge(self, number: int, cancelled: Callable[[], bool]) -> None:
        self._worths[number] = self._game.worth(self._states[number])

    def loss(self, number: int) -> float:
        worth = self._worths.get(number)
        if not worth or (played := self._match.history[number]) not in worth:
            return 0
        by_computer = self._match.players[self._seats[number]] == COMPUTER
        return 0 if by_computer else max(worth.values()) - worth[played]

    def better_move(self, number: int) -> str | None:
        if self.loss(number) < self.slip:
            return None
        return max(self._worths[number], key=self._worths[number].__getitem__)

    def _expected(self, number: int) -> float | None:
        """The final score that best play would expect from here."""
        if not (worth := self._worths.get(number)) or self._seats[number] != self.seat:
            return None
        score = self._game.status(self._states[number]).score_of(self.seat)
        return (score or 0) + max(worth.values())

    def height(self, number: int) -> float | None:
        expected, first = self._expected(number), self._expected(self.numbers.start) or 0
        return expected and expected / max(1.5 * first, 1.2 * (self._match.score or 0), expected, 1)

    def comment(self, number: int) -> str:
        words, expected = self._words(number), self._expected(number)
        standing = "" if expected is None else f"Best play ends on {expected:.1f}. "
        if best := self.better_move(number):
            lost = f"gave away {self.loss(number):.2f} points"
            return f"{standing}Your move, {words}, {lost}. Better: {self._words(number, best)}."
        return f"{standing}Your move, {words}, was best." if standing else f"The move: {words}."

    def summary(self) -> str:
        if not self.done:
            return ""
        if not (slips := self.slips):
            return "Every move was the best one."
        lost = sum(map(self.loss, slips))
        return f"{lost:.2f} expected points lost, on {len(slips)} of {len(self.numbers)} moves."

    def luck_and_play(self) -> list[str]:
        """The score as what best play expected at first, what chance added, and what slips cost."""
        score, first = self._match.score, self._expected(self.numbers.start) if self.done else None
        if score is None or first is None:
            return []
        lost = sum(self.loss(n) for n in self.numbers if self._seats[n] == self.seat)
        expected, play = round(first), -round(lost)
        return [
            f"Best play expected {expected}",
            f"luck {score - expected - play:+}",
            f"play {play:+}",
        ]


def review_of(match: Match, spawn: Spawn) -> Review:
    return (ChanceReview if supplies(match.game, "judge_position") else PointsReview)(match, spawn)
