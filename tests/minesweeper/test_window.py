from dataclasses import replace

import pytest

from retrogames import Colour, View
from retrogames.headless import start
from retrogames.testing import Pilot, check
from retrogames_minesweeper import Minesweeper, art

GAME = Minesweeper()


class Player:
    """A pilot that knows where the squares are."""

    def __init__(self, pilot):
        self.pilot = pilot

    def __getattr__(self, name):
        return getattr(self.pilot, name)

    @property
    def state(self):
        return self.pilot.match.state

    @property
    def area(self):
        return next(s.area for s in reversed(self.app.draw().hotspots) if s.drag and s.release)

    def place(self, square):
        (left, top, right, bottom), field = self.area, self.state.field
        width, height = (right - left) // field.width, (bottom - top) // field.height
        x, y = square % field.width, square // field.width
        return left + x * width + (width - 1) // 2, top + y * height + (height - 1) // 2

    def covered(self, *, mine):
        state = self.state
        signs = enumerate(zip(state.seen, state.hidden, strict=True))
        return [at for at, (seen, hidden) in signs if seen == "#" and (hidden == "*") == mine]

    def shows(self, drawn):
        """Whether that pixel art is on the screen."""
        rows = art.sprite(drawn).on(Colour.SILVER).frame.styles
        wanted = [[style[:2] for style in row] for row in rows]
        screen = [[style[:2] for style in row] for row in self.app.draw().styles]
        return any(
            [row[x : x + len(rows[0])] for row in screen[y : y + len(rows)]] == wanted
            for y in range(8)
            for x in range(80)
        )


@pytest.fixture
def player():
    with Pilot(GAME, seed=3) as pilot:
        yield Player(pilot)


def test_it_passes_the_checks():
    assert check(GAME, 8) == []


@pytest.mark.parametrize(
    ("board", "screen", "size"),
    [
        ("beginner", (80, 24), (32, 16)),
        ("intermediate", (80, 24), (32, 16)),
        ("expert", (80, 24), (60, 16)),
        ("beginner", (160, 48), (48, 24)),
        ("expert", (160, 48), (120, 32)),
    ],
)
def test_the_whole_board_shows_as_large_as_fits(board, screen, size):
    with Pilot(GAME, board=board, screen=screen) as pilot:
        left, top, right, bottom = Player(pilot).area
        assert (right - left, bottom - top) == size


def test_the_mouse_alone_wins_and_the_time_is_the_score(player):
    player.advance(60)
    player.click(player.place(36))
    player.advance(6.5)
    for square in player.covered(mine=True):
        player.click(player.place(square), "right")
    assert player.state.mines_left == 0
    for turn in range(30):
        chords = [move for move in player.match.moves() if not move.startswith("clear")]
        squares = [s for s in map(player.state.field.square, chords) if player.state.seen[s] != "#"]
        if squares:
            player.click(player.place(squares[0]), "middle" if turn % 2 else "left")
    assert (player.match.winner, player.match.score) == (0, 7)
    assert player.shows(art.FACES[art.WON])


def test_hints_and_space_alone_win(player):
    player.press("h")
    assert "first square is always safe" in player.screen
    while not player.match.over:
        player.press("h", "space")
        assert player.beeps == 0
    assert player.match.winner == 0


def test_a_hint_shows_its_square_and_its_proof(player):
    player.press("space", "h")
    field = player.state.field
    target, why = field.square(player.match.think()), GAME.hint_in_words(player.state, "")
    assert why in player.screen
    assert player.colours_at(player.place(target))[1] == Colour.GREEN
    assert player.colours_at(player.place(field.square(why.split()[3])))[1] == Colour.YELLOW


def test_the_face_gasps_and_the_square_sinks_while_a_button_is_held(player):
    first, second = player.place(0), player.place(1)
    player.mouse_down(first)
    player.mouse_move(second)
    assert player.shows(art.FACES[art.GASP]) and not player.match.history
    assert [player.colours_at(at)[1] for at in (first, second)] == [art.RAISED, Colour.SILVER]
    player.mouse_up((0, 0))
    assert player.shows(art.FACES[art.SMILE]) and not player.match.history


def test_a_mine_ends_it_and_the_face_starts_again(player):
    player.press("space")
    wrong, mine = player.covered(mine=False)[0], player.covered(mine=True)[0]
    player.click(player.place(wrong), "right")
    player.click(player.place(mine))
    assert player.shows(art.FACES[art.LOST]) and player.beeps == 1
    assert (player.screen.count("●"), player.screen.count("×")) == (10, 1)
    assert player.colours_at(player.place(mine))[1] == Colour.RED
    player.press("space")  # A key that was on its way does not sweep the ending away.
    assert player.match.over
    left, top, right, _ = player.area
    player.click(((left + right) // 2, top - 3))
    assert player.match.history == []


def test_flags_go_round_with_marks_and_without(player):
    player.press("f", "f", "f")
    for label in ("Game", "Marks (?)"):
        player.click(label)
    player.press("f", "f")
    verbs = [move.split()[0] for move in player.match.history]
    assert verbs == ["flag", "mark", "clear", "flag", "clear"]


def test_a_flag_guards_its_square(player):
    player.press("f")
    player.click(player.place(36))
    assert (len(player.match.history), player.beeps) == (1, 0)
    player.press("space")
    assert "That square has a flag" in player.screen


def test_the_game_menu_chooses_the_board(player):
    player.press("alt+g", "e")
    assert player.match.status.mode == "Expert"
    player.press("alt+g", "c")
    player.click("Start")
    assert player.match.status.mode == "20x12, 40 mines"


def test_in_ascii_the_counters_and_squares_are_plain_characters(player):
    player.app.preferences.change({"glyphs": "ascii"})
    player.press("f")
    assert all(text in player.screen for text in ("0 0 9", ":-)", "[F]", "[■]"))


def test_it_says_what_happened_and_reads_out_the_board():
    match, view = start(GAME, seed=3), View()
    assert "from a1 to h8" in GAME.turn_in_words(match.state, view)

    def said(move):
        view.before, view.last_move = match.state, move
        match.play(move)
        return GAME.turn_in_words(match.state, view)

    assert said("flag b2") == "b2 is flagged. Safe squares left: 54. Mines less flags: 9."
    opening = said("e5")
    for square, sign in enumerate(match.state.seen):
        assert (f"{match.state.field.name(square)} is {sign}" in opening) == (sign in "12345678")
    mine = match.state.field.name(match.state.hidden.rindex("*"))
    assert said(mine) == f"There was a mine at {mine}. You lost."
    rows = GAME.board_in_words(replace(match.state, seen="0001F###" * 8), view).split("\n")
    assert rows[1] == "b1 to b3 are blank, b4 is 1, b5 is flagged, b6 to b8 are covered."
