"""The box that ends a game. It lies beside the final position, never on it."""

from collections.abc import Callable
from functools import partial

from retrogames.contract.canvas import Canvas
from retrogames.display.text import cut, fit, width_of, wrap
from retrogames.midend.dealer import Dealer
from retrogames.midend.midend import Midend
from retrogames.midend.standings import Outcome
from retrogames.midend.words import result_in_words
from retrogames.widgets.look import Look
from retrogames.widgets.paint import plain

ROWS = 4  # That a wide one would like.
WIDE = 46
STEPS = {"tab": 1, "right": 1, "shift+tab": -1, "left": -1}
STACKED_STEPS = STEPS | {"down": 1, "up": -1}


class ResultBox:
    def __init__(self, midend: Midend, outcome: Outcome, review: Callable[[], object]) -> None:
        self.outcome, self._midend = outcome, midend
        self.closed, dealer = False, Dealer(midend)
        self._buttons: dict[str, Callable[[], object]] = {"Play Again": dealer.again}
        if level := outcome.next_level:
            self._buttons[f"Try Level {level}"] = partial(dealer.again_at_level, level)
        if midend.helps.can_review:
            self._buttons["Re&view"] = review
        self._buttons["Close"] = self._close
        self._focus, self._steps = 0, STEPS

    def _close(self) -> None:
        self.closed = True

    def key(self, key: str) -> bool:
        """False leaves the key to the game."""
        if key in self._steps:
            self._focus = (self._focus + self._steps[key]) % len(self._buttons)
        elif key == "enter":
            list(self._buttons.values())[self._focus]()
        elif key == "esc":
            self._close()
        return key in self._steps or key in ("enter", "esc")

    def line(self, width: int) -> str:
        """All of it that a status line can hold."""
        headline, facts, _ = result_in_words(self._midend, self.outcome)
        parts, key = [headline, *facts], f"Enter={plain([*self._buttons][self._focus])}"
        while parts[1:] and width_of("  ".join([*parts, key])) > width:
            del parts[0 if len(parts) == 3 and parts[0] == headline else -1]
        return "  ".join([*parts, key])

    def draw(self, area: Canvas, look: Look) -> None:
        headline, facts, parts = result_in_words(self._midend, self.outcome)
        box = area.part(0, 0, area.width, area.height, *look.dialog).fill().clickable()
        heading = box.part(0, 0, box.width, 1, *look.chosen).fill()
        heading.centre(0, cut(headline, box.width), bold=True)
        widths = [
            len(plain(label)) + (6 if box.width >= 60 or len(self._buttons) < 4 else 3)
            for label in self._buttons
        ]
        in_a_row = box.width >= WIDE and box.height < 2 * ROWS
        self._steps = STEPS if in_a_row else STACKED_STEPS
        if in_a_row:
            for y, text in enumerate(["   ".join(facts), ", ".join(parts)][: box.height - 2], 1):
                box.centre(y, cut(text, box.width), bold=y == 1)
            gap = 2 if sum(widths) + 2 * len(widths) <= box.width else 0
            left = (box.width - sum(widths) - gap * (len(widths) - 1)) // 2
            places = [
                (left + sum(widths[:at]) + gap * at, box.height - 1, width)
                for at, width in enumerate(widths)
            ]
        else:
            lines = [(facts[0], True), *((f" {part}", False) for part in parts)]
            lines += [(line, True) for fact in facts[1:] for line in wrap(fact, box.width - 2)]
            pitch = 2 if len(lines) + 2 * len(widths) + 2 <= box.height else 1
            top = min(len(lines) + 2, box.height - pitch * len(widths))
            for y, (text, bold) in enumerate(lines[: top - 1], 1):
                box.text(1, y, fit(text, box.width - 2), bold=bold)
            width = min(box.width - 2, 20)
            left = (box.width - width) // 2
            places = [(left, top + pitch * at, width) for at in range(len(widths))]
        self._draw_buttons(box, [box.part(*place, 1) for place in places])

    def _draw_buttons(self, box: Canvas, places: list[Canvas]) -> None:
        buttons = list(self._buttons.items())
        for place, button in zip(places, buttons, strict=True):
            place.button(*button)
        box.cursor_layer(
            " ".join(self._steps),
            lambda: places[self._focus].button(*buttons[self._focus], focused=True),
        )
