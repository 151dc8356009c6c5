"""The subcommands."""

import os
import sys
from argparse import REMAINDER, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from retrogames.app import App
from retrogames.cli.output import print_lines
from retrogames.cli.parsing import PIPE_WIDTH, Parser, game_parser
from retrogames.cli.session import Refusal, installed, run
from retrogames.contract.errors import UnknownGame, suggestion
from retrogames.contract.game import Era, Game
from retrogames.contract.options import Number, resolve
from retrogames.display.text import printable
from retrogames.match.match import SEED
from retrogames.registry.plugins import Registry
from retrogames.screens.topics import MANUALS, manual_name
from retrogames.storage.folders import Folders

GAMES = Number("--games", 20, 1, 100_000)


def _games_named(name: str, *, folders: bool = False) -> tuple[Registry, list[Game[Any]]]:
    """An installed game, or the games at a path, which go before any installed under their ids.

    With `folders`, a bare name that is not installed may be a folder. Otherwise a mistyped id
    could run whatever lay in the current folder.
    """
    registry, path = installed(), Path(name)
    is_path = name.endswith(".py") or os.sep in name or name in (".", "..")
    if not is_path and (name in registry.games or not (folders and path.is_dir())):
        return registry, [registry.find(name)]
    if not path.exists():
        raise Refusal(f"there is no file or folder {name}")
    plugin = Registry().add_path(path)
    if plugin.error or not plugin.games:
        raise Refusal(f"{name} did not load: {plugin.error or 'it has no games'}")
    registry.plugins.append(plugin)
    registry.games |= {game.id: game for game in plugin.games}
    return registry, plugin.games


def play(given: Namespace) -> int:
    registry, (game, *_) = _games_named(given.game)
    options = vars(game_parser(game, given.game).parse_args(given.options))
    new, seed = options.pop("new", False), options.pop("seed", None)
    seed = None if seed is None else SEED.parse(seed)
    resolve(game.options, options)

    def begin(app: App) -> None:
        if options or seed is not None:
            app.open_game(game, options, seed)
        else:
            app.open_game(game, app.settings.setup_of(game) if new else None)

    return run(registry, begin)


def help_(given: Namespace) -> int:
    from retrogames.screens.manuals import library_of

    registry, name, era = installed(), f"{given.game or 'retrogames'}.md", Era.WINDOWS
    manuals = sorted({*registry.games, *(path.stem for path in MANUALS.glob("*.md"))})
    if given.game and (given.game in registry.games or given.game not in manuals):
        try:
            registry, (game, *_) = _games_named(given.game)
        except UnknownGame:
            if any(plugin.name == given.game for plugin in registry.broken):
                raise
            raise Refusal(
                f"unknown manual {given.game!r}; {suggestion(given.game, manuals)}"
            ) from None
        name, era = manual_name(game), game.era
    if sys.stdout.isatty():
        return run(registry, lambda app: app.pager(era).go(name))
    print_lines(library_of(registry.games.values()).manual(name).text(PIPE_WIDTH))
    return 0


def read(given: Namespace) -> int:
    from retrogames.cli.read import read

    return read(given)


def scores(given: Namespace) -> int:
    from retrogames.storage.scores import Scores
    from retrogames.storage.standings import standings

    def tell(trouble: str) -> None:
        print(f"retrogames: {printable(trouble)}", file=sys.stderr)

    for game in _games_named(given.game)[1] if given.game else installed().games.values():
        print_lines(text for text, _ in standings(game, Scores(Folders(), game.id, tell).results()))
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


def check(given: Namespace) -> int:
    from retrogames.testing import check
    from retrogames.testing.coverage import Coverage

    registry, games = _games_named(given.game, folders=True)
    failed = False
    for game in games:
        coverage, others = Coverage(), registry.games.values()
        problems = check(game, GAMES.parse(given.games), others=others, coverage=coverage)
        failed |= bool(problems)
        verdict = f"{len(problems)} problem{'s' * (len(problems) > 1)}" if problems else "passed"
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
        added.set_defaults(run=run)
        return added

    game = "a game's id, or the path of a .py file or of a plugin's folder"
    added = command("play", play, "play a game; `play GAME --help` lists its options")
    added.add_argument("game", metavar="GAME", help=game)
    rest = added.add_argument("options", nargs=REMAINDER, help="--new, --seed N and the game's own")
    rest.required = False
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
