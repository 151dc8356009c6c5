"""Snake's screen. A cell of the field is two columns wide, which makes it square."""

from retrogames import Canvas, Vga, View
from retrogames_snake.rules import HEIGHT, MAZES, WIDTH, Cell, State

SIZE = (2 * WIDTH + 2, HEIGHT + 3)
EYES = {"up": "''", "down": "..", "left": ": ", "right": " :"}


def draw(state: State, canvas: Canvas, view: View) -> None:
    screen = canvas.part((canvas.width - SIZE[0]) // 2, (canvas.height - SIZE[1]) // 2, *SIZE)
    screen.text(1, 0, f"Score {state.score}", Vga.YELLOW, bold=True)
    screen.centre(0, f"Length {len(state.body)}")
    if state.cherry:
        screen.text(SIZE[0] - 12, 0, f"Cherry {state.cherry_ticks:>3}", Vga.LIGHT_MAGENTA)
    walled = state.maze != "wrap"
    edge = Vga.LIGHT_RED if walled else Vga.GREY
    field = screen.part(0, 1, SIZE[0], SIZE[1] - 1, edge, Vga.BLUE).box(double=walled)

    def put(cell: Cell | None, text: str, fg: int, bg: int = Vga.BLUE) -> None:
        if cell:
            field.text(2 * cell[0], cell[1], text, fg, bg, bold=True)

    for wall in MAZES[state.maze]:
        put(wall, "▒▒", Vga.LIGHT_RED)
    put(state.apple, "()", Vga.WHITE, Vga.RED)
    put(state.cherry, "$$", Vga.WHITE, Vga.MAGENTA)
    for along, cell in enumerate(state.body):
        put(cell, "  ", Vga.BLACK, Vga.LIGHT_GREEN if along % 4 < 2 else Vga.GREEN)
    put(state.body[0], "xx" if state.crashed else EYES[state.heading], Vga.BLACK, Vga.YELLOW)
    left = 4 if state.body[0][0] >= WIDTH // 2 else 2 * WIDTH - 28  # Clear of the crash.
    view.result_area = field.part(left, 3, 24, 12)
