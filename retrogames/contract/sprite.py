"""Pixel art, two pixels to a cell."""

from collections.abc import Mapping
from itertools import zip_longest

from retrogames.contract.canvas import RGB, Canvas
from retrogames.contract.colours import Colour

LEGEND = {
    "k": Colour.BLACK,
    "m": Colour.MAROON,
    "g": Colour.GREEN,
    "o": Colour.OLIVE,
    "n": Colour.NAVY,
    "p": Colour.PURPLE,
    "t": Colour.TEAL,
    "s": Colour.SILVER,
    "d": Colour.GREY,
    "r": Colour.RED,
    "l": Colour.LIME,
    "y": Colour.YELLOW,
    "b": Colour.BLUE,
    "f": Colour.MAGENTA,
    "c": Colour.CYAN,
    "w": Colour.WHITE,
}


class Sprite:
    """Rows of letters, one for each pixel. One that the legend lacks, such as `.`, is clear."""

    def __init__(self, art: str, legend: Mapping[str, int] = LEGEND) -> None:
        self._rows = art.split()
        self._legend = {letter: colour & RGB for letter, colour in legend.items()}
        self._pictures: dict[int, Canvas] = {}
        self.width = max(map(len, self._rows), default=0)
        self.height = (len(self._rows) + 1) // 2

    def on(self, background: int) -> Canvas:
        if background not in self._pictures:
            picture = Canvas(self.width, self.height, bg=background)
            colour = self._legend.get
            for y, rows in enumerate(zip_longest(self._rows[::2], self._rows[1::2], fillvalue="")):
                for x, (above, below) in enumerate(zip_longest(*rows, fillvalue=".")):
                    upper, lower = colour(above, background), colour(below, background)
                    picture.frame.chars[y][x] = " " if upper == lower else "▄"
                    picture.frame.styles[y][x] = (lower, upper, 0)
            self._pictures[background] = picture
        return self._pictures[background]
