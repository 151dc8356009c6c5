"""A Dead End position as the manual shows it: the game's own drawing, without its colours."""

from retrogames_deadend.board_view import Scene, still_picture
from retrogames_deadend.layout import layout_for

ROOM = 54, 18


def diagram(match):
    board = match.state.board
    scene = Scene(board, (0,) * len(board.paths), lit=not board.over)
    picture = still_picture(layout_for(board.size, *ROOM), scene)
    return "\n".join(line.rstrip() for line in picture.frame.lines())
