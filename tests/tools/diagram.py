"""A Dead End position as the manual draws it, so that a test can hold the manual to the rules."""

from retrogames_deadend.streets import AVENUES, STEPS

ARROWS = dict(zip("nesw", "^>v<", strict=True))


def diagram(match):
    board = match.state.board
    rows = [[" "] * (12 * board.size + 8) for _ in range(4 * board.size + 2)]
    marks = dict.fromkeys(match.moves(), "o")
    for seat, path in enumerate(board.paths):
        marks |= {name: ARROWS[name[2]] + str(seat + 1) for name in path}
    for name, (x, y, way) in zip(board.streets.names, board.streets.places, strict=True):
        column, row = 4 + 12 * x, 1 + 4 * y
        rows[0][column], rows[row][0], rows[row][column] = AVENUES[x], str(y + 1), "+"
        mark, at = marks.get(name, "."), column + 3 * STEPS[way][0]
        rows[row + STEPS[way][1]][at : at + len(mark)] = mark
    return "\n".join("".join(row).rstrip() for row in rows)
