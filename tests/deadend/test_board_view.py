"""The board's geometry and marks, at every size, with no colour to help."""

import re
from itertools import chain
from pathlib import Path

import pytest

from retrogames import Chance
from retrogames.headless import start
from retrogames.terminal.palette import ink
from retrogames_deadend import old_arrows
from retrogames_deadend.board import empty_board
from retrogames_deadend.board_view import Scene, still_picture
from retrogames_deadend.colours import PLAYERS
from retrogames_deadend.cursor import WAYS, in_order, steered
from retrogames_deadend.lanes import HEADS, THIN_ARROWS
from retrogames_deadend.layout import layout_for
from retrogames_deadend.modes import SIZES
from tests.deadend.driving import at_the_board, play

ROOMS = [(61, 19), (61, 21), (81, 27), (128, 45), (168, 57), (61, 57), (168, 19)]
COLOURS = tuple(PLAYERS.values())


def positions(size, players):
    board, chance = empty_board(size, players, 0), Chance(size, players)
    while not board.over:
        yield board
        board = board.place(chance.pick(board.moves()))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("room", ROOMS)
def test_every_lane_fits_has_its_own_cells_and_answers_a_click(size, room):
    layout = layout_for(size, *room)
    cells = [cell for lane in layout.lanes for cell in lane]
    assert layout.width <= room[0] and layout.height <= room[1]
    assert len(set(cells)) == len(cells)
    assert all(0 < x < layout.width and 0 < y < layout.height for x, y in cells)
    for space in range(0, len(layout.lanes), 11):
        assert layout.space_near(*layout.lanes[space][-1], layout.streets.everywhere) == space


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("room", ROOMS[:4])
def test_open_filled_and_legal_lanes_and_their_owners_are_told_apart_in_monochrome(size, room):
    layout = layout_for(size, *room)
    for board in list(positions(size, 6))[6::9]:
        frame = still_picture(layout, Scene(board, COLOURS, lit=True)).frame
        for space, name in enumerate(board.streets.names):
            lane, way, owner = layout.lanes[space], name[2], board.owner(name)
            cells = layout.roads[space][:-1] if owner is not None else lane
            shown = "".join(frame.chars[y][x] for x, y in [*lane, *cells])
            x, y = lane[-1]
            lit = ink(*frame.styles[y][x][:2], 0).reverse and THIN_ARROWS[way] in shown
            assert lit == (name in board.moves())
            assert (HEADS[way] in shown) == (owner is not None), name
            if owner is not None and owner not in board.out:
                x, y = layout.label_place(space, 1) if layout.is_short(space) else lane[0]
                assert frame.chars[y][x] in (str(owner + 1), "₁₂₃₄₅₆"[owner])


@pytest.mark.parametrize("size", [3, 5])
def test_the_arrow_keys_reach_every_legal_lane_and_no_other(size):
    for board in positions(size, 2):
        legal = in_order(board)
        for first in legal[:2]:
            reached = [first]
            for space in reached:
                reached += {steered(board, space, way) for way in WAYS.values()} - set(reached)
            assert sorted(reached) == sorted(legal)


@pytest.mark.parametrize("screen", [(80, 24), (200, 60)])
def test_a_cursor_key_changes_only_the_cursors_cells(fake_pilot, screen):
    pilot = at_the_board(fake_pilot, screen=screen)
    pilot.press("enter", "enter")
    pilot.advance(1)
    before = pilot.app.draw()
    pilot.press("tab")
    after = pilot.app.draw()
    changed = sum(
        old != new for old, new in zip(chain(*before.styles), chain(*after.styles), strict=True)
    )
    assert 0 < changed <= 12


def test_your_newest_arrow_never_looks_like_an_old_one(fake_pilot):
    pilot = at_the_board(fake_pilot)
    play(pilot, "a3e c3e b3e d3n")
    grounds = set()
    for _ in range(4):
        pilot.advance(0.2)
        grounds.add(pilot.colours_at("YOU")[1])
    assert len(grounds) == 2 and all(ink(0, ground, 0).reverse for ground in grounds)


def test_the_manuals_diagrams_fit_beside_a_game():
    manual = Path(start("deadend").game.manual).read_text(encoding="utf-8")
    lines = "".join(re.findall(r"```\n(.*?)```", manual, re.DOTALL)).splitlines()
    assert lines and max(map(len, lines)) <= 56


@pytest.mark.parametrize(("size", "seats", "room"), [(8, 6, (61, 21)), (5, 2, (100, 40))])
def test_adding_to_a_kept_picture_shows_what_drawing_it_all_would(monkeypatch, size, seats, room):
    layout, colours = layout_for(size, *room), COLOURS[:seats]
    board, chance = empty_board(size, seats, 0), Chance(3)
    while not board.over:
        board = board.place(chance.pick(board.moves()))
        scene = Scene(board, colours, lit=not board.over, rival=0)
        added = still_picture.__wrapped__(layout, scene).frame
        with monkeypatch.context() as patch:
            patch.setattr(old_arrows, "BATCH", 10_000)
            whole = still_picture.__wrapped__(layout, scene).frame
        assert (added.chars, added.styles) == (whole.chars, whole.styles)
    assert board.filled > 2 * old_arrows.BATCH
