import pytest

from retrogames import Canvas, Colour, Sprite


def test_drawing_is_clipped_to_a_part():
    canvas = Canvas(6, 3)
    part = canvas.part(1, 1, 3, 1)
    part.text(-2, 0, "abcdefgh")
    part.text(0, 1, "below")
    part.part(2, -5, 50, 50).fill("#")
    assert canvas.frame.lines() == ["      ", " cd#  ", "      "]


def test_half_of_a_wide_character_becomes_a_blank():
    canvas = Canvas(7, 1)
    canvas.text(0, 0, "测试测试")
    canvas.text(1, 0, "xy")
    assert canvas.frame.lines() == [" xy 测 "]


def test_a_box_returns_its_inside():
    canvas = Canvas(7, 3)
    canvas.box("T", double=True).text(0, 0, "too long")
    assert canvas.frame.lines() == ["╔═ T ═╗", "║too l║", "╚═════╝"]


def test_a_sprite_has_two_pixels_to_a_cell_and_clear_ones_take_the_background():
    canvas = Canvas(2, 1, bg=Colour.TEAL)
    canvas.sprite(0, 0, Sprite("r. ry"))
    assert canvas.frame.lines() == [" ▄"]
    assert canvas.frame.styles[0] == [(Colour.RED, Colour.RED, 0), (Colour.YELLOW, Colour.TEAL, 0)]


def test_a_colour_that_is_no_number_fails_in_the_callers_own_line():
    with pytest.raises(TypeError):
        Canvas(2, 1).text(0, 0, "a", "red")
