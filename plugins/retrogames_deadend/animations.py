"""The moving pictures: the title sequence, the wheel, and the banner at a game's end."""

from math import atan2, cos, hypot, sin, tau

from retrogames import COMPUTER, Canvas, Chance, Sprite, Vga, fit, width_of
from retrogames_deadend.arcade import BONUS_EVERY, STAGES
from retrogames_deadend.colours import PLAYERS
from retrogames_deadend.lettering import lettering
from retrogames_deadend.rules import State

WHEEL_RADIUS = 11
SPINNING = 0.7  # Of the wheel's time; for the rest it stands still to be read.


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
        box.centre(radius + 2, f"{called(state, first)} starts", colours[first], bold=True)


def called(state: State, seat: int, width: int = 20) -> str:
    """A name, with its seat's number where that is needed to tell it from another."""
    name = state.players[seat]
    number = f" {seat + 1}" * (state.players.count(name) > 1)
    return fit(name, min(width, width_of(name))) + number


def outcome(state: State) -> tuple[str, str]:
    """A word for the banner, and a sentence."""
    board = state.board
    if state.mode == "arcade":
        if state.over:
            word = "CHAMPION" if state.lives else "GAME OVER"
            return word, f"You won {state.stages_won} of the {len(STAGES)} levels."
        if board.winner != 0:
            return "DEAD END", f"You lose a life; {state.lives} left."
        bonus = " Bonus life!" * (state.stage % BONUS_EVERY == 0)
        return "WINNER", f"You win level {state.stage}.{bonus}"
    if len(state.players) == 1:
        filled = f"{board.filled} of {len(board.streets.names)} spaces filled."
        return "PERFECT" if board.full else "DEAD END", filled
    name = state.players[board.seat]
    beaten = name == COMPUTER and set(state.players) != {COMPUTER}
    return "DEAD END" if beaten else "WINNER", f"{called(state, board.seat)} wins!"


def banner(canvas: Canvas, state: State, progress: float) -> Canvas:
    """Returns the row inside it for a button."""
    word, sentence = outcome(state)
    if word in ("PERFECT", "CHAMPION"):
        _confetti(canvas, progress)
    box = _centred(canvas, 50, 10).box(double=True)
    letters = lettering(word, Vga.LIGHT_RED if word in ("DEAD END", "GAME OVER") else Vga.YELLOW)
    box.sprite((box.width - letters.width) // 2, 1, letters)
    box.centre(4, sentence, Vga.WHITE, bold=True)
    box.centre(7, "An arrow key shows the board.", Vga.GREY)
    return box.part((box.width - 16) // 2, 6, 16, 1)


def _confetti(canvas: Canvas, progress: float) -> None:
    chance = Chance("confetti")
    for _ in range(canvas.width * canvas.height // 10 * (progress < 1)):
        fall = (chance.random() + 2 * progress * (0.5 + chance.random())) % 1
        glyph, colour = chance.pick("▲►▼◄*"), chance.pick(list(PLAYERS.values()))
        canvas.text(chance.below(canvas.width), int(fall * canvas.height), glyph, colour)


def _centred(canvas: Canvas, width: int, height: int) -> Canvas:
    x, y = (canvas.width - width) // 2, (canvas.height - height) // 2
    return canvas.part(x, y, width, height, Vga.WHITE, Vga.BLUE)
