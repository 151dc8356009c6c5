"""FreeCell's window."""

from functools import cache, lru_cache, partial

from retrogames import Canvas, Colour, Sprite, View
from retrogames.kit.cards import RANKS, SUITS, Pile, Table
from retrogames_freecell.rules import (
    CELL,
    CELLS,
    COLUMNS,
    HOME,
    State,
    accepts,
    parse,
    run_of,
    stages,
)

# The size of a card, for each size of window.
CARD_SIZES = {(80, 18): (7, 4), (80, 27): (7, 5), (111, 32): (11, 7), (141, 38): (13, 9)}
FIRST_CELL, FIRST_HOME = 8, 12  # Among the piles.
CASCADE, GLIDE = 8.0, 0.12  # Seconds.
KING = """
    .y..y..y.
    .yyyyyyy.
    .yryyyry.
    .fffffww.
    .kffkfww.
    .fffffww.
    .wmmwwww.
    rwwwwwrrr
"""
KING_COLOURS = {
    "y": Colour.YELLOW,
    "r": Colour.RED,
    "f": 0xFFD7AF,
    "w": Colour.WHITE,
    "k": Colour.BLACK,
    "m": Colour.MAROON,
}


@lru_cache(maxsize=4)
def _piles(state: State, pitch: float) -> list[Pile]:
    """`pitch` is the step from one cell or home to the next, as a part of the way across."""
    cells = [Pile(CELLS[n], card.split(), n * pitch) for n, card in enumerate(state.cells)]
    homes = [
        Pile(
            HOME, [rank + suit for rank in RANKS[:count]], 1 - (3 - n) * pitch, movable=0, mark=suit
        )
        for n, (suit, count) in enumerate(zip(SUITS, state.homes, strict=True))
    ]
    columns = [
        Pile(COLUMNS[n], column, n / 7, 1, "down", len(run_of(column)), label=COLUMNS[n])
        for n, column in enumerate(state.columns)
    ]
    return columns + cells + homes


def _pile_number(state: State, card: str, place: str) -> int:
    if place == HOME:
        return FIRST_HOME + SUITS.index(card[1])
    if place == CELL:
        return FIRST_CELL + (state.cells.index("") if "" in state.cells else 0)
    return (COLUMNS + CELLS).index(place)


def _table(state: State, view: View, pitch: float = 1 / 9) -> Table:
    card, place = parse(state, view.hint or "")
    hint = (card, _pile_number(state, card, place)) if card else None
    return Table(_piles(state, pitch), view, partial(accepts, state), hint=hint)


def press(state: State, key: str, view: View) -> str | None:
    table = _table(state, view)
    held = table.held
    if key in COLUMNS:
        return table.choose(COLUMNS.index(key))
    if key not in ("0", "9"):
        return table.press(key)
    if held and (key == "9" or held not in state.cells):
        return table.choose(_pile_number(state, held, HOME if key == "9" else CELL))
    if key == "0":
        at = state.cells.index(held) if held else -1
        if held:
            table.choose(FIRST_CELL + at)  # Puts it back.
        if later := [n for n, card in enumerate(state.cells) if card and n > at]:
            table.choose(FIRST_CELL + later[0])
    return None


def seconds(state: State) -> float:
    return GLIDE * (1 + len(state.sent)) + (0 if state.cards_left else CASCADE)


@cache
def _king(scale: int, looks_right: bool) -> Sprite:
    rows = [row[::-1] if looks_right else row for row in KING.split()]
    rows = ["".join(pixel * scale for pixel in row) for row in rows for _ in range(scale)]
    return Sprite(" ".join(rows), KING_COLOURS)


def draw(state: State, canvas: Canvas, view: View) -> None:
    canvas = canvas.part(0, 0, canvas.width, canvas.height, Colour.WHITE, Colour.GREEN).fill()
    fitting = [room for room in CARD_SIZES if room[0] <= canvas.width and room[1] <= canvas.height]
    size = CARD_SIZES[fitting[-1]]
    span = (fitting[-1][0] - size[0] - 2) // 7 * 7  # So that the columns are evenly spaced.
    width, pitch = span + size[0] + 2, (size[0] + 1) / span
    baize = canvas.part((canvas.width - width) // 2, 1, width, canvas.height - 1)
    table = _table(state, view, pitch)

    def draw_king() -> None:
        king = _king(size[1] // 4, table.chosen.across > 0.5)
        baize.sprite((width - king.width) // 2, (size[1] - king.height) // 2, king)

    # The cards glide first, and the cascade has the rest of the time.
    passed, gliding = view.progress * seconds(state), GLIDE * (1 + len(state.sent))
    if passed > gliding and view.progress < 1:
        draw_king()
        table.draw_cascade(baize, (passed - gliding) / CASCADE, size)
    elif view.before and view.last_move and view.progress < 1:
        move = parse(view.before, view.last_move)
        film = [_piles(each, pitch) for each in (view.before, *stages(view.before, *move))]
        part = passed / gliding
        table.draw(baize, size, double=CELL, stages=film, progress=part, follow=draw_king)
    else:
        table.draw(baize, size, double=CELL, follow=draw_king)
        if not state.cards_left:
            floor = baize.part(0, size[1], width, baize.height - size[1]).fill()
            king = _king(min(floor.height // 4, width // 24), True)
            floor.sprite((width // 2 - king.width) // 2, floor.height - king.height, king)
            view.result_area = floor.part(width // 2 + 4, max(1, (floor.height - 12) // 2), 30, 12)
