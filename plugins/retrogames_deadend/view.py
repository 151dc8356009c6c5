"""Dead End's screen: the prompt, the board, and the panel beside it."""

from functools import partial

from retrogames import COMPUTER, Canvas, Do, Vga, View, fit
from retrogames_deadend import animations, cursor
from retrogames_deadend.arcade import STAGES
from retrogames_deadend.board_view import THIN_ARROWS, Town, still_picture, town
from retrogames_deadend.colours import seat_colours
from retrogames_deadend.rules import State

PANEL = 17
BUTTONS = {
    "Help": Do.HELP,
    "&Hint": Do.HINT,
    "&Undo": Do.UNDO,
    "&Save": Do.SAVE,
    "Se&tup": Do.SETUP,
    "E&xit": Do.EXIT,
}
DEMO_BUTTONS = {
    "&Pause": Do.PAUSE,
    "Step": Do.STEP,
    "Slower": Do.SLOWER,
    "Faster": Do.FASTER,
    "Help": Do.HELP,
    "Stop": Do.DEMO,
}


def draw(state: State, canvas: Canvas, view: View) -> None:
    board, colours = state.board, seat_colours(state.colours, view)
    panel = PANEL + max(0, min(11, canvas.width - 90))
    field = canvas.part(0, 1, canvas.width - panel, canvas.height - 1)
    spinning = view.progress < 1 and not board.filled
    choosing = view.may_move and not board.over and not spinning
    plan = town(board.size, field.width, field.height)
    left, top = (field.width - plan.width) // 2, (field.height - plan.height) // 2
    map_ = field.part(left, top, plan.width, plan.height)
    map_.paste(0, 0, still_picture(plan, board, colours, choosing))
    prompt = canvas.part(0, 0, canvas.width, 1, Vga.WHITE, Vga.BLUE).fill()
    prompt.text(1, 0, "DEAD END", Vga.YELLOW, bold=True)
    if spinning:
        prompt.centre(0, "The wheel is spinning")
        animations.wheel(field, state, colours, view.progress)
    elif board.over:
        prompt.centre(0, animations.outcome(state)[1], bold=True)
        if not cursor.moved(board, view):
            field.clickable(partial(cursor.put, board, view, 0))
            button = animations.banner(field, state, view.progress)
            button.button("Continue", cursor.go_on(state), focused=True)
    else:
        _prompt(state, prompt.part(10, 0, prompt.width - 20, 1), colours)
        _turn(state, map_, plan, view, colours[board.seat])
        if choosing:
            prompt.text(prompt.width - 4, 0, board.streets.names[cursor.cursor(board, view)])
    _panel(state, canvas.part(field.width, 1, panel, field.height), colours, spinning)


def _prompt(state: State, line: Canvas, colours: tuple[int, ...]) -> None:
    board = state.board
    name, arrows = animations.called(state, board.seat), len(board.paths[board.seat])
    if state.players[board.seat] == COMPUTER:
        text = f"{name} to move"
    else:
        text = f"{name}, {'it is your move' if arrows else 'place your first arrow'}"
    if board.out and len(board.paths[board.out[-1]]) + 1 >= arrows:
        text = f"{animations.called(state, board.out[-1], 8)} hit a DEAD END. {text}"
    line.centre(0, text, colours[board.seat], bold=True)


def _turn(state: State, map_: Canvas, plan: Town, view: View, colour: int) -> None:
    """The flashing arrow, and the cursor."""
    board = state.board
    head = cursor.head(board)
    if head is not None and not view.flash():
        plan.arrow(map_, head, board.seat, colour, Vga.BLACK)
    if not view.may_move:
        return
    at = cursor.cursor(board, view)
    if at != head:
        column, row, _ = plan.cells[at]
        ink = Vga.BLACK, colour if board.choices(board.seat) >> at & 1 else Vga.GREY
        map_.text(column - 1, row, "[ ]", *ink)
        plan.mark(map_, at, THIN_ARROWS, *ink)
    pointed: list[int | None] = [None]

    def point(column: int, row: int) -> None:
        pointed[0] = plan.space_near(column, row)
        if pointed[0] is not None:
            cursor.put(board, view, pointed[0])

    def release() -> str | None:
        return None if pointed[0] is None else cursor.choose(board, view, pointed[0])

    map_.clickable(release, drag=point)


def _panel(state: State, panel: Canvas, colours: tuple[int, ...], spinning: bool) -> None:
    board, seats = state.board, len(state.players)
    box = panel.part(0, 1, panel.width, seats + 2, Vga.WHITE, Vga.BLUE).box("Players", double=True)
    for seat, name in enumerate(state.players):
        tally = "DEAD END" if seat in board.out and not board.full else f"{len(board.paths[seat])}"
        moving = seat == board.seat and not spinning
        ink = (Vga.BLACK, colours[seat]) if moving else (colours[seat], Vga.BLUE)
        box.text(0, seat, f"{seat + 1} {fit(name, box.width - 3 - len(tally))} {tally}", *ink)
    if state.mode == "arcade":
        facts = {"Level": f"{state.stage} of {len(STAGES)}", "Lives": str(state.lives)}
        facts["Computer"] = f"level {state.level}"
    else:
        facts = {"Filled": f"{board.filled} of {len(board.streets.names)}"}
        facts |= {"Play Level": str(state.level)} if COMPUTER in state.players else {}
    for row, (label, value) in enumerate(facts.items(), seats + 3):
        panel.text(0, row, label)
        panel.text(panel.width - len(value), row, value, Vga.WHITE, bold=True)
    buttons = DEMO_BUTTONS if set(state.players) == {COMPUTER} else BUTTONS
    width = (panel.width - 1) // 2
    for at, (label, action) in enumerate(buttons.items()):
        y = min(panel.height, 24) - 6 + at // 2 * 2
        panel.part(at % 2 * (width + 1), y, width, 1).button(label, action)
