"""The deck, and a picture of each card. A card is its rank and its suit, such as `TD`."""

from functools import lru_cache

from retrogames.contract.canvas import Canvas
from retrogames.contract.colours import Colour
from retrogames.contract.sprite import LEGEND, Sprite

SUITS, RANKS = "CDHS", "A23456789TJQK"
DECK = tuple(rank + suit for rank in RANKS for suit in SUITS)
_RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king".split()
_SUIT_NAMES = dict(zip(SUITS, ("clubs", "diamonds", "hearts", "spades"), strict=True))
# For each rank, its places on a grid that is three wide and five tall.
_PIPS = "7 1d 17d 02ce 027ce 0268ce 02468ce 02468ace 023579bce 023459abce".split()
_HEADS = {"J": "AAAAy .kfk. .fff.", "Q": ".y.y. ykfky yfffy", "K": "y.y.y yyyyy .kfk."}
_COURT_COLOURS = {**LEGEND, "y": 0xD7AF00, "f": 0xFFD7AF}


def rank_of(card: str) -> int:
    return RANKS.index(card[0]) + 1


def is_red(card: str) -> bool:
    return card[1] in "DH"


def card_name(card: str) -> str:
    return f"{_RANK_NAMES[rank_of(card) - 1]} of {_SUIT_NAMES[card[1]]}"


def suit_sign(suit: str, outlined: bool) -> str:
    """Always drawn with a blank after it, into which an emoji can spread."""
    return ("♣♢♡♠" if outlined else "♣♦♥♠")[SUITS.index(suit)]


@lru_cache(512)
def card_picture(
    card: str | None, size: tuple[int, int], paper: int = Colour.WHITE, outlined: bool = False
) -> Canvas:
    """A face, or with no card a back, for `canvas.paste`."""
    width, height = size
    picture = Canvas(width, height, Colour.BLACK, paper)
    picture.text(0, 0, "▔" * width, Colour.GREY)
    if card is None:
        picture.part(1, 1, width - 2, height - 2, Colour.CYAN, Colour.NAVY).fill("▒")
        picture.text(1, 0, "▄" * (width - 2), Colour.NAVY)
        picture.text(1, height - 1, "▄" * (width - 2), paper, Colour.NAVY)
        return picture
    ink = Colour.RED if is_red(card) else Colour.BLACK
    if paper == Colour.BLACK:  # A card that is picked up shows in negative.
        ink ^= Colour.WHITE
    sign = suit_sign(card[1], outlined)
    label = card[0].replace("T", "10") + sign + " "
    picture.text(0, 0, f" {label}" if width > 9 else label, ink, bold=True)
    picture.text(width - len(label), height - 1, label, ink, bold=True)
    if card[0] in _HEADS:
        art = _HEADS[card[0]].split()
        if height < 7:
            art = [*art, "AAAAA"]
        else:
            art = [f".{row}." for row in art] + ["AAyAyAA", "ABByBBA"]
            art += [row[::-1] for row in reversed(art)]
        robes = (
            {"A": Colour.RED, "B": Colour.NAVY}
            if is_red(card)
            else {"A": Colour.NAVY, "B": Colour.RED}
        )
        figure = Sprite(" ".join(art), _COURT_COLOURS | robes)
        picture.sprite((width - figure.width) // 2, (height - figure.height) // 2, figure)
    else:
        for place in _PIPS[rank_of(card) - 1] if height >= 7 else "7":
            y, x = divmod(int(place, 16), 3)
            picture.text(width // 2 + (x - 1) * (width // 4), height // 2 + y - 2, sign, ink)
    return picture
