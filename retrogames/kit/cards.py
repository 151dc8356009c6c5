"""Playing cards, and a table of piles that answers the mouse and the keys."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from retrogames.contract.canvas import Canvas
from retrogames.contract.colours import Colour
from retrogames.contract.view import View
from retrogames.kit.card_faces import DECK, RANKS, SUITS, card_name, card_picture, is_red, rank_of
from retrogames.kit.card_layout import Layout, Pile, Places, without

__all__ = [
    "DECK",
    "RANKS",
    "SUITS",
    "Pile",
    "Table",
    "card_name",
    "card_picture",
    "is_red",
    "rank_of",
]

SMALL = (7, 4)
LIFTED = 0xDADADA  # White would be lost against the cards under it.
HINTED = Colour.BLACK, Colour.YELLOW


@dataclass
class _Hand:
    """What a table keeps in `view.cursor`."""

    piles: Sequence[Pile] = ()
    at: int = 0  # The cursor's pile.
    depth: int = 0  # How many cards lie on the cursor's.
    by_keys: bool = True  # The cursor is hidden while the mouse is in use.
    hint_declined: bool = False
    held: str | None = None
    press: tuple[int, int] | None = None  # Where the mouse button went down.
    pressed: str | None = None  # The card that is there.
    pull: tuple[int, int] | None = None  # How far it has been dragged.
    dropped: str = ""  # The last move, if it was dragged and so needs no animation.


class Table:
    """Make one afresh from the state in `draw` and in `press`. It owns `view.cursor`."""

    def __init__(
        self,
        piles: Sequence[Pile],
        view: View,
        is_legal: Callable[[str], bool],
        *,
        hint: tuple[str, int] | None = None,
    ) -> None:
        self._piles, self._view, self._is_legal, self._hint = piles, view, is_legal, hint
        hand = self._hand = view.cursor = view.cursor or _Hand()
        if [pile.cards for pile in hand.piles] != [pile.cards for pile in piles]:
            hand.held = hand.press = hand.pressed = hand.pull = None
            hand.piles, hand.at, hand.depth = piles, min(hand.at, len(piles) - 1), 0
        hand.hint_declined &= hint is not None

    @property
    def chosen(self) -> Pile:
        return self._piles[self._hand.at]

    @property
    def held(self) -> str | None:
        return self._hand.held

    def _pile_of(self, card: str) -> Pile:
        return next(pile for pile in self._piles if card in pile.cards)

    def _card_at_cursor(self) -> str | None:
        return self.chosen.loose[-1 - self._hand.depth] if self.chosen.loose else None

    # Keys

    def press(self, key: str) -> str | None:
        hand, here = self._hand, self.chosen
        if key == "enter" and self._hint and not (hand.held or hand.hint_declined):
            hand.dropped = ""
            return f"{self._hint[0]} {self._piles[self._hint[1]].name}"
        hand.by_keys = hand.hint_declined = True
        if key in ("enter", "space"):
            return self._take_or_put(self._card_at_cursor())
        step = 1 if key in ("right", "down") else -1
        within = key in (("left", "right") if here.fan == "right" else ("up", "down"))
        if within and not hand.held and 0 <= hand.depth - step < len(here.loose):
            hand.depth -= step
            return None
        if key in ("left", "right"):
            ring = sorted((p for p in self._piles if p.row == here.row), key=lambda p: p.across)
        else:
            near = sorted(self._piles, key=lambda p: (p is here, -abs(p.across - here.across)))
            ring = [pile for _, pile in sorted({pile.row: pile for pile in near}.items())]
        hand.at, hand.depth = self._piles.index(ring[(ring.index(here) + step) % len(ring)]), 0
        return None

    def choose(self, number: int) -> str | None:
        """Pick up all that can move from that pile, or put the held cards on it."""
        self._hand.at, self._hand.depth, self._hand.by_keys = number, 0, True
        return self._take_or_put(next(iter(self.chosen.loose), None))

    def _take_or_put(self, card: str | None) -> str | None:
        hand, here = self._hand, self.chosen
        held, hand.held, hand.dropped = hand.held, None, ""
        if not self._view.may_move:
            return None
        if held is None:
            hand.held = None if here.click else card
            return here.click
        if held in here.cards:
            return None
        # If only some other part of the run fits there, that is what was meant.
        moves = [f"{each} {here.name}" for each in (held, *self._pile_of(held).loose)]
        return next(filter(self._is_legal, moves), moves[0])

    # The mouse

    def _point_at(self, layout: Layout, x: int, y: int) -> bool:
        for number, pile in enumerate(self._piles):
            if layout.holds(pile, x, y):
                self._hand.at, self._hand.depth, self._hand.by_keys = number, 0, False
                return True
        return False

    def _drag(self, layout: Layout, x: int, y: int) -> None:
        hand = self._hand
        if hand.press is None:
            loose = self.chosen.loose if self._point_at(layout, x, y) else ()
            places = layout.places(self.chosen)
            under = [card for card in loose if places[card][0] <= x + 1 and places[card][1] <= y]
            hand.press, hand.pressed = (x, y), next(iter(under[-1:] or loose), None)
        left, top = hand.press
        if hand.pressed and (hand.pull or abs(x - left) > 1 or y != top):
            hand.held, hand.pull = None, (x - left, y - top)

    def _drop(self, layout: Layout, x: int, y: int) -> str | None:
        hand, card, pull = self._hand, self._hand.pressed, self._hand.pull
        hand.press = hand.pressed = hand.pull = None
        if not self._point_at(layout, x, y):
            hand.held = None
        elif not pull:
            return self._take_or_put(card)
        elif card not in self.chosen.cards:
            hand.dropped = f"{card} {self.chosen.name}"
            return hand.dropped
        return None

    def _send(self, name: str) -> str | None:
        self._hand.held = None
        return f"{self.chosen.loose[-1]} {name}" if self.chosen.loose else None

    # Drawing

    def draw(
        self,
        canvas: Canvas,
        size: tuple[int, int] = SMALL,
        *,
        double: str = "",
        stages: Sequence[Sequence[Pile]] = (),
        progress: float = 1,
        follow: Callable[[], object] | None = None,
    ) -> None:
        """With `follow`, which draws whatever else depends on `chosen`, the arrows are quicker."""
        hand, view, piles = self._hand, self._view, self._piles
        layout = Layout(canvas, size, view.colour_blind)
        lifted: Places = {}
        if hand.dropped == view.last_move:
            stages = stages[1:]
        if hand.pull and hand.pressed:
            pile = self._pile_of(hand.pressed)
            run = list(layout.places(pile).items())[pile.cards.index(hand.pressed) :]
            lifted = {card: (x + hand.pull[0], y + hand.pull[1]) for card, (x, y) in run}
        elif len(stages) > 1 and progress < 1:
            stage, part = divmod(progress * (len(stages) - 1), 1)
            piles = stages[int(stage) + 1]
            lifted = layout.between(stages[int(stage)], piles, part)
        for pile in piles:
            lying = without(pile, lifted) if lifted else pile
            layout.draw_pile(lying, hand.held, self._hint[0] if self._hint else None)
        if self._hint:
            layout.point(self._pile_of(self._hint[0]), self._hint[0], "«»", *HINTED)
            layout.point(self._piles[self._hint[1]], None, "»«", *HINTED)
        if view.may_move:
            canvas.clickable(
                drag=partial(self._drag, layout),
                drop=partial(self._drop, layout),
                double=partial(self._send, double) if double else None,
            )

        def draw_cursor() -> None:
            if follow:
                follow()
            for card, place in lifted.items():
                layout.draw_card(card, *place, LIFTED)
            if view.may_move:
                signs, under = "►◄" if hand.by_keys and not lifted else "", self._card_at_cursor()
                layout.point(self.chosen, under, signs, canvas.fg, canvas.bg).focus()

        canvas.cursor_layer("left right up down" if follow else "", draw_cursor)

    def draw_cascade(self, canvas: Canvas, progress: float, size: tuple[int, int] = SMALL) -> None:
        """The win: card after card bounces off the table, and leaves a trail."""
        Layout(canvas, size, self._view.colour_blind).draw_cascade(self._piles, progress)
