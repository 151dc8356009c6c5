import re

import pytest

from retrogames import Vga
from retrogames.documents import manual


def position(pilot):
    return tuple(map(int, re.search(r"Lines (\d+)-(\d+) of (\d+)", pilot.screen).groups()))


def first_line(pilot):
    return pilot.lines[pilot.find("Contents")[1] + 1]


@pytest.fixture
def pager(pilot):
    pilot = pilot("dice", seed=6)
    pilot.press("f1")
    return pilot


@pytest.fixture
def opened(pilot, tmp_path):
    def open_(name, data):
        (tmp_path / name).write_bytes(data)
        reader = pilot()
        reader.press("ctrl+o")
        reader.paste(str(tmp_path / name))
        reader.press("enter")
        return reader

    return open_


@pytest.mark.parametrize(
    ("forward", "back"), [("down", "up"), ("j", "k"), ("pagedown", "pageup"), ("space", "b")]
)
def test_keys_advance_and_go_back(pager, forward, back):
    pager.press(forward)
    assert position(pager)[0] > 1
    pager.press(back, back)
    assert position(pager)[0] == 1


@pytest.mark.parametrize(("end", "home"), [("end", "home"), ("G", "g")])
def test_the_ends(pager, end, home):
    pager.press(end, "down")
    first, last, total = position(pager)
    assert last == total and last - first >= 15
    pager.press(home)
    assert position(pager)[0] == 1


@pytest.mark.parametrize("game", ["dice", "deadend"])
def test_esc_returns_to_exactly_the_screen_that_was_left(pilot, game):
    pilot = pilot(game, seed=1)
    pilot.advance(4)
    before = pilot.app.draw()
    pilot.press("f1", "end")
    pilot.advance(7.1)
    assert (pilot.colours_at((40, 10))[1] == Vga.BLUE) == (game == "deadend")
    pilot.press("esc")
    after = pilot.app.draw()
    assert (after.chars, after.styles) == (before.chars, before.styles)


def test_jumps_by_key_and_click_then_back_and_history(pager):
    pager.press("c", "tab", "tab", "enter")
    assert "Rolls" in first_line(pager)
    pager.click("Back")
    pager.click("Our Rulings")
    pager.click("scores")
    assert "Retrogames Help" in pager.screen and "High Scores" in first_line(pager)
    pager.click("History")
    pager.double_click("Dice: Our Rulings")
    assert "Our Rulings" in first_line(pager)


def test_browsing_from_topic_to_topic(pager):
    pager.press(">", ">")
    assert "Rolls" in first_line(pager)
    pager.click("<<")
    assert "How to Play" in first_line(pager)


def test_the_scroll_bar_and_the_wheel(pager):
    x, y = pager.find("■")
    pager.wheel((20, 10), 2)
    assert position(pager)[0] == 7
    pager.click((x, y - 1))
    assert position(pager)[0] == 6
    pager.click((x, y + 10))
    assert position(pager)[0] > 20
    pager.drag("■", (x, 60))
    assert position(pager)[1] == position(pager)[2]


def test_reflowing_keeps_the_place(pager):
    pager.press(">", ">", ">", ">")
    topic = first_line(pager).strip(" ▲")
    pager.resize(50, 20)
    assert topic and topic == first_line(pager).strip(" ▲")


def test_find_marks_every_match_and_says_when_there_is_none(opened):
    pager = opened("a.txt", b"Cat cat\n" + b"dog\n" * 90 + b"the CAT\n")
    plain = pager.colours_at("dog")
    pager.press("/", *"cat", "enter")
    assert plain not in (pager.colours_at("Cat"), pager.colours_at("cat"))
    pager.press("n", "n")
    assert "the CAT" in pager.screen
    pager.press("N")
    assert "Cat cat" in pager.screen
    pager.press("/", *"cow", "enter")
    assert "No match" in pager.screen


def test_search_looks_in_every_manual(pager):
    pager.click("Search")
    pager.type("no u-turns")
    pager.press("enter")
    assert "Dead End: Rules" in pager.screen
    pager.press("enter")
    assert "Dead End Help" in pager.screen and "U-turns" in pager.screen


def test_f1_is_in_context(pilot):
    pilot = pilot("deadend")
    pilot.press("enter", "up", "up", "f1")
    assert "Human Time Limit" in first_line(pilot)
    pilot.press("esc", "alt+s", "alt+p", "f1")
    assert "Undo and Replay" in first_line(pilot)


def test_the_keys_topic_comes_from_the_command_table(pager):
    pager.press("esc", "alt+h", "k")
    assert "Keys" in first_line(pager) and "R, Space" in pager.screen and "N, F2" in pager.screen


def test_a_dos_document_scrolls_sideways_and_sends_no_control_code(opened):
    text = "╔══════╗ The game's read-me file\r\n║ \x1b[2J ║" + " wide" * 30 + " END\r\n\x1ahidden"
    pager = opened("READ.ME", text.encode("cp437"))
    assert "╔══════╗" in pager.screen and "[2J" not in pager.screen and "hidden" not in pager.screen
    pager.press(*["right"] * 9)
    assert "END" in pager.screen


def test_a_file_that_cannot_be_read_is_named(opened):
    assert (
        "binary" in opened("a.doc", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(range(256))).screen
    )


def test_a_markdown_file_links_to_its_neighbours(opened, tmp_path):
    (tmp_path / "b.md").write_text("# Second\n")
    pager = opened("a.md", b"# First\n[next](b.md) [gone](c.md) [web](https://example.org)")
    for link, words in (("gone", "c.md"), ("web", "outside the manuals")):
        pager.click(link)
        assert words in pager.screen
        pager.press("enter")
    pager.click("next")
    assert "Second" in first_line(pager)


def test_a_manual_read_before_looks_the_same_without_the_parser(pilot, monkeypatch):
    def pages():
        with pilot("dice", seed=6) as reader:
            reader.press("f1")
            for _ in range(12):
                yield reader.lines, reader.app.draw().styles
                reader.press("pagedown")

    parsed = list(pages())
    monkeypatch.delattr("markdown_it.MarkdownIt")
    assert list(pages()) == parsed


def test_a_document_of_80_columns_fits_a_terminal_of_80(opened):
    whole, longer = "<" + "=" * 78 + ">", "[" + "=" * 79 + "]"
    screen = opened("WIDE.DOC", f"{whole}\r\n{longer}".encode()).screen
    assert whole in screen and longer[:78] + "»" in screen


def test_letters_work_with_caps_lock_on(pager):
    pager.press("J", "J", "K")
    assert position(pager)[0] == 2
    pager.press("B", "C")
    assert "Contents: Dice" in pager.screen
    pager.press("Q")
    assert "Lines" not in pager.screen


def test_a_heading_is_found_by_its_plain_words(pager):
    pager.app.active.go("dice.md#Our Rulings!")
    assert "Our Rulings" in first_line(pager)


def test_the_cursor_rests_on_the_top_line_or_the_chosen_link(pager):
    assert pager.app.draw().cursor[1] == pager.find("Contents")[1] + 1
    pager.press("c", "tab", "tab")
    x, y = pager.app.draw().cursor
    assert pager.lines[y][x:].startswith("Rolls")


def test_the_encoding_is_named_and_changed_by_key_or_menu(opened):
    pager = opened("A.DOC", b"\xc9\xcd\xcd\xcd\xbb \x9b\r\n")
    assert "Code page 437" in pager.screen and "╗ ¢" in pager.screen
    pager.press("e")
    assert "Code page 850" in pager.screen and "╗ ø" in pager.screen
    pager.press("alt+e", "4")
    assert "Code page 866" in pager.screen and "╗ Ы" in pager.screen
    pager.press(*"eeee")
    assert "Code page 437" in pager.screen


def test_a_picture_is_in_colour_on_black_with_its_credits(opened):
    record = b"SAUCE00" + b"Sunset".ljust(35) + b"Ann".ljust(40) + b"19940317"
    pager = opened("A.ANS", b"\x1b[1;31msun\x1b[0m sea\x1a" + record.ljust(128, b"\0"))
    assert pager.colours_at("sun") == (Vga.LIGHT_RED, Vga.BLACK)
    assert pager.colours_at("sea") == (Vga.GREY, Vga.BLACK)
    pager.press("i")
    assert all(fact in pager.screen for fact in ("Sunset", "Ann", "1994-03-17"))


@pytest.mark.parametrize("keys", [["end"], ["space"] * 12, ["/", *"last", "enter"], [">"]])
def test_a_long_manual_opens_at_once_and_its_end_can_be_reached(opened, monkeypatch, keys):
    monkeypatch.setattr(manual, "_FIRST_PART", 200)
    pager = opened("long.md", b"words\n\n" * 90 + b"# Last")
    assert "%" not in pager.screen
    pager.press(*keys)
    assert "Last" in pager.screen and "(100%)" in pager.screen


@pytest.mark.parametrize("size", [(80, 24), (120, 40), (140, 40), (160, 48), (200, 55)])
def test_help_by_a_game_has_room_for_a_diagram(pilot, size):
    pilot = pilot("dice", seed=6)
    pilot.resize(*size)
    pilot.press("f1")
    assert pilot.app.active.reader.size[0] >= 75
