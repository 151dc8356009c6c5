"""The pictures: squares, counters and faces."""

from functools import cache

from retrogames import Canvas, Colour, Sprite
from retrogames.kit import plot
from retrogames_minesweeper.rules import COVERED, FLAG, MINE, QUERY

WRONG_FLAG = "x"
RAISED, SHADOW = 0xDADADA, 0x585858
INKS = {
    "1": Colour.BLUE,
    "2": Colour.GREEN,
    "3": Colour.RED,
    "4": Colour.NAVY,
    "5": Colour.MAROON,
    "6": Colour.TEAL,
    FLAG: Colour.RED,
    WRONG_FLAG: Colour.RED,
}
GLYPHS = {COVERED: "", "0": "", FLAG: "◄", MINE: "●", WRONG_FLAG: "×"}


def _cut(names: str | list[str], art: str) -> dict[str, str]:
    """Pictures that are drawn side by side, by name."""
    rows = [row.split() for row in art.strip().split("\n")]
    return dict(zip(names, map(" ".join, zip(*rows, strict=True)), strict=True))


DIGITS = _cut(
    "0123456789-",
    """
    ... ... ... ... ... ... ... ... ... ... ...
    rrr ..r rrr rrr r.r rrr rrr rrr rrr rrr ...
    r.r ..r ..r ..r r.r r.. r.. ..r r.r r.r ...
    r.r ..r rrr rrr rrr rrr rrr ..r rrr rrr rrr
    r.r ..r r.. ..r ..r ..r r.r ..r r.r ..r ...
    rrr ..r rrr rrr ..r rrr rrr ..r rrr rrr ...
    """,
)
LARGE = {digit: DIGITS[digit] for digit in "2345678"} | _cut(
    ["1", FLAG, MINE],
    """
    ... .... ....
    .r. .rr. .rr.
    rr. rrr. rrrr
    .r. ..k. rrrr
    .r. .kkk .rr.
    rrr .... ....
    """,
)
FACES = _cut(
    ["smile", "gasp", "won", "lost"],
    """
    ..ooooo.. ..ooooo.. ..ooooo.. ..ooooo..
    .oyyyyyo. .oykykyo. .oyyyyyo. .oyyyyyo.
    oyykykyyo oyyyyyyyo kkkkkkkkk oykkykkyo
    oyyyyyyyo oyyykyyyo oykkykkyo oyyyyyyyo
    oykyyykyo oyykykyyo oyyyyyyyo oyykkkyyo
    .oykkkyo. .oyykyyo. .oykkkyo. .okyyyko.
    ..ooooo.. ..ooooo.. ..ooooo.. ..ooooo..
    """,
)
sprite = cache(Sprite)


def draw_counter(canvas: Canvas, number: int) -> None:
    """Three red digits, in 13 columns and 3.5 rows."""
    canvas.text(0, 3, "▄" * 13, canvas.bg, Colour.BLACK)
    panel = canvas.part(0, 0, 13, 3, bg=Colour.BLACK).fill()
    for place, digit in enumerate(f"{max(-99, min(number, 999)):03}"):
        panel.sprite(1 + 4 * place, 0, sprite(DIGITS[digit]))


def draw_frame(canvas: Canvas, x: int, y: int, width: int, height: int, *, top: bool) -> None:
    """A sunken edge just outside that rectangle."""
    canvas.part(x - 1, y, 1, height, Colour.GREY).fill("▐")
    canvas.part(x + width, y, 1, height, Colour.WHITE).fill("▌")
    canvas.text(x, y + height, "▔" * width, Colour.WHITE)
    if top:
        canvas.text(x, y - 1, "▂" * width, Colour.GREY)


@cache
def square(sign: str, width: int, height: int, colours: tuple[int, int] | None = None) -> Canvas:
    """`colours` pick the square out."""
    raised = sign in (COVERED, FLAG, QUERY)
    ink, paper = colours or (INKS.get(sign, Colour.BLACK), RAISED if raised else Colour.SILVER)
    picture, right, bottom = Canvas(width, height, Colour.GREY, paper), width - 1, height - 1
    glyph = GLYPHS.get(sign, sign)
    if height == 1:
        if raised:
            picture.text(0, 0, " ▕", SHADOW, underline=True)
        picture.text(0, 0, glyph, ink, bold=True, underline=raised)
        return picture
    if raised and not colours:
        picture.text(1, 0, "▔" * width, Colour.WHITE)
        picture.part(0, 0, 1, height, Colour.WHITE).fill("▌")
    if raised:
        picture.text(0, bottom, "▂" * width)
    else:
        picture.text(0, bottom, " " * width, underline=True)
    for y in range(height):
        picture.text(right, y, "▐" if raised else "▕", underline=y == bottom)
    if height > 2 and sign in LARGE:
        for y, row in enumerate(LARGE[sign].split()):
            for x, pixel in enumerate(row, 1):
                if pixel != ".":
                    plot(picture, x, y, ink if pixel == "r" or colours else Colour.BLACK)
        return picture
    picture.text(right // 2, bottom // 2, glyph, ink, bold=True)
    if sign == FLAG:
        picture.text(right // 2 + 1, bottom // 2, "▏", ink if colours else Colour.BLACK)
    return picture
