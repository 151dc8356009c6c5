"""An open game. Every change to it passes through `_changed`, which marks, scores and saves."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from retrogames.contract.errors import IllegalMove, NoHint
from retrogames.contract.faults import FAULTS
from retrogames.contract.game import Game, can_review, supplies
from retrogames.contract.options import COMPUTER, Options, resolve, still_valid
from retrogames.display.host import Host
from retrogames.match.match import Match, fresh_seed, number_of_the_day
from retrogames.match.waits import soonest
from retrogames.midend.board import Board
from retrogames.midend.clocks import USUAL_SPEED
from retrogames.midend.game_files import GAME, GameFiles
from retrogames.midend.marks import Mark
from retrogames.midend.notices import Kind, Notice, Notify
from retrogames.midend.replay import Replay
from retrogames.midend.review import Review, review_of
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
from retrogames.storage.settings import PREFERENCES, SETUPS, Settings


class Midend:
    def __init__(
        self, game: Game[Any], folder: GameFolder, host: Host, settings: Settings, notify: Notify
    ) -> None:
        self.game, self.notify = game, notify
        self._name, self._host, self._settings = folder.name, host, settings
        self.files = GameFiles(game, folder, host, lambda text: self._say(Kind.WARNING, text))
        self.own: Match | None = None  # The people's game. A demo never takes its place.
        self.board: Board | None = None
        self.animated = True
        self.coaching = False
        self.best = ""  # The score to beat.
        self.outcome: Outcome | None = None
        self.review: Review | None = None
        self.replay: Replay | None = None
        self.exported: tuple[str, list[str]] | None = None  # What Save As last wrote.
        self._speed = USUAL_SPEED
        self._resumed_at: int | None = None
        self._last_shown: tuple[Match, int] | None = None

    def _say(self, kind: Kind, text: str = "", brief: str = "") -> None:
        self.notify(Notice(kind, text, brief))

    @property
    def match(self) -> Match | None:
        return self.board.match if self.board else None

    @property
    def waiting(self) -> Match | None:
        """The people's game, if it is unfinished."""
        return self.own if self.own and not self.own.over else None

    @property
    def unsaved(self) -> dict[str, str]:
        """What is not on the disk, and why."""
        return self._settings.writes.failures | self.files.writes.failures

    @property
    def offers_lesson(self) -> bool:
        """To someone who has never opened a game of it here."""
        return bool(self.game.lesson_preset) and self.own is None and not self.files.results()

    # The setup and the preferences

    @property
    def setup(self) -> dict[str, Any]:
        """What the player last chose."""
        return self._settings.of_game(SETUPS, self._name, self.game.options)

    def remember_setup(self, chosen: Options) -> None:
        if chosen != self.setup:
            self._settings.change(SETUPS, {self._name: dict(chosen)})

    @property
    def preferences(self) -> dict[str, Any]:
        declared = self.game.preference_options
        return resolve(declared, self._settings.of_game(PREFERENCES, self._name, declared))

    def prefer(self, changes: Options) -> None:
        self._settings.change(PREFERENCES, {self._name: self.preferences | dict(changes)})
        if self.board:
            self.board.view.preferences = self.preferences

    # Putting a match on the board

    def load(self) -> str:
        """Read the game in progress. If its file is damaged, say how, and read its backup."""
        self.own, trouble = self.files.saves.load_current()
        if self.own:
            self.files.admit(self.own)
            self._resumed_at = self.own.played
        return trouble

    def resume(self) -> None:
        """Go back to the people's game, or to an empty board if that has ended."""
        self._put_on_board(self.waiting)

    def new_game(self, options: Options, seed: int | None = None, *, demo: bool = False) -> None:
        chosen = seed is not None
        while seed is None or (not chosen and self.files.trial(seed)):
            seed = fresh_seed()
        self._deal(Match(self.game, options, seed, demo=demo, record=self.files.record), chosen)

    def again(self, seed: int | None = None) -> None:
        """A new game like the one on the board, or else as last set up."""
        match = self.match
        self.new_game(match.options if match else self.setup, seed, demo=bool(match and match.demo))

    def restart(self) -> None:
        if old := self.match:
            self._deal(Match(self.game, old.options, old.seed, demo=old.demo, record=old.record))

    def start(self, chosen: Options, seed: int | None = None) -> None:
        """A new game whose setup is remembered, unless it is only a demo or practice."""
        self.new_game(chosen, seed)
        if chosen and (match := self.match) and not (match.status.practice or match.demo):
            self.remember_setup(still_valid(self.game.options, chosen))

    def start_preset(self, fixed: Options) -> None:
        self.start(self.setup | dict(fixed))

    def again_at_level(self, level: int) -> None:
        if match := self.match:
            self.new_game({**match.options, "level": level})
            self.remember_setup(self.setup | {"level": level})

    def carry_over(self, old: Match) -> None:
        """The game's code has been reloaded. If its save no longer loads, its moves may."""
        if self.own is None or self.own.id != old.id:
            match = Match(self.game, still_valid(self.game.options, old.options), old.seed)
            with suppress(*FAULTS):
                for move in old.history[: old.played]:
                    match.play(move)
            match.id, match.marks = old.id, old.marks | {Mark.EDITED}
            self.take_up(match)
        self._put_on_board(self.own)
        self._say(Kind.PASSING, "Reloaded.")

    def start_today(self) -> None:
        seed = number_of_the_day(self._host.today())
        if self.waiting and self.waiting.seed == seed:
            self.resume()
        else:
            self.new_game(self.setup, seed)

    def start_demo(self) -> None:
        options = dict(self.match.options if self.match else resolve(self.game.options, self.setup))
        if "players" in options:
            options["players"] = [name and COMPUTER for name in options["players"]]
        self.new_game(options, demo=True)

    def _deal(self, match: Match, chosen: bool = True) -> None:
        if not match.demo:
            if chosen and match.seed != number_of_the_day(self._host.today()):
                match.marks.add(Mark.SEED)
            self.take_up(match, fresh=True)
            return
        if chosen:  # The demo is about to show how to play this very deal.
            self.files.note_tried(match)
            if self.waiting and self.waiting.seed == match.seed:
                self.waiting.marks.add(Mark.HINT)
                self.files.save(self.waiting)
        self._put_on_board(match, animate=True)

    def take_up(self, match: Match, *, fresh: bool = False, sent: bool = False) -> None:
        """Make it the people's game. The one that it replaces goes to Earlier Games."""
        left, files = self.own, self.files
        begun = left is not None and left.begun
        if begun:
            files.claim()
        if left and (begun or Mark.HINT in left.marks) and not left.status.practice:
            files.note_tried(left)
        files.admit(match, sent=sent and not (left and left.id == match.id))
        shelved = left is not None and not _carries_on(match, left)
        if left and shelved:
            files.saves.replace(left)
            if begun and not left.over and left.id != match.id:
                self._enter_result(left)
        self.own, self._resumed_at = match, None
        files.save(match, durable=shelved or not fresh)
        self._put_on_board(match, animate=fresh)
        if left and shelved and begun and not left.over and not files.writes.failures:
            self._say(Kind.PASSING, "The game that you left is in Game, Earlier Games.")

    def play_on(self, moves: int) -> None:
        if self.match:
            branch = self.match.branch(moves)
            branch.marks.add(Mark.UNDO)
            if branch.demo:
                self._put_on_board(branch)
            else:
                self.take_up(branch)

    def _put_on_board(self, match: Match | None, *, animate: bool = False) -> None:
        if self.board:
            self.board.cancel()
            self._speed = self.board.clocks.speed
        self.board = Board(match, self._host.spawn, self._speed) if match else None
        self.replay = self.outcome = None
        self._say(Kind.NEW_BOARD)
        if self.board:
            self.board.view.preferences = self.preferences
            self._changed(self.board, animate=animate, saved=True)
            self.board.wait_for_key()
            self._rank(self.board.match)

    # Changes

    def _changed(
        self, board: Board, *, animate: bool = False, moved: bool = False, saved: bool = False
    ) -> None:
        """The position is new. `moved` says that it came of a move; `saved`, that it is queued."""
        match, files = board.match, self.files
        board.clocks.paced = self.animated
        board.refresh(animate=animate and self.animated)
        self._end_review()
        self.outcome = None
        if not match.demo:
            if moved:
                files.update_record(match.state)
            if moved and match.over:  # The score first: a kill between the two must not lose it.
                self._enter_result(match)
                self._rank(match)
            if not saved:
                files.save(match, real_time=animate and bool(match.status.tick) and not match.over)
        board.view.record = files.record
        self._coach(board)
        files.flush()

    def _mark(self, board: Board, mark: Mark) -> None:
        if mark not in board.match.marks and not board.match.demo:
            board.match.marks.add(mark)
            self.files.save(board.match)

    def _enter_result(self, match: Match) -> None:
        if not match.status.practice:
            self.files.enter(result_of(match, self._settings.player_name, self._host.today()))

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
                self.start_review()  # The result tells luck from play.

    def play(self, move: str) -> None:
        """A person's move."""
        board = self.board
        if board is None or not (board.view.may_move or board.match.over):
            self._say(Kind.BELL)
            return
        try:
            self._play(board, move)
        except IllegalMove as refusal:
            self._refuse(board.match, move, refusal.reason)
        else:
            self._say(Kind.LASTING)
            board.clocks.paused = False

    def _refuse(self, match: Match, move: str, reason: str) -> None:
        self._say(Kind.BELL)
        if reason:
            self._say(Kind.PASSING if self.game.quiet_refusals else Kind.WARNING, reason)
        elif not match.status.tick:  # The bell may be off.
            words = self.game.move_in_words(match.state, move)
            self._say(Kind.PASSING, f"That is not a legal move: {words}.")

    def _play(self, board: Board, move: str) -> None:
        board.match.play(move)
        self._changed(board, animate=True, moved=True)
        if board.match.status.bell:
            self._say(Kind.BELL)

    def undo(self) -> None:
        self._travel(forward=False)

    def redo(self) -> None:
        self._travel(forward=True)

    def _travel(self, *, forward: bool) -> None:
        board = self.board
        if not (board and (board.match.redo() if forward else board.match.undo())):
            self._say(Kind.BELL)
            return
        board.match.marks.add(Mark.UNDO)
        self._say(Kind.LASTING)
        self._changed(board, moved=forward)
        board.wait_for_key()

    # Helps

    @property
    def can_think(self) -> bool:
        """The general player is no use in real time."""
        return supplies(self.game, "think") or not (self.match and self.match.status.tick)

    @property
    def can_hint(self) -> bool:
        return bool(self.board and self.board.view.may_move) and self.can_think

    @property
    def can_review(self) -> bool:
        match = self.match
        return bool(match and match.over and match.played > match.earliest) and can_review(
            self.game
        )

    @property
    def can_replay(self) -> bool:
        board = self.board
        return bool(board and board.match.history and not board.clocks.matter)

    def start_replay(self) -> Replay:
        assert self.board is not None
        self.replay = Replay(self.board.match, self.board.view, coaching=self.coaching)
        return self.replay

    def hint(self) -> None:
        if board := self.board:
            self._mark(board, Mark.HINT)
            self.files.flush()
            board.ask_for_hint()

    def _collect_hint(self, board: Board) -> None:
        try:
            hint = board.collect_hint()
        except NoHint as refusal:
            self._say(Kind.LASTING if self.game.quiet_refusals else Kind.INFORMATION, str(refusal))
            return
        if hint:
            match, (move, why) = board.match, hint
            said = f"Hint: {self.game.move_in_words(match.state, move)}"
            self._say(Kind.LASTING, f"{said}. {why or match.status.message}".strip(), why or said)

    def switch_coach(self) -> None:
        self.coaching = not self.coaching
        if self.board:
            self._coach(self.board)
            self.files.flush()

    def _coach(self, board: Board) -> None:
        match, on = board.match, self.coaching and not board.match.over
        shown = on and (board.view.may_move or not match.has_secrets)
        board.view.worth = self.game.worth(match.state) if shown else {}
        if on:
            self._mark(board, Mark.HINT)

    def hand_over(self) -> None:
        if self.board:
            self.board.hand_over()
            self._coach(self.board)

    def start_review(self) -> Review:
        assert self.match is not None
        self.review = self.review or review_of(self.match, self._host.spawn)
        return self.review

    def _end_review(self) -> None:
        if self.review:
            self.review.cancel()
        self.review = None

    # Time

    def tend(self, seconds: float) -> None:
        """Time that passes whoever is looking. The first call takes the lock, or raises InUse."""
        self.files.claim()
        self.files.advance(seconds, self.own)

    @property
    def tend_deadline(self) -> float | None:
        if not self.files.claimed:
            return 0
        return soonest(self.files.writes.deadline, self.review.deadline if self.review else None)

    def advance(self, seconds: float) -> None:
        """Time on the board. It passes only while the player is looking at it."""
        if not (board := self.board):
            return
        match, second = board.match, int(board.match.elapsed)
        board.clocks.paced = self.animated
        self._collect_hint(board)
        if board.advance(seconds):
            if match.over:
                self.again()
            elif move := board.clocks.due_move():
                if board.clocks.seconds_left == 0:
                    self._time_ran_out(board, move)
                self._play(board, move)
        elif int(match.elapsed) > second and not match.demo:
            self.files.save(match, real_time=True)
            self.files.flush()

    def _time_ran_out(self, board: Board, move: str) -> None:
        match = board.match
        if len(match.players) == 1:  # With nobody to lose to, that is help.
            self._mark(board, Mark.HINT)
        what = "a move" if match.has_secrets else self.game.move_in_words(match.state, move)
        name = match.players[match.status.seat]
        self._say(Kind.LASTING, f"Time ran out: the computer played {what} for {name}.")

    # Leaving

    def shown(self) -> None:
        """The position on the board has been drawn without a fault."""
        if match := self.match:
            self._last_shown = match, match.played

    def recover(self) -> str:
        """The game's code has raised. Keep a position that will open again, and say which."""
        match, files = self.own, self.files
        if match is None or match is not self.match or not files.claimed:
            return "Its saves are as they were."
        with suppress(*FAULTS):
            shown = (
                self._last_shown[1] if self._last_shown and self._last_shown[0] is match else None
            )
            if shown is not None:
                match.go_to(shown)
            if shown is None or (shown == self._resumed_at and match.computer_to_move):
                self.own = None  # It would fail again as soon as it was opened.
                files.retire(match)
                kept = "Its game is now in Game, Earlier Games." if match.begun else ""
            else:
                files.save(match, durable=True)
                kept = "Its last good state is saved."
            files.flush()
            if not files.writes.failures:
                return kept or "It will start afresh."
        return "What it had saved before is kept."

    def save_all(self) -> dict[str, str]:
        """One more try at all that is owed. Returns what is still not saved, and why."""
        match = self.own
        with suppress(*FAULTS):  # Whatever stops the write has been reported already.
            if match and not match.over and (match.status.tick or match.status.clock):
                self.files.save(match)  # The journal becomes part of the save.
            self.files.flush()
        return self.files.writes.failures

    def close(self) -> None:
        if self.board:
            self.board.cancel()
        self._end_review()
        self.save_all()
        self.files.saves.close()

    @property
    def lost(self) -> dict[str, str]:
        """What closing would lose, and why."""
        rescued = self.own and self.exported == (self.own.id, self.own.history[: self.own.played])
        failures = self.files.writes.failures
        return {what: why for what, why in failures.items() if not (rescued and what == GAME)}


def _carries_on(match: Match, other: Match) -> bool:
    """Whether `match` has played every move of `other`, and can be undone to where that stands."""
    return (
        match.id == other.id
        and match.history[: match.played][: len(other.history)] == other.history
        and match.earliest <= other.played
        and match.state_after(other.played) == other.state
    )
