"""A face on the midend that prints plain lines and obeys plain lines."""

from collections.abc import Callable, Iterable, Iterator

from retrogames.contract.game import TICK
from retrogames.contract.options import Options
from retrogames.display.text import printable
from retrogames.match.match import Match
from retrogames.midend.board import Board
from retrogames.midend.dealer import Dealer
from retrogames.midend.midend import Midend
from retrogames.midend.notices import Kind, Notice, Notify
from retrogames.midend.words import result_in_words, status_in_words
from retrogames.screens.text.drawing import drawing_as_text

MOST_MOVES_LISTED = 300


class TextSession:
    """The host must run each job at once. `write` returns False once nobody is reading."""

    def __init__(
        self, open_game: Callable[[Notify], Midend], write: Callable[[Iterable[str]], bool]
    ) -> None:
        self._write = write
        self.running = True
        self.midend = open_game(self._notice)
        self.midend.animated = False
        self.game = self.midend.game
        self._said: tuple[Match, int, bool] | None = None  # The position that was last announced.
        self._commands: dict[str, tuple[Callable[[], object], str]] = {
            "moves": (self._list_moves, "list the legal moves"),
            "board": (self._show_board, "describe the whole position"),
            "hint": (self._hint, "suggest a move"),
            "undo": (lambda: self._travel(self.midend.undo, "undo"), "take back your last move"),
            "redo": (lambda: self._travel(self.midend.redo, "redo"), "play it again"),
            "new": (Dealer(self.midend).again, "start a new game with the same setup"),
            "review": (self._review, "after a game, say where it was won and lost"),
            "help": (self._help, "say this"),
            "quit": (self._quit, "leave; the game is saved"),
        }

    def _say(self, *texts: str) -> None:
        if not self._write([printable(line).rstrip() for t in texts for line in t.splitlines()]):
            self.running = False

    def _notice(self, notice: Notice) -> None:
        if notice.kind is not Kind.NEW_BOARD:
            self._say(notice.text)

    @property
    def _board(self) -> Board:
        assert self.midend.board is not None
        return self.midend.board

    def open(self, options: Options | None, seed: int | None) -> None:
        """Raises InUse."""
        midend = self.midend
        midend.files.paints = False
        midend.advance_background(0)
        self._say(f"{self.game.title}. {self.game.summary}")
        self._say(f"Type a move, or one of: {', '.join(self._commands)}.")
        self._say(midend.load())
        if options is None and midend.unfinished:
            midend.resume()
        else:
            Dealer(midend).start(midend.settings.setup if options is None else options, seed)
        self._settle()

    def obey(self, line: str, seconds: float) -> None:
        """`seconds` have passed since the last line. They count on any clock but the ticks."""
        match, played = self._board.match, self._board.match.played
        word = line.strip().lower()
        self.midend.advance_background(seconds)
        if not match.status.tick:
            self.midend.advance(seconds)
            self._settle()
        move = self._move_named(line.strip()) if match.played == played else None
        command = self._commands.get(word.removeprefix("/"))
        if self._board.handing_over and word.removeprefix("/") not in ("quit", "help", "new"):
            self.midend.hand_over()
        elif command and (move is None or word not in map(str.lower, match.moves())):
            command[0]()
        elif match.played > played:
            self._say("That came too late, and was not played.")
        elif match.over:
            self._say("The game is over. Type new, or quit.")
        elif word or match.status.tick:
            self._play(move or line.strip())
        self._settle()

    def _play(self, move: str) -> None:
        board, played = self._board, self._board.match.played
        if move and move != TICK:
            self.midend.play(move)
        refused = move not in ("", TICK) and board.match.played == played
        if board.match.status.tick and not (refused or board.match.over):
            board.clocks.step()
            self.midend.advance(0)

    def _move_named(self, text: str) -> str | None:
        match = self._board.match
        if not text or match.accepts(text):
            return text or None
        moves, wanted = match.moves(), " ".join(text.casefold().split())
        for name in (str, lambda move: self.game.move_in_words(match.state, move)):
            for move in moves:
                if name(move).casefold() == wanted:
                    return move
        return wanted if match.accepts(wanted) else None

    def _settle(self) -> None:
        """Announce each position, until a person is to move or the game is over."""
        while self.running:
            board = self._board
            match = board.match
            if self._said != (position := (match, match.played, board.handing_over)):
                new, self._said = self._said is None or self._said[0] is not match, position
                self._say(f"Game number {match.seed}." if new else "", *self._turn(board))
            if match.over or not (match.computer_to_move or board.clocks.seconds_left == 0):
                return
            if match.demo and match.status.tick:
                return
            board.clocks.step()
            self.midend.advance(0)
            board.clocks.paused = False

    def _turn(self, board: Board) -> Iterator[str]:
        match, view = board.match, board.view
        if board.handing_over:
            if not match.computer_to_move:
                yield f"{match.name_of(match.status.seat)} is next. Press Enter when ready."
            return
        if words := self.game.turn_in_words(match.state, view):
            yield words
        else:
            if view.before is not None and view.last_move != TICK and not match.has_secrets:
                mover = match.name_of(self.game.status(view.before).seat)
                move = self.game.move_in_words(view.before, view.last_move or "")
                yield f"{mover} played {move}."
            if not match.computer_to_move or match.demo:
                yield from drawing_as_text(match, view)
                yield status_in_words(match)
        if (left := board.clocks.seconds_left) and view.may_move:
            yield f"You have {left} seconds."
        if outcome := self.midend.outcome:
            headline, facts, parts = result_in_words(self.midend, outcome)
            made_up = f" ({', '.join(parts)})" if parts else ""
            rest = "".join(f" {fact.rstrip('!')}." for fact in facts[1:])
            yield f"{headline} {facts[0]}{made_up}.{rest}"
            yield f"Type new{', review' if self.midend.helps.can_review else ''} or quit."

    # Commands

    def _list_moves(self) -> None:
        match = self._board.match
        moves = [move for move in match.moves() if move != TICK]
        said = []
        for move in moves[:MOST_MOVES_LISTED]:
            words = self.game.move_in_words(match.state, move)
            entry = words if move in words.split() else f"{move} ({words})"
            if entry not in said:  # Two moves may come to the same thing.
                said.append(entry)
        if len(moves) > MOST_MOVES_LISTED:
            said.append(f"and {len(moves) - MOST_MOVES_LISTED} more")
        self._say(f"Moves: {', '.join(said)}." if said else "There is no move to make.")
        if match.status.tick and not match.over:
            self._say("Each line lets the game run one step; an empty line only does that.")

    def _show_board(self) -> None:
        match, view = self._board.match, self._board.view
        words = self.game.board_in_words(match.state, view)
        self._say(*([words] if words else drawing_as_text(match, view)))

    def _hint(self) -> None:
        if not self.midend.helps.can_hint:
            self._say("There is no hint now.")
            return
        self.midend.helps.hint()
        self.midend.advance(0)
        match, move = self._board.match, self._board.view.hint
        if move and move not in self.game.move_in_words(match.state, move).split():
            self._say(f"Type {move} to play it.")

    def _travel(self, step: Callable[[], object], name: str) -> None:
        played = self._board.match.played
        step()
        if self._board.match.played == played:
            self._say(f"There is nothing to {name}.")
        else:
            self._say(f"{'Back' if name == 'undo' else 'On'} to move {self._board.match.played}.")

    def _review(self) -> None:
        if not self.midend.helps.can_review:
            self._say("There is no review until a game is over, and not every game has one.")
            return
        review = self.midend.helps.start_review()
        self._say(review.summary())
        for number in review.slips:
            self._say(f"Move {number + 1}. {review.comment(number)}")

    def _help(self) -> None:
        self._say("Type a move to play it. The other lines that you can type:")
        self._say(*(f"{name}: {help}." for name, (_, help) in self._commands.items()))
        self._say("Where a move is spelt like one of these, put a slash before the command.")
        self._say("For the rules, leave and run the same command with help in place of text.")

    def _quit(self) -> None:
        self.running = False
