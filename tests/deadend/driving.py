"""Working Dead End's screen as a player does: by what can be seen on it."""

from retrogames_deadend.animations import seconds


def at_the_board(make_pilot, **options):
    pilot = make_pilot("deadend", **{"seed": 1, "players": "Ann,Bo"} | options)
    pilot.advance(seconds(pilot.match.state))
    return pilot


def place_of(pilot, move):
    """A lane's tail at 80x24 on size 3, 4 or 7, found from the avenues' labels."""
    lines, size = pilot.lines, pilot.match.state.board.size
    top = next(y for y, line in enumerate(lines) if line.split()[:3] == ["a", "b", "c"])
    x = lines[top].index(move[0])
    y = top + 1 + (int(move[1]) - 1) * {3: 6, 4: 4, 7: 2}[size]
    offsets = (2, 1), (-2, 0), (1, -1), (-1, 2)
    if size == 7:  # One row a street.
        offsets = (2, 0), (-1, 0), (1, -1), (0, 1)
    dx, dy = offsets["ewns".index(move[2])]
    return x + dx, y + dy


def cursor_name(pilot):
    """What a screen reader would find under the terminal's cursor."""
    x, y = pilot.app.draw().cursor
    return pilot.lines[y][x : x + 3]


def by_keys(pilot, move):
    for _ in range(300):
        if cursor_name(pilot) == move:
            break
        pilot.press("tab")
    pilot.press("enter")


def by_mouse(pilot, move):
    pilot.click(place_of(pilot, move))


def play(pilot, moves):
    for move in moves.split():
        by_mouse(pilot, move)
        assert pilot.match.last_move == move
        pilot.advance(0.31)


def panel_text(pilot):
    left = pilot.screen.splitlines()[2].index("Player")
    return " ".join(" ".join(line[left:] for line in pilot.lines[2:-1]).split())
