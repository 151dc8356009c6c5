"""A game that is played from a path follows its file."""

import os

import pytest

from retrogames.app import App
from retrogames.registry.plugins import Registry
from tests.tools.race import SOURCE


@pytest.fixture
def editing(pilot, tmp_path, request):
    """A pilot at 3 in a game from a file, and a function that changes the file and waits."""
    path = tmp_path / f"race_{abs(hash(request.node.name))}.py"
    path.write_text(SOURCE)
    player, registry = pilot(games=[]), Registry()
    (game,) = registry.add_path(path, by_path=True).games
    player.app = App(player.app.host, registry, player.app.folders)
    player.app.open_game(game, {"players": "Ann,Bo"})
    player.press("1", "2")

    def edit(*changes):
        text, was = SOURCE, path.stat().st_mtime_ns
        for old, new in changes:
            text = text.replace(old, new)
        path.write_text(text)
        os.utime(path, ns=(was + 1000, was + 1000))
        player.advance(0.6)

    return player, edit


def test_saving_the_file_reloads_it_and_keeps_the_position(editing):
    player, edit = editing
    edit((" of ", " to "))
    assert "3 to 21" in player.screen
    player.press("u")
    assert "1 to 21" in player.screen


def test_a_state_of_a_new_shape_is_reached_by_its_moves(editing):
    player, edit = editing
    edit(("now", "total"))
    assert player.match.state.total == 3 and not player.app.active.overlays


def test_a_file_that_does_not_load_leaves_the_old_code_running(editing):
    player, edit = editing
    edit(("class Race", "klass Race"))
    assert "SyntaxError" in player.screen
    player.press("enter", "1")
    edit((" of ", " to "))
    assert "4 to 21" in player.screen


def test_a_game_that_failed_opens_with_its_mended_code(editing):
    player, edit = editing
    edit(("int(move)", "1 / 0"))
    player.press("1")
    assert "ZeroDivisionError" in player.screen
    edit()
    player.press("1")
    assert "4 of 21" in player.screen


def test_a_typo_in_draw_does_not_cost_the_position(editing):
    player, edit = editing
    edit(("canvas.centre", "canvas.center"))
    assert "AttributeError" in player.screen
    edit()
    assert "3 of 21" in player.screen


def test_a_plugin_may_implement_the_hook_twice(tmp_path):
    second = """
class Sprint(Race):
    id = "sprint"

@hookimpl(specname="retrogames_games")
def more_games():
    return [Sprint()]
"""
    (tmp_path / "twice.py").write_text(SOURCE + second)
    plugin = Registry().add_path(tmp_path / "twice.py")
    assert (sorted(game.id for game in plugin.games), plugin.error) == (["race", "sprint"], "")
