"""The subcommands."""

import sys
from argparse import REMAINDER, Namespace
from collections.abc import Callable, Sequence
from functools import partial

from retrogames.cli.output import complain, print_lines, show_progress
from retrogames.cli.parsing import PIPE_WIDTH, Parser
from retrogames.cli.session import Refusal, installed, run
from retrogames.cli.start import games_named, new_game_asked
from retrogames.contract.errors import UnknownGame, suggestion
from retrogames.contract.game import Era
from retrogames.contract.options import Number, Options
from retrogames.display.text import printable
from retrogames.midend.folders import folder_of
from retrogames.screens.preferences import PREFERENCES
from retrogames.screens.topics import MANUALS, manual_name
from retrogames.storage.folders import Folders
from retrogames.storage.settings import GameSettings, Settings

GAMES = Number("--games", 20, 1, 100_000)


def play(given: Namespace) -> int:
    registry, (game, *_) = games_named(given.game)

    def last_setup() -> Options:
        folders = Folders()
        name = folder_of(game, registry, folders).name
        return GameSettings(Settings(folders, PREFERENCES, complain), name, game).setup

    options, seed = new_game_asked(game, given, last_setup)
    return run(registry, lambda app: app.open_game(game, options, seed))


def text(given: Namespace) -> int:
    from retrogames.cli.text import text

    return text(given)


def help_(given: Namespace) -> int:
    from retrogames.screens.manuals import library_of

    registry, name, era = installed(), f"{given.game or 'retrogames'}.md", Era.WINDOWS
    manuals = sorted({*registry.games, *(path.stem for path in MANUALS.glob("*.md"))})
    if given.game and (given.game in registry.games or given.game not in manuals):
        try:
            registry, (game, *_) = games_named(given.game)
        except UnknownGame:
            if any(plugin.name == given.game for plugin in registry.broken):
                raise
            raise Refusal(
                f"unknown manual {given.game!r}; {suggestion(given.game, manuals)}"
            ) from None
        name, era = manual_name(game), game.era
    if sys.stdout and sys.stdout.isatty():
        return run(registry, lambda app: app.pager(era).go(name))
    print_lines(library_of(registry.games.values()).manual(name).text(PIPE_WIDTH))
    return 0


def read(given: Namespace) -> int:
    from retrogames.cli.read import read

    return read(given)


def scores(given: Namespace) -> int:
    from retrogames.screens.score_tables import score_lines
    from retrogames.storage.scores import Scores

    registry, games = games_named(given.game) if given.game else (installed(), [])
    folders = Folders()
    for game in games or registry.games.values():
        results = Scores(folder_of(game, registry, folders), folders.sync, complain).results()
        print_lines(text for text, _ in score_lines(game, results))
    return 0


def plugins(_: Namespace) -> int:
    from retrogames.registry.report import report

    print_lines(report(installed(), Folders().plugins))
    return 0


def new(given: Namespace) -> int:
    from retrogames.authoring.scaffold import BadName, scaffold

    try:
        print_lines(scaffold(given.name, installed().games))
    except BadName as error:
        raise Refusal(error) from None
    return 0


def _show_checked(title: str, done: int, total: int) -> None:
    show_progress(f"Checking {title}: {done} of {total}")


def check(given: Namespace) -> int:
    from retrogames.testing import check
    from retrogames.testing.coverage import Coverage

    registry, games = games_named(given.game, folders=True)
    failed = False
    for game in games:
        coverage, others = Coverage(), registry.games.values()
        problems = check(
            game,
            GAMES.parse(given.games),
            others=others,
            coverage=coverage,
            progress=partial(_show_checked, game.title),
        )
        show_progress("")
        failed |= bool(problems)
        verdict = f"{len(problems)} problem{'s' if problems[1:] else ''}" if problems else "passed"
        print_lines(printable(line) for line in [f"{game.title}: {verdict}"])
        print_lines(printable(line) for each in problems for line in f"- {each}".split("\n"))
        print_lines(printable(note) for note in coverage.notes() if not problems)
    return int(failed)


def dispatch(arguments: Sequence[str]) -> int:
    parser = Parser(
        prog="retrogames",
        description="DOS and Windows 3.1 games. With no command, it opens the Program Manager.",
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(name: str, run: Callable[[Namespace], int], help: str) -> Parser:
        added = commands.add_parser(name, help=help, description=f"{help[0].upper()}{help[1:]}.")
        added.set_defaults(run=run, command=name)
        return added

    game = "a game's id, or the path of a .py file or of a plugin's folder"
    for added in (
        command("play", play, "play a game; `play GAME --help` lists its options"),
        command("text", text, "play by plain lines, with the same options and saves"),
    ):
        added.add_argument("game", metavar="GAME", help=game)
        options = "--new, --seed N and the game's own"
        added.add_argument("options", nargs=REMAINDER, help=options).required = False
    added = command("help", help_, "read a manual; plain text when piped")
    added.add_argument("game", metavar="GAME", nargs="?", help="a game, or another manual's name")
    added = command("read", read, "read any text or DOS document")
    added.add_argument("file", metavar="FILE", help="a file, or - for standard input")
    added.add_argument("--encoding", metavar="NAME", help="such as cp866; by default it is guessed")
    added = command("scores", scores, "print the high scores and statistics")
    added.add_argument("game", metavar="GAME", nargs="?", help="only this game")
    command("plugins", plugins, "list the plugins, with their games or their errors")
    added = command("new", new, "write the folder NAME: a plugin with a small working game")
    added.add_argument("name", metavar="NAME", help="the game's title")
    added = command("check", check, "play random games and report what is wrong")
    added.add_argument("game", metavar="GAME", help=game)
    added.add_argument("--games", default=GAMES.default, metavar="N", help="default: 20")

    if not arguments[0].startswith("-") and arguments[0] not in commands.choices:
        word = arguments[0]
        if word.lower() in installed().games:
            raise Refusal(f"unknown command {word!r}; did you mean `retrogames play {word}`?")
        raise Refusal(f"unknown command {word!r}; {suggestion(word, commands.choices)}")
    given = parser.parse_args(arguments)
    return int(given.run(given))
