"""Parts that many games need: a grid, a line editor, wrapped text and single pixels."""

from retrogames.display.text import wrap
from retrogames.kit.drawing import draw_wrapped, plot
from retrogames.kit.grid import Cell, Grid
from retrogames.kit.line_editor import LineEditor

__all__ = ["Cell", "Grid", "LineEditor", "draw_wrapped", "plot", "wrap"]
