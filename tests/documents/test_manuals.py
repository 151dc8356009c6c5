"""The manuals are held to the product: links, worked examples, code and names."""

import doctest
import re
from ast import literal_eval
from pathlib import Path

import pytest

import retrogames
from retrogames import Canvas, Chance, Colour, Do, Game, Status, Verdict, Vga, View, kit
from retrogames.display.events import NAMED_KEYS
from retrogames.documents.library import open_book
from retrogames.headless import start
from retrogames.screens.manuals import library_of
from retrogames.screens.topics import MANUALS
from retrogames.testing import Pilot
from retrogames_deadend.arcade import STAGES
from retrogames_dice import coach
from retrogames_dice.rules import ALL_NUMBERS, State
from tests.tools.diagram import diagram

ROOT = Path(__file__).parents[2]


def text(name):
    return (MANUALS / name).read_text(encoding="utf-8")


def table_after(mark, name):
    table = text(name).split(mark)[1].strip().split("\n\n")[0]
    return [[cell.strip() for cell in row.split("|")[1:-1]] for row in table.split("\n")[2:]]


@pytest.mark.parametrize("name", [path.name for path in sorted(MANUALS.glob("*.md"))])
def test_every_link_leads_somewhere_in_the_pager_and_on_a_git_host(games, name):
    library = library_of(games.values())
    for book in (library.book(name), open_book(MANUALS / name)):
        for link in book.document.links:
            library.follow(link, book)


def test_the_readme_links_to_every_manual_and_its_example_runs():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    links = {link.partition("#")[0] for link in re.findall(r"\]\((.*?)\)", readme)}
    assert all((ROOT / link).exists() for link in links)
    assert {f"manuals/{path.name}" for path in MANUALS.glob("*.md")} <= links
    example = doctest.DocTestParser().get_doctest(readme.replace("```", ""), {}, "README", None, 0)
    results = doctest.DocTestRunner().run(example)
    assert results.attempted and not results.failed


@pytest.mark.parametrize("game", [None, "dice", "deadend"])
def test_every_topic_that_f1_opens_exists(pilot, game):
    pilot = pilot(game, **{"seed": 1} if game else {})
    window = pilot.app.active
    topics = {item.topic for menu in window.all_menus.values() for item in menu if item}
    pilot.press(*["f3"] if game else ["alt+o", "c"])
    topics |= {control.topic for control in window.overlays[-1].controls}
    assert len(topics) > 3
    for topic in topics - {""}:
        pilot.app.library.follow(topic)


def test_dices_worked_game():
    match = start("dice", seed=6)
    for dice, rolls, move, score, left, _ in table_after("<!-- dice seed=6 -->", "dice.md"):
        assert (match.state.dice, match.state.rolls) == (tuple(map(int, dice.split())), int(rolls))
        assert match.think() == move
        match.play(move)
        assert (match.score, match.state.numbers) == (int(score), set(map(int, left.split())))
    assert match.played == 4


def test_dices_coach_table():
    worth = coach.worth(State(ALL_NUMBERS, (3, 4), 4, 0))
    rows = table_after("<!-- worth numbers=123456789 rolls=4 total=7 -->", "dice.md")
    assert len(rows) == 5 and all(f"{worth[move]:.2f}" == value for move, _, value in rows)


def test_dead_ends_diagrams():
    examples = re.findall(
        r"<!-- deadend (.*?) -->\s*```\n(.*?)\n```", text("deadend.md"), re.DOTALL
    )
    assert len(examples) == 2
    for moves, drawn in examples:
        match = start("deadend", seed=1, size=3, players="Ann,Bo")
        for move in moves.split():
            match.play(move)
        assert diagram(match) == drawn


def test_dead_ends_arcade_table():
    rows = table_after("<!-- arcade -->", "deadend.md")
    assert [[int(cell) for cell in row[1:]] for row in rows] == [
        list(STAGES[int(row[0]) - 1]) for row in rows
    ]
    assert rows[-1][0] == str(len(STAGES))


def test_the_reference_has_every_public_name():
    words = set(re.findall(r"\w+", text("reference.md")))
    kinds = Game, Canvas, Chance, Colour, Vga, Pilot, kit.Grid, kit.LineEditor
    objects = View(), kit.Grid(1, 1), kit.LineEditor()
    members = [name for each in (*kinds, *objects) for name in vars(each)]
    names = {*retrogames.__all__, *kit.__all__, *Verdict._fields, *Do.__members__, *members}
    plumbing = {"clip", "look", "frame", "left", "top", "send", "lit", "flashing"}
    assert {name for name in names if name[0] != "_"} - plumbing <= words


def test_the_reference_has_each_default_of_status():
    rows = table_after("All fields are optional.", "reference.md")
    given = {field.strip("`"): literal_eval(default.strip("`")) for field, default, _ in rows}
    assert given == Status()._asdict()


def test_the_reference_has_the_pilots_keys():
    (listed,) = re.findall(r'`"A"`, or one of `(.*?)`', text("reference.md"), re.DOTALL)
    assert {*listed.split(), *(f"f{n}" for n in range(1, 13))} == NAMED_KEYS
