"""Markdown laid out for a window, and the reader's place from one width to another."""

import random
from textwrap import dedent

import pytest

from retrogames.display.text import width_of
from retrogames.documents.document import PLAIN, Emphasis
from retrogames.documents.manual import Manual

TABLE = "| Key | Does | N |\n|---|:-:|--:|\n| F1 | Opens the help | 7 |\n| Q | Quits | 12 |"
LAYOUTS = {
    "headings and paragraphs": (
        "# Dice\n\nThrow   two\ndice and add them up.\n\nAgain.\n\n## End",
        """
        Dice
        Throw two dice and add
        them up.

        Again.

        End""",
    ),
    "lists": (
        "Do:\n\n9. nine\n10. ten, and then some more\n    - one\n      - two",
        """
        Do:
         9. nine
        10. ten, and then some
            more
            - one
              • two""",
    ),
    "a quote": (
        "> Never take the one before the nine.\n>\n> Ever.",
        """
        │ Never take the one
        │ before the nine.
        │
        │ Ever.""",
    ),
    "diagrams, indented if there is room": (
        "See\n```\no  o\n\n |\n```\n```\no--o--o--o--o--o--o--o--o\n```",
        """
        See

          o  o

           |

        o--o--o--o--o--o--o--o--o""",
    ),
    "a table that wraps": (
        TABLE,
        """
        ┌─────┬─────────┬────┐
        │ Key │  Does   │  N │
        ├─────┼─────────┼────┤
        │ F1  │  Opens  │  7 │
        │     │   the   │    │
        │     │  help   │    │
        ├─────┼─────────┼────┤
        │ Q   │  Quits  │ 12 │
        └─────┴─────────┴────┘""",
    ),
    "breaks": (
        "a\\\nb\n\n---\n" + "x" * 24 + " and so on to level\xa09",
        f"\na\nb\n{'─' * 22}\n{'x' * 22}\nxx and so on to\nlevel 9",
    ),
    "comments, pictures and entities": (
        "<!-- no -->\n\nA <!-- no --> ![die](die.png) &amp; \\*",
        "\nA die & *",
    ),
}


@pytest.mark.parametrize(("markdown", "shown"), LAYOUTS.values(), ids=LAYOUTS)
def test_layout(markdown, shown):
    assert list(Manual(markdown).text(22)) == dedent(shown).split("\n")[1:]


def test_a_table_with_room_has_a_line_for_each_row():
    assert list(Manual(TABLE).text(80))[3:5] == [
        "│ F1  │ Opens the help │  7 │",
        "│ Q   │     Quits      │ 12 │",
    ]


def test_emphasis():
    page = Manual("## A\n**b *c*** `d`").page(40)
    assert [(span.text, span.emphasis) for n in (0, 1) for span in page.spans(n, 0, 40)] == [
        ("A", Emphasis.HEADING | Emphasis.BOLD),
        ("b ", Emphasis.BOLD),
        ("c", Emphasis.BOLD | Emphasis.ITALIC),
        (" ", PLAIN),
        ("d", Emphasis.CODE),
    ]


def test_no_character_reaches_the_terminal_as_a_control():
    bad = "\x1b[2J\x07\x9b\u202e"
    manual = Manual(f"# {bad}\n{bad} `{bad}` [{bad}](x)\n```\n{bad}\n```\n|{bad}|\n|-|")
    shown = manual.title + "".join(manual.text(80))
    assert shown.isprintable() and shown.count("2J") == 7


def random_manual(seed):
    """Markdown in which no word comes twice, and its words."""
    chance, used = random.Random(seed), []

    def words(most):
        for _ in range(chance.randint(1, most)):
            used.append(f"{chance.choice(['w', 'word', 'é'])}{len(used)}{chance.choice('x山')}")
            yield chance.choice(["{}", "{}", "**{}**", "`{}`", "[{}](#a)"]).format(used[-1])

    def block():
        if lead := chance.choice(["", "## ", "- ", "1. ", "> ", "> - ", "- - ", "---\n"]):
            return lead + " ".join(words(30))
        rows = [f"|{' '.join(words(3))}|{' '.join(words(12))}|" for _ in range(3)]
        return "\n".join([rows[0], "|-|-:|", *rows[1:]])

    return Manual("\n\n".join(block() for _ in range(12))), used


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("width", [30, 47, 76])
def test_every_word_shows_once_within_the_width_and_tables_stay_aligned(seed, width):
    manual, words = random_manual(seed)
    lines, page = list(manual.text(width)), manual.page(width)
    assert sorted(word for word in " ".join(lines).split() if word[-1] in "x山") == sorted(words)
    for number, line in enumerate(lines):
        assert width_of(line) <= page.line_width(number) <= width
        if line.startswith("┌"):
            table_width = width_of(line)
        elif line.endswith(("│", "┤", "┘")) and len(line) > 1:
            assert width_of(line) == table_width


@pytest.mark.parametrize("seed", range(10))
def test_places_rise_and_lead_back_to_their_lines(seed):
    manual, _ = random_manual(seed)
    for width in (1, 12, 30, 76):
        page = manual.page(width)
        assert [page.line_of(page.place(n)) for n in range(len(page))] == list(range(len(page)))


def test_reflowing_keeps_the_first_word_of_the_top_line_on_the_top_line():
    words = " ".join(f"w{n}" for n in range(60))
    manual = Manual(f"# Top\n\n{words}\n\n- {words.upper()}\n\n```\none\ntwo\n```")
    for before, after in ((76, 20), (20, 76), (33, 34)):
        old, page = list(manual.text(before)), manual.page(before)
        places = [page.place(line) for line in range(len(page))]
        new = list(manual.text(after))
        for line, place in zip(old, places, strict=True):
            first = line.lstrip("• ").split()[:1]
            assert set(first) <= set(new[manual.page(after).line_of(place)].split())


def test_cells_have_markup_and_escaped_bars_and_may_be_left_out():
    manual = Manual("a|b\n-|-\n**c** [d][e]|f\\|g\nh\n> end\n\n[e]: there.md")
    assert list(manual.text(40))[3:] == ["│ c d │ f|g │", "│ h   │     │", "└─────┴─────┘", "│ end"]
    assert manual.links == ["there.md"]


def test_a_table_with_nearly_all_its_cells_left_out_shows_as_written():
    rows = ["|" + "a|" * 250, "|" + "-|" * 250, *["|x|"] * 100]
    assert list(Manual("\n".join(rows)).text(78)) == rows


@pytest.mark.parametrize("lead", ["  ", ">"], ids=["list", "quote"])
def test_nothing_vanishes_however_deep_it_is_nested(lead):
    nest = "".join(f"{lead * depth}- w{depth}\n" for depth in range(150))
    words = " ".join(Manual(f"{nest}\nwend").text(78)).split()
    assert [word for word in words if word[0] == "w"] == [*(f"w{n}" for n in range(150)), "wend"]
