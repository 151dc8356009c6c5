import re
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from wcwidth import wcwidth

from retrogames import fit, width_of
from retrogames.display.text import NARROW, printable, wrap

seeded = settings(derandomize=True, max_examples=150, deadline=None, database=None)
texts = st.text(st.one_of(st.characters(), st.sampled_from("ab 测🎲\u0301\x1b\u202e\n")))


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("Zoë", 3),
        ("Zoe\u0308", 3),
        ("测试", 4),
        ("🎲", 2),
        ("a\u200db", 2),
        ("किरण कुमारी", 10),
        ("🇺🇦", 2),
    ],
)
def test_width(text, columns):
    assert width_of(text) == columns


@seeded
@given(texts)
def test_no_control_code_survives(text):
    assert not [c for c in printable(text) if unicodedata.category(c) in ("Cc", "Cf", "Cs")]


@seeded
@given(texts, st.integers(0, 30))
def test_fit_gives_exactly_that_many_columns(text, width):
    assert width_of(fit(text, width)) == width


@seeded
@given(st.text("ab 测\n"), st.integers(2, 12))
def test_wrap_keeps_to_the_width_and_loses_no_letter(text, width):
    lines = wrap(text, width)
    assert max(map(width_of, lines)) <= width
    assert "".join("".join(lines).split()) == "".join(text.split())


def test_text_in_wide_characters_may_break_after_any_of_them():
    assert wrap("ab 测试测试  cd", 7) == ["ab 测试", "测试 ", "cd"]


def test_the_characters_that_skip_wcwidth_are_all_one_column_by_it():
    for char in re.findall(f"[{NARROW}]", "".join(map(chr, range(0x3000)))):
        assert (wcwidth(char), printable(char)) == (1, char), hex(ord(char))
