"""An open game. Every change to it passes through `_changed`, which marks, scores and saves."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from retrogames.contract.errors import IllegalMove
from retrogames.contract.faults import FAULTS
from retrogames.contract.game import Game, supplies
from retrogames.contract.options import Options
from retrogames.display.host import Host
from retrogames.match.match import Match
from retrogames.match.waits import soonest
from retrogames.midend.board import Board
from retrogames.midend.clocks import USUAL_SPEED
from retrogames.midend.game_files import GAME, GameFiles
from retrogames.midend.helps import Helps
from retrogames.midend.marks import Mark
from retrogames.midend.notices import Kind, Notice, Notify
from retrogames.midend.recovery import Recovery
from retrogames.midend.standings import (
    Outcome,
    best_ten,
    outcome_of,
    result_of,
    score_in_words,
    table_of,
    unmarked,
)
from retrogames.storage.labels import GameFolder
from retrogames.storage.settings import GameSettings, Settings


class Midend:
    def __init__(
        self, game: Game[Any], folder: GameFolder, host: Host, settings: Settings, notify: Notify
    ) -> None:
        self.game, self.notify = game, notify
        self.today, self._spawn, self._desktop = host.today, host.spawn, settings
        self.settings = GameSettings(settings, folder.name, game)
        self.files = GameFiles(game, folder, host, lambda text: self.say(Kind.WARNING, text))
        self.helps = Helps(game, self.files, host.spawn, notify)
        self.people_match: Match | None = None  # A demo never takes its place.
        self.board: Board | None = None
        self.animated = True
        self.best = ""  # The score to beat.
        self.outcome: Outcome | None = None
        self.exported: list[tuple[str, list[str]]] = []  # What Save As has written.
        self._speed = USUAL_SPEED
        self._recovery = Recovery(self.files, retires=not folder.owner["by_path"])

    def say(self, kind: Kind, text: str = "", brief: str = "") -> None:
        self.notify(Notice(kind, text, brief))

    @property
    def match(self) -> Match | None:
        return self.board.match if self.board else None

    @property
    def unfinished(self) -> Match | None:
        """The people's game, if it is unfinished."""
        return self.people_match if self.people_match and not self.people_match.over else None

    @property
    def unsaved(self) -> dict[str, str]:
        """What is not on the disk, and why."""
        return self._desktop.writes.failures | self.files.writes.failures

    @property
    def offers_lesson(self) -> bool:
        """To someone who has never opened a game of it here."""
        return (
            bool(self.game.lesson_preset) and self.people_match is None and not self.files.results()
        )

    def prefer(self, changes: Options) -> None:
        self.settings.prefer(changes)
        if self.board:
            self.board.view.preferences = self.settings.preferences

    # Putting a match on the board

    def load(self) -> str:
        """Read the game in progress. If its file is damaged, say how, and read its backup."""
        self.people_match, trouble = self.files.saves.load_current()
        if self.people_match:
            self.files.admit(self.people_match)
            self._recovery.resumed = self.people_match, self.people_match.played
        return trouble

    def resume(self) -> None:
        """Go back to the people's game, or to an empty board if that has ended."""
        self.put_on_board(self.unfinished)

    def take_up(self, match: Match, *, fresh: bool = False, sent: bool = False) -> None:
        """Make it the people's game. The one that it replaces goes to Earlier Games."""
        left, files = self.people_match, self.files
        begun = left is not None and left.begun
        if begun:
            files.claim()
        if left and (begun or Mark.HINT in left.marks) and not left.status.practice:
            files.note_tried(left)
        files.admit(match, sent=sent and not (left and left.id == match.id))
        if left and (left.id, left.played, left.state) == (match.id, match.played, match.state):
            match.waited = max(match.waited, left.limit_used)
        shelved = left is not None and not _carries_on(match, left)
        if left and shelved:
            files.saves.replace(left)
            if begun and not left.over and left.id != match.id:
                self._enter_result(left)
        self.people_match = match
        files.save(match, durable=shelved or not fresh)
        self.put_on_board(match, animate=fresh)
        if left and shelved and begun and not left.over and not files.writes.failures:
            self.say(Kind.PASSING, "The game that you left is in Earlier Games.")

    def play_on(self, moves: int, hint: str | None = None) -> None:
        if self.match:
            branch = self.match.branch(moves)
            branch.marks.add(Mark.UNDO)
            if branch.demo:
                self.put_on_board(branch)
            else:
                self.take_up(branch)
            if self.board and self.board.view.may_move:
                self.board.view.hint = hint

    def put_on_board(self, match: Match | None, *, animate: bool = False) -> None:
        if self.board:
            self.board.cancel()
            self._speed = self.board.clocks.speed
        self.board = Board(match, self._spawn, self._speed) if match else None
        self.outcome = None
        self.helps.set_board(self.board)
        self.say(Kind.NEW_BOARD)
        if self.board:
            self.board.view.preferences = self.settings.preferences
            self._changed(self.board, animate=animate, saved=True)
            self.board.wait_for_key()
            self._rank(self.board.match)

    # Changes

    def _changed(
        self,
        board: Board,
        *,
        animate: bool = False,
        moved: bool = False,
        travelled: bool = False,
        saved: bool = False,
    ) -> None:
        """The position is new: by a move, by travel through the history, or both, as in a redo."""
        match, files = board.match, self.files
        board.clocks.paced = self.animated
        board.refresh(animate=animate and self.animated)
        self.helps.end_review()
        self.outcome = None
        if not match.demo:
            if moved and not self._ending_is_recorded(match):
                files.update_record(match.state)
            if moved and match.over:  # The score first: a kill between the two must not lose it.
                self._enter_result(match)
                self._rank(match)
            if not saved:
                real_time = bool(match.status.tick) and not travelled
                files.journal(match, travelled=travelled, real_time=real_time)
        board.view.record = files.record
        self.helps.coach(board)
        files.flush(retry=not match.status.tick)

    def _ending_is_recorded(self, match: Match) -> bool:
        """It has ended this way before an undo. The record hears of each ending once."""
        won = match.winner == match.credited
        results = self.files.results() if match.over else []
        return any(r.id == match.id and r.finished and r.won == won for r in results)

    def _enter_result(self, match: Match) -> None:
        if not match.status.practice:
            self.files.enter(result_of(match, self._desktop.player_name, self.today()))

    def _rank(self, match: Match) -> None:
        self.best = ""
        if match.demo or match.status.practice:
            return
        results, result = self.files.results(), result_of(match, "", "")
        for best in best_ten(self.game, unmarked(results, table_of(result)))[:1]:
            self.best = score_in_words(self.game, best)
        entry = next((r for r in reversed(results) if r.id == match.id and r.finished), None)
        if match.over and entry and (entry.moves, entry.score) == (result.moves, result.score):
            self.outcome = outcome_of(match, entry, results)
            if supplies(self.game, "worth") and not supplies(self.game, "judge_position"):
                self.helps.start_review()  # The result tells luck from play.

    def play(self, move: str) -> None:
        """A person's move."""
        board = self.board
        if board is None or not (board.view.may_move or board.match.over):
            self.say(Kind.BELL)
            return
        try:
            self._play(board, move)
        except IllegalMove as refusal:
            self._refuse(board.match, move, refusal.reason)
        else:
            self.say(Kind.LASTING)
            board.clocks.paused = False

    def _refuse(self, match: Match, move: str, reason: str) -> None:
        self.say(Kind.BELL)
        if reason:
            self.say(Kind.PASSING if self.game.quiet_refusals else Kind.WARNING, reason)
        elif not match.status.tick:  # The bell may be off.
            words = self.game.move_in_words(match.state, move)
            self.say(Kind.PASSING, f"That is not a legal move: {words}.")

    def _play(self, board: Board, move: str) -> None:
        board.match.play(move)
        self._changed(board, animate=True, moved=True)
        if board.match.status.bell:
            self.say(Kind.BELL)

    def hand_over(self) -> None:
        if self.board:
            self.board.hand_over()
            self.helps.coach(self.board)

    def undo(self) -> None:
        self._travel(forward=False)

    def redo(self) -> None:
        self._travel(forward=True)

    def _travel(self, *, forward: bool) -> None:
        board = self.board
        if not (board and (board.match.redo() if forward else board.match.undo())):
            self.say(Kind.BELL)
            return
        board.match.marks.add(Mark.UNDO)
        self.say(Kind.LASTING)
        self._changed(board, moved=forward, travelled=True)
        board.wait_for_key()

    # Time

    def advance_background(self, seconds: float) -> None:
        """Time that passes whoever is looking. The first call takes the lock, or raises InUse."""
        self.files.claim()
        self.files.advance(seconds, self.people_match)

    @property
    def background_deadline(self) -> float | None:
        if self.files.whole_save_owed or not self.files.claimed:
            return 0
        review = self.helps.review
        return soonest(self.files.writes.deadline, review.deadline if review else None)

    def advance(self, seconds: float) -> None:
        """Time on the board. It passes only while the player is looking at it."""
        if not (board := self.board):
            return
        match, second = board.match, int(board.match.elapsed)
        board.clocks.paced = self.animated
        self.helps.tell_hint(board)
        if board.advance(seconds):
            if match.over:
                again = Match(self.game, match.options, demo=True, record=match.record)
                self.put_on_board(again, animate=True)
            elif move := board.clocks.due_move():
                if board.clocks.seconds_left == 0:
                    self._time_ran_out(board, move)
                self._play(board, move)
        elif int(match.elapsed) > second and not match.demo:
            self.files.journal(match, real_time=True)
            self.files.flush()

    def _time_ran_out(self, board: Board, move: str) -> None:
        match = board.match
        if len(match.players) == 1:  # With nobody to lose to, that is help.
            self.files.mark(match, Mark.HINT)
        what = "a move" if match.has_secrets else self.game.move_in_words(match.state, move)
        name = match.players[match.status.seat]
        self.say(Kind.LASTING, f"Time ran out: the computer played {what} for {name}.")

    # Leaving

    def shown(self) -> None:
        """The position on the board has been drawn without a fault."""
        if match := self.match:
            self._recovery.shown = match, match.played

    def recover(self) -> str:
        """The game's code has raised, and it is about to be closed. Says what was kept."""
        match, self.people_match = self.people_match, None
        if match is None or match is not self.match:
            return "Its saves are as they were."
        return self._recovery.keep(match)

    def save_all(self) -> dict[str, str]:
        """One more try at all that is owed. Returns what is still not saved, and why."""
        match = self.people_match
        with suppress(*FAULTS):  # Whatever stops the write has been reported already.
            if match and (_uses_time(match) or self.files.whole_save_owed):
                self.files.save(match)  # With the time that has passed, and with the journal.
            self.files.flush()
        return self.files.writes.failures

    def close(self) -> None:
        if self.board:
            self.board.cancel()
        self.helps.end_review()
        self.save_all()
        self.files.saves.close()

    @property
    def lost(self) -> dict[str, str]:
        """What closing would lose, and why."""
        games = [self.people_match, *self.files.saves.replaced]
        rescued = all(m and (m.id, m.history[: m.played]) in self.exported for m in games)
        failures = self.files.writes.failures
        return {what: why for what, why in failures.items() if not (rescued and what == GAME)}


def _uses_time(match: Match) -> bool:
    status = match.status
    return not match.over and bool(status.tick or status.clock or status.limit)


def _carries_on(match: Match, other: Match) -> bool:
    """Whether `match` has played every move of `other`, and can be undone to where that stands."""
    return (
        match.id == other.id
        and match.history[: match.played][: len(other.history)] == other.history
        and match.earliest <= other.played
        and match.state_after(other.played) == other.state
    )
