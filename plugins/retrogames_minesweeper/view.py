"""The window: two counters and the face, above the board."""

from functools import lru_cache
from math import ceil

from retrogames import Canvas, Colour, Do, View
from retrogames.kit import Cell, Grid
from retrogames_minesweeper import art
from retrogames_minesweeper.field import Field
from retrogames_minesweeper.rules import COVERED, FLAG, MINE, NUMBERS, QUERY, State

HEADER_WIDTH, HEADER_HEIGHT = 39, 4
MARGIN_ROWS = 3  # Above the header, below it, and below the board.
SCALES = (1, 2, 3)  # A square is that many rows, and twice as many columns.
CURSOR = Colour.WHITE, Colour.NAVY
EXPLODED = Colour.BLACK, Colour.RED
SAFE = Colour.WHITE, Colour.GREEN
PROOF = Colour.BLACK, Colour.YELLOW


class Cursor(Grid):
    def __init__(self, field: Field) -> None:
        super().__init__(field.width, field.height, (field.width // 2, field.height // 2))
        self.hint: str | None = None  # The one that the cursor last jumped to.

    @property
    def opening(self) -> Cell | None:
        """The cell on which a button that opens squares is being held."""
        return self.pressed[0] if self.pressed and self.pressed[1] != "right" else None

    def square(self, cell: Cell) -> int:
        return cell[1] * self.columns + cell[0]


def window_sizes(field: Field) -> list[tuple[int, int]]:
    """Each scale with no margin, and then with one. A small board skips the smallest scale."""
    is_small = field.width <= 16 and HEADER_HEIGHT + 2 * field.height <= 20
    return [
        (
            max(HEADER_WIDTH, 2 * scale * field.width) + 2 + 2 * margin,
            HEADER_HEIGHT + scale * field.height + MARGIN_ROWS * margin,
        )
        for scale in (SCALES[1:] if is_small else SCALES)
        for margin in (0, 1)
    ]


def _flagging(state: State, square: int, marks: bool) -> str:
    verbs = {FLAG: "mark" if marks else "clear", QUERY: "clear"}
    return f"{verbs.get(state.seen[square], 'flag')} {state.field.name(square)}"


def press(state: State, key: str, view: View) -> str | Do | None:
    cursor: Cursor = view.cursor
    if cursor.press(key):
        return None
    if state.won or state.lost:
        return Do.NEW if key == "enter" else None
    square = cursor.square(cursor.cell)
    if key == "f":
        return _flagging(state, square, view.preferences["marks"])
    return state.field.name(square)


def draw(state: State, canvas: Canvas, view: View) -> None:
    field = state.field
    spare = canvas.height - HEADER_HEIGHT
    scale = max(1, min(SCALES[-1], canvas.width // (2 * field.width), spare // field.height))
    width, height = 2 * scale * field.width, scale * field.height
    gap = 1 if spare - height >= MARGIN_ROWS else 0
    top = (spare - height - gap) // 2
    place = (canvas.width - width) // 2, top + HEADER_HEIGHT + gap, width, height
    if view.fine_glyphs:
        art.draw_frame(canvas, *place, top=bool(gap))
    _draw_board(state, canvas.part(*place), view)
    width = max(width, HEADER_WIDTH)
    _draw_header(state, canvas.part((canvas.width - width) // 2, top, width, HEADER_HEIGHT), view)


def _draw_header(state: State, header: Canvas, view: View) -> None:
    fine = view.fine_glyphs
    art.draw_counter(header, state.mines_left, fine=fine)
    art.draw_counter(header.part(header.width - 13, 0, 13, 4), ceil(view.elapsed), fine=fine)
    mood = art.GASP if view.may_move and view.cursor.opening else art.SMILE
    if state.won or state.lost:
        mood = art.WON if state.won else art.LOST
    art.draw_face(header.part((header.width - 9) // 2, 0, 9, 4).clickable(Do.NEW), mood, fine=fine)


def _draw_board(state: State, board: Canvas, view: View) -> None:
    cursor: Cursor = view.cursor

    def if_legal(move: str) -> str | None:  # A stray click does nothing, as in Windows.
        return None if state.refusal(move) else move

    def opening(cell: Cell) -> str | None:
        return if_legal(state.field.name(cursor.square(cell)))

    def flagging(cell: Cell) -> str | None:
        return if_legal(_flagging(state, cursor.square(cell), view.preferences["marks"]))

    def chord(cell: Cell) -> str | None:
        return opening(cell) if state.seen[cursor.square(cell)] in NUMBERS else None

    signs = _signs(state)
    colours = _show_hint(state, view, signs)
    parts = cursor.lay_out(board, opening, right=flagging, middle=chord)
    if state.lost:
        colours = {square: EXPLODED for square, sign in enumerate(state.seen) if sign == MINE}
    elif view.may_move and cursor.opening:
        for square in state.to_open(cursor.square(cursor.opening)):
            signs[square] = "0"
    size, fine = (parts[0, 0].width, parts[0, 0].height), view.fine_glyphs
    for y in range(cursor.rows):
        row = tuple(signs[y * cursor.columns : (y + 1) * cursor.columns])
        board.paste(0, y * size[1], _row(row, *size, fine))
    for square, ink in colours.items():
        part = parts[square % cursor.columns, square // cursor.columns]
        part.paste(0, 0, art.square(signs[square], *size, ink, fine))

    def draw_cursor() -> None:
        part, square = parts[cursor.cell].focus(), cursor.square(cursor.cell)
        if view.may_move and not (cursor.by_mouse or cursor.opening or square in colours):
            part.paste(0, 0, art.square(signs[square], *size, CURSOR, fine))

    board.cursor_layer(Grid.KEYS, draw_cursor)


@lru_cache(maxsize=64)
def _row(signs: tuple[str, ...], width: int, height: int, fine: bool) -> Canvas:
    row = Canvas(width * len(signs), height)
    for x, sign in enumerate(signs):
        row.paste(x * width, 0, art.square(sign, width, height, None, fine))
    return row


def _signs(state: State) -> list[str]:
    """What each square shows. At the end the mines show too."""
    signs = list(state.seen)
    if state.won or state.lost:
        for square, sign in enumerate(state.hidden):
            if sign == MINE and signs[square] != FLAG:
                signs[square] = FLAG if state.won else MINE
            elif sign != MINE and signs[square] == FLAG:
                signs[square] = art.WRONG_FLAG
    return signs


def _show_hint(state: State, view: View, signs: list[str]) -> dict[int, art.Colours]:
    """Move the cursor to a new hint, put the mines that it relies on in `signs`, and colour it."""
    cursor: Cursor = view.cursor
    square = state.read(view.hint)[1] if view.hint else None
    is_new, cursor.hint = view.hint != cursor.hint, view.hint
    if square is None:
        return {}
    if is_new:
        cursor.cell = square % cursor.columns, square // cursor.columns
    from retrogames_minesweeper.hints import proof_of

    clues, mines = proof_of(state)
    for mine in mines:
        if signs[mine] in (COVERED, QUERY):
            signs[mine] = MINE
    return dict.fromkeys(clues | mines, PROOF) | {square: SAFE}
