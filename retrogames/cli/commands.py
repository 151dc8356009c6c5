"""The subcommands."""

import sys
from collections.abc import Sequence
from functools import partial

from retrogames.cli.output import PIPE_WIDTH, complain, print_lines, show_progress
from retrogames.cli.session import Refusal, games_named, installed, run
from retrogames.contract.errors import UnknownGame, suggestion
from retrogames.contract.game import Era
from retrogames.contract.options import Number, Options
from retrogames.display.text import printable
from retrogames.midend.folders import folder_of
from retrogames.registry.report import report
from retrogames.screens.preferences import PREFERENCES
from retrogames.screens.topics import MANUALS, manual_name
from retrogames.storage.folders import Folders
from retrogames.storage.settings import GameSettings, Settings

GAMES = Number("--games", 20, 1, 100_000)


def play(game: str, options: Sequence[str] = ()) -> int:
    registry, (found, *_) = games_named(game)
    if not options:
        return run(registry, lambda app: app.open_game(found))
    from retrogames.cli.start import new_game_asked

    def last_setup() -> Options:
        folders = Folders()
        name = folder_of(found, registry, folders).name
        return GameSettings(Settings(folders, PREFERENCES, complain), name, found).setup

    start = new_game_asked(found, f"play {game}", options, last_setup)
    return run(registry, lambda app: app.open_game(found, *start))


def text(game: str, options: Sequence[str]) -> int:
    from retrogames.cli.text import text

    return text(game, options)


def help_(game: str | None = None) -> int:
    from retrogames.screens.manuals import library_of

    registry, name, era = installed(), f"{game or 'retrogames'}.md", Era.WINDOWS
    manuals = sorted({*registry.games, *(path.stem for path in MANUALS.glob("*.md"))})
    if game and (game in registry.games or game not in manuals):
        try:
            registry, (found, *_) = games_named(game)
        except UnknownGame:
            if any(plugin.name == game for plugin in registry.broken):
                raise
            raise Refusal(f"unknown manual {game!r}; {suggestion(game, manuals)}") from None
        name, era = manual_name(found), found.era
    if sys.stdout and sys.stdout.isatty():
        return run(registry, lambda app: app.pager(era).go(name))
    library = library_of(registry.games.values(), Folders().cache)
    print_lines(library.manual(name).text(PIPE_WIDTH))
    return 0


def read(file: str, encoding: str | None) -> int:
    from retrogames.cli.read import read

    return read(file, encoding)


def scores(game: str | None) -> int:
    from retrogames.screens.score_tables import score_lines
    from retrogames.storage.scores import Scores

    registry, games = games_named(game) if game else (installed(), [])
    folders = Folders()
    for each in games or registry.games.values():
        results = Scores(folder_of(each, registry, folders), folders.sync, complain).results()
        print_lines(text for text, _ in score_lines(each, results))
    return 0


def plugins() -> int:
    print_lines(report(installed(), Folders().plugins))
    return 0


def new(name: str) -> int:
    from retrogames.authoring.scaffold import BadName, scaffold

    try:
        print_lines(scaffold(name, installed().games))
    except BadName as error:
        raise Refusal(error) from None
    return 0


def _show_checked(title: str, done: int, total: int) -> None:
    show_progress(f"Checking {title}: {done} of {total}")


def check(game: str, games: str | int) -> int:
    from retrogames.testing import check
    from retrogames.testing.coverage import Coverage

    registry, found = games_named(game, folders=True)
    failed = False
    for each in found:
        coverage, others = Coverage(), registry.games.values()
        problems = check(
            each,
            GAMES.parse(games),
            others=others,
            cache=Folders().cache,
            coverage=coverage,
            progress=partial(_show_checked, each.title),
        )
        show_progress("")
        failed |= bool(problems)
        verdict = f"{len(problems)} problem{'s' if problems[1:] else ''}" if problems else "passed"
        print_lines([printable(f"{each.title}: {verdict}")])
        print_lines(printable(line) for p in problems for line in f"- {p}".split("\n"))
        print_lines(printable(note) for note in coverage.notes() if not problems)
    return int(failed)
