"""The moving pictures: the title sequence, the wheel, and the confetti."""

from math import atan2, cos, hypot, sin, tau

from retrogames import Canvas, Chance, Sprite, Vga
from retrogames_deadend import words
from retrogames_deadend.colours import PLAYERS
from retrogames_deadend.lettering import lettering
from retrogames_deadend.state import State

DRIVE, WHEEL, CELEBRATION = 0.3, 2.4, 3.0  # Seconds.
WHEEL_RADIUS = 11
SPINNING = 0.7  # Of the wheel's time; for the rest it stands still to be read.


def seconds(state: State) -> float:
    """Of all that moves on the way to this state. A celebration begins with the last drive."""
    board, mover = state.board, state.last_mover
    if mover is None:
        return WHEEL if len(state.players) > 1 and not state.practice else 0
    if board.winner == 0 and state.over and (board.full or state.mode == "arcade"):
        return CELEBRATION
    return DRIVE if len(board.paths[mover]) > 1 else 0


def title(canvas: Canvas, progress: float) -> None:
    """Two drivers race round the name, and run into each other."""
    stage = canvas.part((canvas.width - 78) // 2, (canvas.height - 19) // 2, 78, 16)
    letters = lettering("DEAD END", Vga.YELLOW, 2)
    left = (stage.width - letters.width) // 2
    stage.part(left, 4, round(letters.width * min(1, progress * 2)), 5).sprite(0, 0, letters)
    route = [(x, 1, "►") for x in range(0, 76, 2)] + [(76, y, "▼") for y in range(1, 11)]
    for step, (x, y, arrow) in enumerate(route[: round(len(route) * progress)]):
        opposite = {"►": "◄", "▼": "▲"}[arrow]
        last = step == round(len(route) * progress) - 1
        for place, glyph, colour in (
            ((x, y), arrow, Vga.LIGHT_CYAN),
            ((76 - x, 12 - y), opposite, Vga.LIGHT_RED),
        ):
            stage.text(*place, glyph, *((Vga.BLACK, colour) if last else (colour, Vga.BLACK)))
    if progress > 0.5:
        stage.centre(13, "Every turn leaves an arrow. Be the last who can still move.", Vga.WHITE)
        stage.centre(14, "For one to six players, after the DOS game of 1994")


def wheel(canvas: Canvas, state: State, colours: tuple[int, ...], progress: float) -> None:
    seats, first, radius = len(colours), state.board.seat, WHEEL_RADIUS
    stopped = progress >= SPINNING
    turned = (first + 0.5) / seats + (0 if stopped else 3 * (1 - progress / SPINNING) ** 2)

    def pixel(x: float, y: float) -> str:
        if hypot(x, y) > radius or hypot(x, y) < 1.5:
            return "."
        return str(int((atan2(x, -y) / tau + turned) % 1 * seats) % seats)

    offsets = [at + 0.5 for at in range(-radius, radius)]
    art = " ".join("".join(pixel(x, y) for x in offsets) for y in offsets)
    box = _centred(canvas, 40, radius + 6).box("Who starts?", double=True)
    left = box.width // 2 - radius
    box.text(box.width // 2 - 1, 0, "▼▼", Vga.WHITE)
    box.sprite(left, 1, Sprite(art, {str(seat): colour for seat, colour in enumerate(colours)}))
    for seat, colour in enumerate(colours):
        angle = ((seat + 0.5) / seats - turned) * tau
        x, y = radius * (1 + 0.62 * sin(angle)), radius * (1 - 0.62 * cos(angle))
        box.text(left + int(x), 1 + int(y / 2), str(seat + 1), Vga.BLACK, colour)
    if stopped:
        box.centre(radius + 2, f"{words.names(state)[first]} starts", colours[first], bold=True)


def confetti(canvas: Canvas, progress: float) -> None:
    chance = Chance("confetti")
    for _ in range(canvas.width * canvas.height // 10):
        fall = (chance.random() + 2 * progress * (0.5 + chance.random())) % 1
        glyph, colour = chance.pick("▲►▼◄*"), chance.pick(list(PLAYERS.values()))
        canvas.text(chance.below(canvas.width), int(fall * canvas.height), glyph, colour)


def _centred(canvas: Canvas, width: int, height: int) -> Canvas:
    x, y = (canvas.width - width) // 2, (canvas.height - height) // 2
    return canvas.part(x, y, width, height, Vga.WHITE, Vga.BLUE)
