"""The smallest application on the real terminal: it lists its events, or paints a test card."""

import sys

from retrogames.contract.canvas import Canvas
from retrogames.display.events import Mouse, Paste
from retrogames.display.text import fit
from retrogames.terminal.console import require_terminal
from retrogames.terminal.loop import Terminal
from retrogames.terminal.signals import Interrupted

LEVELS = (0, 95, 135, 175, 215, 255)
CUBE = [r << 16 | g << 8 | b for r in LEVELS for g in LEVELS for b in LEVELS]


def spell(event):
    if isinstance(event, Mouse):
        button = "" if event.button == "left" else f"{event.button}-"
        return f"{button}{event.gesture}@{event.x},{event.y}"
    return f"paste:{event.text[:8]}" if isinstance(event, Paste) else event


def pair(card, at):
    """Each card has pairs of its own: 150 on the first two, and 400 on the third."""
    at += 150 * card
    return CUBE[at % 216], CUBE[at // 216]


class Echo:
    running = True
    deadline = None

    def __init__(self, glyphs):
        self.glyphs, self.heard, self.frames = glyphs, [], 0

    def resize(self, width, height):
        self.size = width, height

    def handle(self, event):
        self.heard.append(spell(event))

    def advance(self, seconds):
        pass

    def draw(self):
        self.frames += 1
        canvas = Canvas(*self.size, 0xFFFFFF, 0)
        canvas.text(0, 0, f"heard {len(self.heard)} in {self.frames} frames.")
        canvas.text(0, 1, f"<{' '.join(self.heard[-8:])}>")
        for card in sys.argv[1:]:
            globals()[card](canvas, len(self.heard))
        return canvas.frame

    redraw = draw


def colours(canvas, card):
    for at in range(400 if card == 2 else 150):
        canvas.text(at % 80, 2 + at // 80, "x", *pair(card, at))
    canvas.text(0, 9, f"card {card}")


def corner(canvas, keys):
    canvas.text(canvas.width - 4, canvas.height - 1, ("last", "cell", "测试")[keys])


def red_on_blue(canvas, keys):
    canvas.text(0, 2, "red on blue", 0xAA0000, 0x0000AA)


def focus(canvas, keys):
    if keys:
        canvas.part(10 * keys, 5, 4, 1).focus()


def marks(canvas, keys):
    canvas.text(0, 2, "x" * 20 + "|")
    canvas.text(0, 2, fit(("किरण कुमारी", "Zoë", "கார்த்திகா")[keys], 20))


def rule(canvas, keys):
    canvas.text(0, 2, "=" * 40)


def lines(canvas, keys):
    canvas.part(0, 2, 30, 3).box()


def wide(canvas, keys):
    canvas.text(keys, 2, "测试🎲e\u0301q\u0301")
    canvas.text(20, 2, "|")
    canvas.text(0, 3, "测试ab|")
    canvas.frame.styles[3][1:5] = [(0, 0xFFFFFF, 0)] * 4  # A shadow that falls on half of one.
    canvas.text(0, 4, "测试ab|")
    canvas.text(1 + keys, 4, "x")


if __name__ == "__main__":
    require_terminal()
    with Terminal() as terminal:
        try:
            terminal.run(Echo(terminal.glyphs), lambda: None)
        except Interrupted as signal:
            sys.exit(signal.status)
