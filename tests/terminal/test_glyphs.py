"""Every glyph that the shell, the games and the manuals use has a form for each kind of font."""

import ast
import re
import unicodedata

import pytest

from retrogames.display.host import ASCII, BOX, FINE
from retrogames.display.text import NARROW, printable, width_of
from retrogames.terminal.glyphs import Font, translation
from tests.terminal.helpers import ROOT, on_the_linux_console

# They hold tables of characters, and draw none.
NOT_DRAWN = {"events.py", "text.py", "glyphs.py", "terminals.md"}


def texts(path):
    source = path.read_text(encoding="utf-8")
    if path.suffix == ".md":
        return [source]
    constants = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Constant))
    return [node.value for node in constants if isinstance(node.value, str)]


@pytest.fixture(scope="module")
def used():
    """Each symbol, and a file that has it."""
    patterns = ("retrogames/**/*.py", "plugins/**/*.py", "manuals/*.md")
    paths = [path for each in patterns for path in ROOT.glob(each) if path.name not in NOT_DRAWN]
    found = {char: path.name for path in paths for char in set("".join(texts(path)))}
    symbols = (char for char in found if not char.isascii() and not char.isalpha())
    return {char: found[char] for char in symbols if printable(char) == char != "\ufffd"}


def test_each_has_a_form_that_the_linux_consoles_fonts_have(used):
    assert {"▄", "►", "▔"} < set(used)
    table = translation(BOX, Font.LINUX_CONSOLE)
    assert {c: used[c] for c in used if not on_the_linux_console(c.translate(table))} == {}


def test_none_slows_a_start_by_loading_wcwidth(used):
    assert {char: used[char] for char in used if not re.match(f"[{NARROW}]", char)} == {}


def test_each_has_a_form_in_ascii(used):
    table = translation(ASCII, Font.ASCII_ONLY)
    assert {char: used[char] for char in used if char.translate(table) == "?"} == {}


@pytest.mark.parametrize("font", Font)
def test_a_stand_in_keeps_the_width_and_marks_stay_unlike(used, font):
    table = translation(font.glyphs, font) or {}
    assert all(width_of(char.translate(table)) == width_of(char) for char in used)
    for marks in ("░·○×", "━┃╏╋", "♠♣♥♦", "▲►▼◄"):
        assert len(set(marks.translate(table))) == 4


def test_nothing_of_ambiguous_width_reaches_a_terminal_that_draws_it_wide(used):
    shown = ("".join(used) + "é测").translate(translation(FINE, Font.AMBIGUOUS_WIDE))
    assert shown.endswith("e测")
    assert "A" not in map(unicodedata.east_asian_width, shown)
