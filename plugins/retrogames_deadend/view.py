"""Dead End's screen: the prompt, the board, and the panel beside it."""

from functools import lru_cache

from retrogames import Canvas, Vga, View, fit, width_of
from retrogames.kit import draw_wrapped
from retrogames_deadend import animations, board_view, cursor, lesson, panel, words
from retrogames_deadend.board_view import Scene, still_picture
from retrogames_deadend.colours import seat_colours
from retrogames_deadend.lanes import Pen
from retrogames_deadend.layout import Layout, layout_for
from retrogames_deadend.state import State

LEAST_PANEL, TEXT_PANEL, MOST_PANEL = 19, 27, 32  # Columns, with a margin on each side.
PANEL_ROWS = 24
WIDE_SCREEN = 110
PROMPT = Vga.WHITE, Vga.BLUE


def draw(state: State, canvas: Canvas, view: View) -> None:
    board, colours = state.board, seat_colours(state.colours, view)
    wanted = _panel_columns(board.size, canvas.width)
    layout = layout_for(board.size, canvas.width - wanted, canvas.height - 1)
    panel_width = min(MOST_PANEL, canvas.width - layout.width)
    left = (canvas.width - layout.width - panel_width) // 2
    top = 1 + (canvas.height - 1 - layout.height) // 2
    town = canvas.part(left, top, layout.width, layout.height)
    height = max(layout.height, min(canvas.height - 1, PANEL_ROWS))
    beside = canvas.part(
        left + layout.width + 1, 1 + (canvas.height - 1 - height) // 2, panel_width - 1, height
    )
    spinning = view.progress < 1 and not board.filled
    panel.draw(state, beside, view, colours, spinning=spinning)
    if spinning:
        town.paste(0, 0, still_picture(layout, Scene(board, colours)))
        canvas.part(0, 0, canvas.width, 1, *PROMPT).fill().centre(0, "The wheel is spinning")
        field = canvas.part(left, 1, layout.width, canvas.height - 1)
        animations.wheel(field, state, colours, view.progress)
        return
    scene, pen = _scene(state, view, colours), Pen(town, layout)
    _board(state, pen, scene, view)
    if view.may_move and scene.lit:
        _answer_the_mouse(state, town, layout, view)
        town.cursor_layer(cursor.KEYS, lambda: board_view.cursor(pen, cursor.chosen(state, view)))
    if layout.compact and scene.lit and board.paths[board.seat]:  # Its lanes carry no names.
        below = canvas.part(left + 1, top + layout.height, layout.width - 1, 2)
        lanes = " ".join(board.streets.names[space] for space in cursor.in_order(board))
        draw_wrapped(below, f"Ways out: {lanes}")
    canvas.paste(0, 0, _prompt(state, state.first, scene, canvas.width, view.may_move, view.hint))


def _panel_columns(size: int, width: int) -> int:
    """The least that the board must leave. The lesson and the puzzles need room for their text."""
    if width >= WIDE_SCREEN:
        return MOST_PANEL
    return TEXT_PANEL if size == lesson.SIZE else LEAST_PANEL


def _scene(state: State, view: View, colours: tuple[int, ...]) -> Scene:
    board, people = state.board, state.people
    playing = not board.over and not state.refuted
    you = people[0] if len(people) == 1 else None
    if playing and view.may_move:
        you = board.seat
    best = view.hint or (lesson.marked_move(board) if state.mode == "lesson" else None)
    lit = playing and (view.may_move or view.hint is not None)
    space = board.streets.space_named.get(best or "")
    return Scene(board, colours, you, lit, space, cursor.shown_rival(board, view))


def _board(state: State, pen: Pen, scene: Scene, view: View) -> None:
    board, mover = state.board, state.last_mover
    moving = view.progress * animations.seconds(state) / animations.DRIVE
    if view.progress < 1 and moving < 1 and mover is not None and view.before:
        before = Scene(view.before.board, scene.colours)
        pen.canvas.paste(0, 0, still_picture(pen.layout, before))
        board_view.drive(pen, scene, mover, moving)
        return
    pen.canvas.paste(0, 0, still_picture(pen.layout, scene))
    if not board.over and board.paths[board.seat] and not view.flash():
        board_view.newest_arrow(pen, scene, board.seat, scene.marked, flash=True)
    if view.progress < 1:
        animations.confetti(pen.canvas, view.progress)


@lru_cache(maxsize=1)
def _prompt(
    state: State, first: int, scene: Scene, width: int, may_move: bool, hint: str | None
) -> Canvas:
    """What has happened, and whose turn or win it is. `first` is for the cache's key."""
    line = Canvas(width, 1, *PROMPT)
    news, turn = _news(state, scene), f" {_turn(state, may_move, hint)} "
    while news and width_of(f" {' '.join(news)} {turn}") > line.width:
        del news[0]
    said = f" {' '.join(news)} " if news else " "
    line.text(0, 0, said, bold=True)
    turn = fit(turn, min(line.width - 1, width_of(turn)))
    line.text(width_of(said), 0, turn, Vga.BLACK, scene.colours[state.board.seat])
    return line


def _news(state: State, scene: Scene) -> list[str]:
    board, names = state.board, words.names(state)
    news = [words.last_move(state)] if board.filled else []
    if board.over:
        return news if board.full else [*news, words.shut_in(state, board.out[-1])]
    news += [f"{names[seat]} is out." for seat in state.just_out]
    if scene.rival is not None:
        news.append(f"○ marks {names[scene.rival]}'s ways out.")
    return news


def _turn(state: State, may_move: bool, hint: str | None) -> str:
    board = state.board
    name = words.names(state)[board.seat]
    if state.refuted:
        return "Not that way."
    if board.over:
        return words.outcome(state)
    if not may_move:
        return f"{name} to move." + (f" Best is {hint}, in green." if hint else "")
    if board.paths[board.seat]:
        return f"{name}, it is your move: {words.ways_out(board, board.seat)}."
    return f"{name}, place your first arrow."


def _answer_the_mouse(state: State, town: Canvas, layout: Layout, view: View) -> None:
    board = state.board
    legal = board.choices(board.seat)

    def point(column: int, row: int) -> None:
        space = layout.space_near(column, row, legal)
        if space is not None and legal >> space & 1:
            cursor.put(board, view, space)

    def release(column: int, row: int) -> str | None:
        space = layout.space_near(column, row, legal)
        return None if space is None else cursor.choose(board, view, space)

    town.clickable(drag=point, drop=release)
