"""The command line's grammar. Each command is called with its arguments by name."""

from argparse import REMAINDER
from collections.abc import Callable, Sequence

from retrogames.cli import commands
from retrogames.cli.parsing import Parser
from retrogames.cli.session import Refusal, installed
from retrogames.contract.errors import suggestion


def dispatch(arguments: Sequence[str]) -> int:
    parser = Parser(
        prog="retrogames",
        description="DOS and Windows 3.1 games. With no command, it opens the Program Manager.",
    )
    names = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(name: str, run: Callable[..., int], help: str) -> Parser:
        added = names.add_parser(name, help=help, description=f"{help[0].upper()}{help[1:]}.")
        added.set_defaults(run=run)
        return added

    game = "a game's id, or the path of a .py file or of a plugin's folder"
    for added in (
        command("play", commands.play, "play a game; `play GAME --help` lists its options"),
        command("text", commands.text, "play by plain lines, with the same options and saves"),
    ):
        added.add_argument("game", metavar="GAME", help=game)
        options = "--new, --seed N and the game's own"
        added.add_argument("options", nargs=REMAINDER, help=options).required = False
    added = command("help", commands.help_, "read a manual; plain text when piped")
    added.add_argument("game", metavar="GAME", nargs="?", help="a game, or another manual's name")
    added = command("read", commands.read, "read any text or DOS document")
    added.add_argument("file", metavar="FILE", help="a file, or - for standard input")
    added.add_argument("--encoding", metavar="NAME", help="such as cp866; by default it is guessed")
    added = command("scores", commands.scores, "print the high scores and statistics")
    added.add_argument("game", metavar="GAME", nargs="?", help="only this game")
    command("plugins", commands.plugins, "list the plugins, with their games or their errors")
    added = command(
        "new", commands.new, "write the folder NAME: a plugin with a small working game"
    )
    added.add_argument("name", metavar="NAME", help="the game's title")
    added = command("check", commands.check, "play random games and report what is wrong")
    added.add_argument("game", metavar="GAME", help=game)
    added.add_argument("--games", default=commands.GAMES.default, metavar="N", help="default: 20")

    if not arguments[0].startswith("-") and arguments[0] not in names.choices:
        word = arguments[0]
        if word.lower() in installed().games:
            raise Refusal(f"unknown command {word!r}; did you mean `retrogames play {word}`?")
        raise Refusal(f"unknown command {word!r}; {suggestion(word, names.choices)}")
    given = vars(parser.parse_args(arguments))
    return int(given.pop("run")(**given))
