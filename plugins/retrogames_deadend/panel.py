"""The panel beside the board: the players, the moves or a lesson's text, and the buttons."""

from collections.abc import Callable
from functools import lru_cache, partial

from retrogames import COMPUTER, Canvas, Do, Preset, Vga, View, fit, width_of
from retrogames.kit import draw_wrapped
from retrogames_deadend import cursor, lesson, narration, words
from retrogames_deadend.arcade import STAGES
from retrogames_deadend.state import State

Buttons = dict[str, str | Do | Preset | Callable[[], None]]

BUTTON_ROWS = 3
RESULT_ROWS, ROOMY_RESULT = 12, 15  # What the shell's result box needs, and what it would like.
TALL = ROOMY_RESULT + BUTTON_ROWS + 5


def draw(
    state: State, area: Canvas, view: View, colours: tuple[int, ...], *, spinning: bool
) -> None:
    """The area's last column is a margin."""
    width, height = area.width - 1, area.height - BUTTON_ROWS
    picture, table_rows = _text(state, state.first, colours, width, height - 1, spinning)
    area.paste(0, 0, picture)
    for row, buttons in enumerate(_buttons(state, view)):
        pitch = (width + 1) // len(buttons)
        for at, (label, action) in enumerate(buttons.items()):
            area.part(at * pitch, height + 2 * row, pitch - 1, 1).button(label, action)
    top = min(table_rows + 1, area.height - RESULT_ROWS)
    rows = area.height - top  # A tall panel keeps its last moves and its buttons in sight.
    view.result_area = area.part(0, top, area.width, ROOMY_RESULT if rows > TALL else rows)


@lru_cache(maxsize=2)
def _text(
    state: State, first: int, colours: tuple[int, ...], width: int, height: int, spinning: bool
) -> tuple[Canvas, int]:
    """All but the buttons, and the height of the table. `first` is for the cache's key."""
    picture = Canvas(width, height, Vga.GREY, Vga.BLACK)
    table_rows = _players(state, picture, colours, spinning)
    rest = picture.part(0, table_rows + 1, width, height - table_rows - 1)
    if state.practice:
        heading, text = narration.practice_text(state)
        if state.mode == "lesson" and not state.over:  # A refusal may take the status line.
            text += f"\n\n{lesson.step_on(state.board).task}"
        rows = draw_wrapped(rest.part(0, 0, width, rest.height, Vga.YELLOW), heading)
        draw_wrapped(rest.part(0, rows + 1, width, rest.height - rows - 1, Vga.WHITE), text)
        return picture, table_rows
    facts = _facts(state)
    for row, (label, value) in enumerate(facts.items()):
        rest.text(0, row, label)
        rest.text(width - len(value), row, value, Vga.WHITE)
    _moves(state, rest.part(0, len(facts) + 1, width, rest.height - len(facts) - 1), colours)
    return picture, table_rows


def _players(state: State, table: Canvas, colours: tuple[int, ...], spinning: bool) -> int:
    """Returns the rows used. A long name has a row to itself."""
    names, scores, row = words.names(state), state.scores, 1
    score = "Score" if max(map(width_of, names)) + 12 <= table.width else "Pts"
    table.text(0, 0, "Player")
    table.text(table.width - len(score) - 5, 0, f"Ways {score}")
    for seat, name in enumerate(names):
        points = "-" if state.practice else scores[seat]
        figures = f" {_ways(state, seat)} {points:>{len(score)}}"
        moving = seat == state.board.seat and not spinning
        ink = (Vga.BLACK, colours[seat]) if moving else (colours[seat], Vga.BLACK)
        rows = 1 if 2 + width_of(name) + len(figures) <= table.width else 2
        line = table.part(0, row, table.width, rows, *ink).fill()
        line.text(0, 0, f"{seat + 1} {fit(name, table.width - 2)}")
        line.text(table.width - len(figures), rows - 1, figures)
        row += rows
    return row


def _ways(state: State, seat: int) -> str:
    board = state.board
    if seat == board.winner:
        return "won"
    if seat in board.out:
        return "out"
    return str(board.choices(seat).bit_count()) if board.paths[seat] else "-"


def _facts(state: State) -> dict[str, str]:
    board = state.board
    facts = {"Filled": f"{board.filled} of {len(board.streets.names)}"}
    if state.mode == "arcade":
        facts |= {"Level": f"{state.stage} of {len(STAGES)}", "Lives": str(state.lives)}
    if COMPUTER in state.players:
        facts["Play Level"] = str(state.level)
    bonus = max((state.bonus(seat) for seat in state.people if seat not in board.out), default=0)
    if bonus and not board.over:
        facts["A win adds"] = str(bonus)
    return facts


def _moves(state: State, area: Canvas, colours: tuple[int, ...]) -> None:
    """The newest, as many as there is room for."""
    names, filled = words.names(state), state.board.filled
    moves = state.newest_moves(area.height - 1)
    digits = len(str(filled))
    area.text(0, 0, "Moves" if moves else "")
    for row, (seat, move) in enumerate(moves, 1):
        number = filled - len(moves) + row
        name = names[seat]
        who = name if width_of(name) <= area.width - digits - 5 else f"Player {seat + 1}"
        area.text(0, row, f"{number:>{digits}}")
        area.text(digits + 1, row, f"{move} {who}", colours[seat], bold=number == filled)


def _buttons(state: State, view: View) -> tuple[Buttons, Buttons]:
    if not state.people:
        return (
            {"&Pause": Do.PAUSE, "Step": Do.STEP, "Stop": Do.DEMO},
            {"Slow": Do.SLOWER, "Fast": Do.FASTER, "Help": Do.HELP},
        )
    ways = partial(cursor.show_next_rival, state, view)
    upper: Buttons = {"&Hint": Do.HINT, "&Undo": Do.UNDO, "&Ways": ways}
    lower: Buttons = {"&Save": Do.SAVE, "Se&tup": Do.SETUP, "Help": Do.HELP}
    if state.interlude:
        upper = {"Try Again" if state.refuted else "Continue": state.interlude}
    elif state.over and state.practice:
        upper = {"Next Puzzle" if state.puzzle else "Play a Game": cursor.go_on(state)}
    elif state.mode == "lesson":
        lower = {"Skip Lesson": cursor.REAL_GAME, "Help": Do.HELP}
    return upper, lower
