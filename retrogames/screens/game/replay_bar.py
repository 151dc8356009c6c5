"""Replay and Review: a bar over the status line that steps through the game on the board."""

from bisect import bisect_right
from functools import partial

from retrogames.contract.canvas import Canvas
from retrogames.contract.game import Era
from retrogames.display.events import latin_key
from retrogames.display.text import fit, wrap
from retrogames.midend.midend import Midend
from retrogames.midend.review import Review
from retrogames.screens.chart import bars
from retrogames.screens.topics import shell_topic
from retrogames.widgets.overlay import Overlay
from retrogames.widgets.paint import plain
from retrogames.widgets.window import Window

LEAP = 10
WIDEST_BAR = 3  # Columns for one move in the chart.
NARROWEST_CHART = 12
WORDS = 64  # Columns that a review's two lines of words would like.


class ReplayBar(Overlay):
    """It steps through a copy, so closing it any way at all loses nothing."""

    window: Window

    def __init__(self, window: Window, midend: Midend, *, review: bool) -> None:
        super().__init__(window)
        self._midend = midend
        self._replay = midend.helps.start_replay()
        self._review = midend.helps.start_review() if review else None
        self._moved = False  # Until then, a review goes to the turning point when it is found.

    @property
    def topic(self) -> str:
        return shell_topic("review" if self._review else "undo-and-replay")

    def close(self) -> None:
        super().close()
        self._midend.helps.replay = None

    def _go_to(self, moves: int) -> None:
        self._moved = True
        self._replay.go_to(moves)

    def key(self, key: str) -> None:
        key, at = latin_key(key).lower(), self._replay.match.played
        end = len(self._replay.match.history)
        steps = {"left": -1, "right": 1, "space": 1, "pageup": -LEAP, "pagedown": LEAP}
        steps |= {"up": -1, "down": 1, "home": -end, "end": end}
        if key in steps:
            self._go_to(at + steps[key])
        elif self._review and key in ("tab", "shift+tab", "s"):
            step = -1 if key == "shift+tab" else 1
            if slips := self._review.slips[::step]:
                self._go_to(next((n for n in slips if (n - at) * step > 0), slips[0]))
        elif key in ("enter", "p", "esc", "q", "c"):
            self.close()
            if key in ("enter", "p") and at != self._replay.origin:
                self._midend.play_on(at, self._replay.view.hint)

    def wheel(self, step: int) -> None:
        self._go_to(self._replay.match.played + step)

    def follow_review(self) -> None:
        """Called before the board is drawn."""
        if review := self._review:
            if not self._moved and (turn := review.turning_point) is not None:
                self._go_to(turn)
            self._replay.view.hint = review.better_move(self._replay.match.played)

    @property
    def rows(self) -> int:
        """That it takes from the window's client area."""
        return 2 if self._review else 0

    def draw(self, screen: Canvas) -> None:
        x, y, width, height = self.window.rect
        match, look = self._replay.match, self.window.look
        whole = screen.part(x, y + height - 1 - self.rows, width, 1 + self.rows, *look.status)
        bar = whole.fill().part(0, self.rows, width, 1)
        place = f"{match.played}/{len(match.history)}"
        buttons = {"&Close": "esc", "&Play On": "enter"}
        if self._review:
            # In DOS a dialog is as grey as the buttons above and below.
            ink = look.status if self.window.era is Era.DOS else look.dialog
            self._draw_review(whole.part(0, 0, width, 2, *ink).fill(), self._review)
            turning = match.played == self._review.turning_point
            label = f"{self._review.turning_words if turning else 'Review'} {place}"
            bar.text(1, 0, f"{label}  {self._review.progress}")
            buttons |= {"Next &Slip": "tab", "►": "right", "◄": "left"}
        else:
            bar.text(1, 0, f"Replay {place} {self._replay.last_move}")
            buttons |= {"End": "end", "►": "right", "◄": "left", "Start": "home"}
        right, gap = width, 1 if width > 60 else 0
        for label, key in buttons.items():
            size = len(plain(label)) + (4 if width >= 100 else 2)
            right -= size + gap
            bar.part(right, 0, size, 1).button(label, partial(self.key, key))

    def _draw_review(self, rows: Canvas, review: Review) -> None:
        at, numbers, look = self._replay.match.played, review.numbers, self.window.look
        room = min(max(NARROWEST_CHART, rows.width - WORDS), WIDEST_BAR * len(numbers), 60)
        columns = [numbers[x * len(numbers) // room] for x in range(room)]
        chart = rows.part(1, 0, room, 2, look.heading, look.field[1])
        chart.clickable(drag=lambda x, _: self._go_to(columns[max(0, min(x, room - 1))]))
        end = bisect_right(columns, at) if at in numbers else 0
        start = columns.index(columns[end - 1]) if end else 0
        for y, row in enumerate(bars([review.height(number) for number in columns], 2)):
            chart.text(0, y, row)
            chart.text(start, y, row[start:end], None, look.status[1])
        said = review.comment(at) if at in numbers else review.summary() or "Judging the game..."
        width = rows.width - room - 3
        first, *rest = wrap(said, width)
        rows.text(room + 2, 0, first, bold=True)
        rows.text(room + 2, 1, fit(" ".join(rest), width), bold=True)
