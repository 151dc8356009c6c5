"""Piles of cards, and where each card lies on a canvas."""

from collections.abc import Container, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from retrogames.contract.canvas import Canvas
from retrogames.contract.chance import Chance
from retrogames.contract.colours import Colour
from retrogames.kit.card_faces import SUITS, card_picture, rank_of, suit_sign

Point = tuple[int, int]
Size = tuple[int, int]
Places = dict[str, Point]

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


def without(pile: Pile, cards: Container[str]) -> Pile:
    return pile._replace(cards=[card for card in pile.cards if card not in cards])


@lru_cache(maxsize=128)
def _fan_out(fan: str, count: int, size: Size, room: Size) -> tuple[Point, ...]:
    """From the pile's corner. A column that is too long has its deepest cards two to a row."""
    columns, rows = room[0] - size[0], room[1]
    pairs = min(max(0, count - rows), count // 2)
    step = 2 if size[1] >= 7 and 2 * (count - 1) + size[1] <= rows else 1

    def offset(number: int) -> Point:
        if fan == "right":
            return min(INDEX * number, number * columns // max(1, count - 1)), 0
        if not fan:
            return 0, 0
        if number < 2 * pairs:
            return number % 2 * INDEX, number // 2
        return 0, (number - pairs) * step

    return tuple(map(offset, range(count)))


@lru_cache(maxsize=64)
def _pile_picture(
    cards: tuple[str, ...],
    offsets: tuple[Point, ...],
    face_down: int,
    size: Size,
    outlined: bool,
    held: str | None,
    hinted: str | None,
) -> Canvas:
    right, bottom = offsets[-1]
    # A column's width cuts off the second card of a shared row.
    picture, paper = Canvas(size[0] + (0 if bottom else right), size[1] + bottom), Colour.WHITE
    for number, (card, offset) in enumerate(zip(cards, offsets, strict=True)):
        if card == held:
            paper = Colour.BLACK
        elif card == hinted and paper == Colour.WHITE:
            paper = Colour.YELLOW
        face = card if number >= face_down else None
        picture.paste(*offset, card_picture(face, size, paper, outlined))
    return picture


@lru_cache(maxsize=16)
def _empty_place(mark: str, size: Size, outlined: bool, background: int) -> Canvas:
    picture = Canvas(*size, Colour.LIME, background)
    inside = picture.box()
    inside.centre((inside.height - 1) // 2, suit_sign(mark, outlined) if mark in [*SUITS] else mark)
    return picture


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
        left, top = self.corner(pile)
        offsets = self._offsets(pile, left, top)
        return {card: (left + x, top + y) for card, (x, y) in zip(pile.cards, offsets, strict=True)}

    def _offsets(self, pile: Pile, left: int, top: int) -> tuple[Point, ...]:
        room = self.canvas.width - left, self.canvas.height - top
        return _fan_out(pile.fan, len(pile.cards), self.size, room)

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
        (left, top), canvas, size = self.corner(pile), self.canvas, self.size
        if pile.label:
            canvas.part(left, top - 1, size[0], 1).centre(0, pile.label)
        if pile.cards:
            lie = tuple(pile.cards), self._offsets(pile, left, top), pile.face_down
            picture = _pile_picture(*lie, size, self.outlined, held, hinted)
        else:
            picture = _empty_place(pile.mark, size, self.outlined, canvas.bg)
        canvas.paste(left, top, picture)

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
            self.draw_pile(without(pile, gone))
        floor = self.canvas.height - self.size[1]
        for number, card in enumerate(gone):
            across = Chance(card).pick((-5, -4, -3, 2)) * self.size[0] // 7
            x, y, fall = starts[card][0], float(starts[card][1]), 0.0
            for _ in range(int(min(1, thrown - number) * TRAIL)):
                x, y, fall = x + across, min(floor, y + fall), fall + floor / 30
                if y == floor:
                    fall *= -0.75
                self.draw_card(card, x, round(y))
