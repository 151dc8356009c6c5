"""The pictures: squares, counters and faces."""

from functools import cache

from retrogames import Canvas, Colour, Sprite
from retrogames.kit import plot
from retrogames_minesweeper.rules import COVERED, FLAG, MINE, QUERY

Colours = tuple[int, int]

WRONG_FLAG = "x"
SMILE, GASP, WON, LOST = ":-)", ":-O", "B-)", "X-("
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
PLAIN_GLYPHS = {COVERED: "■", "0": "·", FLAG: "F", MINE: "*"}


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
    ["1", FLAG, MINE, WRONG_FLAG],
    """
    ... .... .... ....
    .r. .rr. .rr. r..r
    rr. rrr. rrrr .rr.
    .r. ..k. rrrr .rr.
    .r. .kkk .rr. r..r
    rrr .... .... ....
    """,
)
FACES = _cut(
    [SMILE, GASP, WON, LOST],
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
# A terminal without colours would show pure red as black, and olive as heavy as the eyes.
LEGEND = {"r": 0xFF2020, "o": 0xB0A000, "y": Colour.YELLOW, "k": Colour.BLACK}


@cache
def sprite(art: str) -> Sprite:
    return Sprite(art, LEGEND)


def draw_counter(canvas: Canvas, number: int, *, fine: bool) -> None:
    """Three red digits, in 13 columns and 3.5 rows."""
    digits = f"{max(-99, min(number, 999)):03}"
    panel = canvas.part(0, 0, 13, 3, Colour.RED, Colour.BLACK).fill()
    if not fine:
        panel.centre(1, " ".join(digits), bold=True)
        return
    canvas.text(0, 3, "▄" * 13, canvas.bg, Colour.BLACK)
    for place, digit in enumerate(digits):
        panel.sprite(1 + 4 * place, 0, sprite(DIGITS[digit]))


def draw_face(canvas: Canvas, mood: str, *, fine: bool) -> None:
    """In 9 columns and 3.5 rows, on grey while it is pressed."""
    if canvas.pressed:
        canvas = canvas.part(0, 0, canvas.width, canvas.height, bg=Colour.GREY)
    if fine:
        canvas.sprite(0, 0, sprite(FACES[mood]))
    else:
        canvas.part(0, 0, 9, 3).box().centre(0, f" {mood} ", Colour.BLACK, Colour.YELLOW)


def draw_frame(canvas: Canvas, x: int, y: int, width: int, height: int, *, top: bool) -> None:
    """A sunken edge just outside that rectangle."""
    canvas.part(x - 1, y, 1, height, Colour.GREY).fill("▐")
    canvas.part(x + width, y, 1, height, Colour.WHITE).fill("▌")
    canvas.text(x, y + height, "▔" * width, Colour.WHITE)
    if top:
        canvas.text(x, y - 1, "▂" * width, Colour.GREY)


@cache
def square(sign: str, width: int, height: int, colours: Colours | None, fine: bool) -> Canvas:
    """`colours` pick the square out."""
    raised = sign in (COVERED, FLAG, QUERY)
    ink, paper = colours or (INKS.get(sign, Colour.BLACK), RAISED if raised else Colour.SILVER)
    picture, glyph = Canvas(width, height, Colour.GREY, paper), GLYPHS.get(sign, sign)
    if colours and sign == "0":  # Or under the cursor it would look like a covered square.
        glyph = PLAIN_GLYPHS[sign]
    x, y = (width - 1) // 2, (height - 1) // 2
    if not fine:
        picture.text(x, y, PLAIN_GLYPHS.get(sign, glyph), ink, bold=sign != COVERED)
        if raised and width > 2:
            picture.text(x - 1, y, "[", ink)
            picture.text(x + 1, y, "]", ink)
    elif height == 1:
        picture.text(0, 0, " ▕" if raised else "", SHADOW, underline=True)
        picture.text(0, 0, glyph, ink, bold=True, underline=raised)
    else:
        _draw_edges(picture, raised=raised, lit=raised and not colours)
        dark = ink if colours else Colour.BLACK
        if height > 2 and sign in LARGE:
            _draw_pixels(picture, LARGE[sign], {"r": ink, "k": dark})
        else:
            picture.text(x, y, glyph, ink, bold=True)
            picture.text(x + 1, y, "▏" if sign == FLAG else "", dark)
    return picture


def _draw_edges(picture: Canvas, *, raised: bool, lit: bool) -> None:
    width, height = picture.width, picture.height
    if lit:
        picture.text(1, 0, "▔" * width, Colour.WHITE)
        picture.part(0, 0, 1, height, Colour.WHITE).fill("▌")
    picture.text(0, height - 1, ("▂" if raised else " ") * width, underline=not raised)
    for y in range(height):
        picture.text(width - 1, y, "▐" if raised else "▕", underline=y == height - 1)


def _draw_pixels(picture: Canvas, art: str, inks: dict[str, int]) -> None:
    """Unlike a sprite, this leaves the edges where the art is clear."""
    for y, row in enumerate(art.split()):
        for x, letter in enumerate(row, 1):
            if letter in inks:
                plot(picture, x, y, inks[letter])
