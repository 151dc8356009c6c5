"""Piles of cards, and where each card lies on a canvas."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from retrogames.contract.canvas import Canvas
from retrogames.contract.chance import Chance
from retrogames.contract.colours import Colour
from retrogames.kit.card_faces import SUITS, card_picture, rank_of, suit_sign

Places = dict[str, tuple[int, int]]

INDEX = 4  # The columns that a card's rank and suit need.
TRAIL = 30  # Pictures of each card in the cascade.


class Pile(NamedTuple):
    name: str  # Putting the card 6S here makes the move "6S NAME".
    cards: Sequence[str]  # The deepest first.
    across: float  # From 0 at the left edge of the canvas to 1 at the right.
    row: int = 0
    fan: Literal["", "down", "right"] = ""
    movable: int = 1  # How many of the last cards can be picked up.
    face_down: int = 0  # How many of the first cards show their backs.
    mark: str = ""  # Shown while the pile is empty. A suit's letter shows its sign.
    label: str = ""  # Shown above the pile.
    click: str | None = None  # A move, in place of picking up, as for a stock.

    @property
    def loose(self) -> Sequence[str]:
        return self.cards[max(self.face_down, len(self.cards) - self.movable) :]


class Layout(NamedTuple):
    canvas: Canvas
    size: tuple[int, int]  # Of a card.
    outlined: bool

    def corner(self, pile: Pile) -> tuple[int, int]:
        width, height = self.size
        return 1 + round(pile.across * (self.canvas.width - width - 2)), pile.row * (height + 1)

    def holds(self, pile: Pile, x: int, y: int) -> bool:
        """A fan's place reaches the edge of the canvas, and a near miss counts."""
        (left, top), (width, height) = self.corner(pile), self.size
        right = self.canvas.width if pile.fan == "right" else left + width
        bottom = self.canvas.height if pile.fan == "down" else top + height
        return left - 1 <= x <= right and top <= y < bottom

    def places(self, pile: Pile) -> Places:
        """A column that is too long has its deepest cards two to a row."""
        (left, top), (width, height), count = self.corner(pile), self.size, len(pile.cards)
        rows, columns = self.canvas.height - top, self.canvas.width - left - width
        pairs = min(max(0, count - rows), count // 2)
        step = 2 if height >= 7 and 2 * (count - 1) + height <= rows else 1

        def place(number: int) -> tuple[int, int]:
            if pile.fan == "right":
                return left + min(INDEX * number, number * columns // max(1, count - 1)), top
            if not pile.fan:
                return left, top
            if number < 2 * pairs:
                return left + number % 2 * INDEX, top + number // 2
            return left, top + (number - pairs) * step

        return {card: place(number) for number, card in enumerate(pile.cards)}

    def between(self, before: Sequence[Pile], after: Sequence[Pile], part: float) -> Places:
        """Where the cards that change piles are, part of the way."""
        starts = {card: at for pile in before for card, at in self.places(pile).items()}
        moving = {}
        for was, pile in zip(before, after, strict=True):
            for card, (x, y) in self.places(pile).items():
                if card not in was.cards:
                    left, top = starts.get(card, (x, y))
                    moving[card] = round(left + (x - left) * part), round(top + (y - top) * part)
        return moving

    def draw_card(self, card: str, x: int, y: int, paper: int = Colour.WHITE) -> None:
        """A card in the air. Its left edge sets it off from the cards under it."""
        self.canvas.paste(x, y, card_picture(card, self.size, paper, self.outlined))
        self.canvas.part(x, y + 1, 1, self.size[1] - 1, Colour.BLACK, paper).fill("▏")

    def draw_pile(self, pile: Pile, held: str | None = None, hinted: str | None = None) -> None:
        (left, top), canvas, paper = self.corner(pile), self.canvas, Colour.WHITE
        canvas.part(left, top - 1, self.size[0], 1).centre(0, pile.label)
        if not pile.cards:
            inside = canvas.part(left, top, *self.size, Colour.LIME).box()
            mark = suit_sign(pile.mark, self.outlined) if pile.mark in [*SUITS] else pile.mark
            inside.centre((inside.height - 1) // 2, mark)
        if pile.fan == "down":  # Cuts off the second card of a shared row.
            canvas = canvas.part(0, 0, left + self.size[0], canvas.height)
        for number, (card, place) in enumerate(self.places(pile).items()):
            if card == held:
                paper = Colour.BLACK
            elif card == hinted and paper == Colour.WHITE:
                paper = Colour.YELLOW
            face = card if number >= pile.face_down else None
            canvas.paste(*place, card_picture(face, self.size, paper, self.outlined))

    def point(self, pile: Pile, card: str | None, signs: str, fg: int, bg: int) -> Canvas:
        """Put a sign on each side of a card, by default the last, and return the card's corner."""
        places, corner = self.places(pile), self.corner(pile)
        x, y = places[card or pile.cards[-1]] if places else corner
        if pile.fan == "right":
            self.canvas.text(x, y + 1, signs[:1], fg, bg)
        else:
            self.canvas.text(x - 1, y, signs[:1], fg, bg)
            self.canvas.text(corner[0] + self.size[0], y, signs[1:], fg, bg)
        return self.canvas.part(x, y, 1, 1)

    def draw_cascade(self, piles: Sequence[Pile], progress: float) -> None:
        starts = {card: self.corner(pile) for pile in piles for card in pile.cards}
        thrown = progress * len(starts)
        gone = sorted(starts, key=rank_of, reverse=True)[: int(thrown) + 1]
        for pile in piles:
            self.draw_pile(pile._replace(cards=[card for card in pile.cards if card not in gone]))
        floor = self.canvas.height - self.size[1]
        for number, card in enumerate(gone):
            across = Chance(card).pick((-5, -4, -3, 2)) * self.size[0] // 7
            x, y, fall = starts[card][0], float(starts[card][1]), 0.0
            for _ in range(int(min(1, thrown - number) * TRAIL)):
                x, y, fall = x + across, min(floor, y + fall), fall + floor / 30
                if y == floor:
                    fall *= -0.75
                self.draw_card(card, x, round(y))
