"""What helps a player with the match on the board: hints, the Coach, Replay and Review."""

from typing import Any

from retrogames.contract.errors import NoHint
from retrogames.contract.game import Game, can_review, supplies
from retrogames.display.host import Spawn
from retrogames.midend.board import Board
from retrogames.midend.game_files import GameFiles
from retrogames.midend.marks import Mark
from retrogames.midend.notices import Kind, Notice, Notify
from retrogames.midend.replay import Replay
from retrogames.midend.review import Review, review_of


class Helps:
    """They may mark the match, but never change its position."""

    def __init__(self, game: Game[Any], files: GameFiles, spawn: Spawn, notify: Notify) -> None:
        self._game, self._files, self._spawn, self._notify = game, files, spawn, notify
        self._board: Board | None = None
        self.coaching = False
        self.review: Review | None = None
        self.replay: Replay | None = None

    def set_board(self, board: Board | None) -> None:
        self._board, self.replay = board, None

    # Hints

    @property
    def can_think(self) -> bool:
        """The general player is no use in real time."""
        return supplies(self._game, "think") or not (self._board and self._board.match.status.tick)

    @property
    def can_hint(self) -> bool:
        return bool(self._board and self._board.view.may_move) and self.can_think

    def hint(self) -> None:
        if board := self._board:
            self._files.mark(board.match, Mark.HINT)
            self._files.flush()
            board.ask_for_hint()

    def tell_hint(self, board: Board) -> None:
        """If one has just been thought of."""
        try:
            hint = board.collect_hint()
        except NoHint as refusal:
            kind = Kind.LASTING if self._game.quiet_refusals else Kind.INFORMATION
            self._notify(Notice(kind, str(refusal)))
            return
        if hint:
            match, (move, why) = board.match, hint
            said = f"Hint: {self._game.move_in_words(match.state, move)}"
            text = f"{said}. {why or match.status.message}".strip()
            self._notify(Notice(Kind.LASTING, text, why or said))

    # The Coach

    def switch_coach(self) -> None:
        self.coaching = not self.coaching
        if self._board:
            self.coach(self._board)
            self._files.flush()

    def coach(self, board: Board) -> None:
        match, on = board.match, self.coaching and not board.match.over
        shown = on and (board.view.may_move or not match.has_secrets)
        board.view.worth = self._game.worth(match.state) if shown else {}
        if on:
            self._files.mark(match, Mark.HINT)

    # Looking back

    @property
    def can_replay(self) -> bool:
        board = self._board
        return bool(board and board.match.history and not board.clocks.timed)

    def start_replay(self) -> Replay:
        assert self._board is not None
        self.replay = Replay(self._board.match, self._board.view, coaching=self.coaching)
        return self.replay

    @property
    def can_review(self) -> bool:
        match = self._board.match if self._board else None
        ended = bool(match and match.over and match.played > match.earliest)
        return ended and can_review(self._game)

    def start_review(self) -> Review:
        assert self._board is not None
        self.review = self.review or review_of(self._board.match, self._spawn)
        return self.review

    def end_review(self) -> None:
        if self.review:
            self.review.cancel()
        self.review = None
