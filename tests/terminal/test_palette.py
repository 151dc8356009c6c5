from itertools import permutations

import pytest

from retrogames import Colour, Vga
from retrogames.terminal.palette import ink


def colours_of(palette):
    return [value for name, value in vars(palette).items() if name.isupper()]


@pytest.mark.parametrize("palette", [Colour, Vga])
@pytest.mark.parametrize("colours", [8, 16, 256])
def test_text_never_takes_the_colour_of_its_background(palette, colours):
    pairs = list(permutations(colours_of(palette), 2))
    assert len(pairs) == 16 * 15
    for fg, bg in pairs:
        shown = ink(fg, bg, colours)
        dark_grey = colours == 8 and shown.fg == 0 and shown.bold
        assert shown.fg != shown.bg or dark_grey, (hex(fg), hex(bg))


@pytest.mark.parametrize("palette", [Colour, Vga])
def test_sixteen_colours_show_each_palette_whole(palette):
    assert {ink(0, bg, 16).bg for bg in colours_of(palette)} == set(range(16))


def test_the_sixteen_colours_that_follow_the_users_theme_are_not_used():
    assert min(ink(fg, 0, 256).fg for fg in colours_of(Colour) + colours_of(Vga)) >= 16
