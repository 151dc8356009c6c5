"""The inside of a game's window: how large it is, and what shares it with the game's drawing."""

from collections.abc import Callable

from retrogames.contract.canvas import Canvas
from retrogames.contract.game import Era
from retrogames.contract.options import resolve
from retrogames.midend.board import Board
from retrogames.midend.midend import Midend
from retrogames.screens.game.replay_bar import ReplayBar
from retrogames.screens.game.result_box import ROWS, ResultBox
from retrogames.widgets.placing import Size
from retrogames.widgets.window import Window, chrome_rows

NARROWEST = 50  # For the menu bar and the replay bar.
SHARE = 0.8  # Of the screen's width, that a game takes when it can choose.


class BoardArea:
    def __init__(self, window: Window, midend: Midend, review: Callable[[], object]) -> None:
        self._window, self._midend, self._game, self._review = window, midend, midend.game, review
        self._rule = 1 if window.era is Era.WINDOWS else 0  # A row for a line above the status bar.
        self._box: ResultBox | None = None
        self._box_drawn = self._placed_by_game = False
        self.sizes = [self._game.size]
        self._outsides = [self._outside(self._game.size)]  # The window's size for each of those.

    # Size

    def resize(self) -> None:
        """The options have changed. This is the game's code, so it runs only under a guard."""
        match = self._midend.match
        options = (
            match.options if match else resolve(self._game.options, self._midend.settings.setup)
        )
        sizes = [(int(width), int(height)) for width, height in self._game.window_sizes(options)]
        if sizes != self.sizes:
            self.sizes, self._window.size = sizes or [self._game.size], None
            self._outsides = [self._outside(size) for size in self.sizes]

    def _outside(self, size: Size) -> Size:
        return max(NARROWEST, size[0]), size[1] + chrome_rows(self._window.era) + self._rule

    @property
    def least(self) -> Size:
        return self._outsides[0]

    def window_sizes(self) -> list[Size]:
        """Those that suit the screen, largest first."""
        across, down = self._window.desktop.size
        sizes, footer = reversed(self._outsides), self._footer
        roomy = [size for size in sizes if size[0] <= across * SHARE and size[1] + ROWS <= down]
        return [(width, height + footer) for width, height in roomy or [self.least]]

    @property
    def _bar(self) -> ReplayBar | None:
        for overlay in self._window.overlays:
            if isinstance(overlay, ReplayBar):
                return overlay
        return None

    @property
    def _footer(self) -> int:
        """The rows that the shell wants under the game, as well as the rule's."""
        if bar := self._bar:
            return max(0, bar.rows - self._rule)
        box = self._result_box
        return ROWS - self._rule if box and not self._placed_by_game else 0

    # The result

    @property
    def _result_box(self) -> ResultBox | None:
        box = self._box
        showing = box and box.outcome is self._midend.outcome and not (box.closed or self._bar)
        return box if showing else None

    def catch_up(self) -> None:
        """Before a frame, since the window's size depends on where the result box goes."""
        midend, board = self._midend, self._midend.board
        if not (midend.outcome and board and board.view.progress == 1):
            return
        if self._box is None or self._box.outcome is not midend.outcome:
            self._box = ResultBox(midend, midend.outcome, self._review)
            trial = Canvas(*self._window.client_size)
            trial.look, board.view.result_area = self._window.look, None
            self._game.draw(board.match.state, trial, board.view)
            self._placed_by_game = board.view.result_area is not None

    def key(self, key: str) -> bool:
        """True if the result box took it. The key that ends the last animation only shows it."""
        box, board = self._result_box, self._midend.board
        if self._midend.outcome and board and board.view.skipping:
            return key in ("enter", "esc")
        return bool(box and box.key(key))

    @property
    def result_line(self) -> str:
        box = self._result_box
        return box.line(self._window.rect[2] - 2) if box and not self._box_drawn else ""

    # Drawing

    def above_the_rule(self, client: Canvas) -> Canvas:
        if self._rule:
            client.text(0, client.height - 1, "▁" * client.width, self._window.look.disabled)
        return client.part(0, 0, client.width, client.height - self._rule)

    def draw(self, client: Canvas) -> None:
        midend, board, look = self._midend, self._midend.board, self._window.look
        whole = self.above_the_rule(client)
        if board is None:
            if self._window.era is Era.DOS:
                whole.part(0, 0, whole.width, whole.height, *look.window).fill("░")
            return
        footer = max(0, min(self._footer, whole.height - self.sizes[0][1]))
        canvas = whole.part(0, 0, whole.width, whole.height - footer)
        if (bar := self._bar) and (replay := midend.helps.replay):
            bar.follow_review()
            if not board.hidden_for_hand_over:
                self._game.draw(replay.match.state, canvas, replay.view)
        elif not self._draw_cover(board, canvas):
            board.view.flashing, board.view.result_area = False, None
            self._game.draw(board.match.state, canvas.clickable(board.hurry), board.view)
            if not self._window.overlays:
                midend.shown()
            if board.view.progress < 1 or board.clocks.paused or midend.outcome:
                client.frame.layers.clear()  # A key now does more than the game knows.
            self._draw_result(board, client, footer + self._rule)

    def _draw_cover(self, board: Board, canvas: Canvas) -> bool:
        """What stands in for a board that may not be seen. False if it may."""
        window, match, middle = self._window, board.match, canvas.height // 2
        stopped = board.clocks.paused or window.overlays or window.desktop.active is not window
        button = canvas.part((canvas.width - 16) // 2, middle + 1, 16, window.look.button_rows)
        if board.hidden_for_hand_over:
            canvas.centre(middle - 2, f"{match.players[match.status.seat]} is next.", bold=True)
            canvas.centre(middle - 1, "Everyone else, look away.")
            button.button("Ready", self._midend.hand_over, focused=True)
        elif stopped and board.clocks.timed:
            canvas.centre(middle - 2, "The clock is stopped,", bold=True)
            canvas.centre(middle - 1, "so the board is hidden.")
            if board.clocks.paused:
                button.button("Go On", board.clocks.switch_pause, focused=True)
        else:
            return False
        return True

    def _draw_result(self, board: Board, client: Canvas, rows: int) -> None:
        if not (box := self._result_box):
            return
        area = board.view.result_area
        if area is None and rows >= 3:
            area = client.part(0, client.height - rows, client.width, rows)
        self._box_drawn = area is not None
        if area:
            box.draw(area, self._window.look)
