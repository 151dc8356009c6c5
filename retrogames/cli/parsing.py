"""Command lines: errors of one line, and a game's flags made from its options."""

from argparse import SUPPRESS, ArgumentParser, BooleanOptionalAction, HelpFormatter
from collections.abc import Sequence
from functools import partial
from typing import Any, NoReturn

from retrogames import __version__
from retrogames.cli.output import PIPE_WIDTH, print_lines
from retrogames.cli.session import Refusal
from retrogames.contract.errors import suggestion
from retrogames.contract.game import Game
from retrogames.contract.options import Flag, Option, Players, resolve
from retrogames.display.text import printable


class Parser(ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        # Left to find the width itself, argparse loads shutil, bz2 and lzma at every start.
        formatter = partial(HelpFormatter, width=PIPE_WIDTH)
        super().__init__(allow_abbrev=False, formatter_class=formatter, **settings)
        self.add_argument("--version", action="version", version=f"retrogames {__version__}")

    def _print_message(self, message: str, file: object = None) -> None:
        print_lines(message.splitlines())  # argparse itself ignores a failure to write.

    def error(self, message: str) -> NoReturn:
        raise Refusal(f"{message}; see `{self.prog} --help`")

    def parse_known_args(self, args: Sequence[str] | None = None, namespace: Any = None) -> Any:  # type: ignore[override]
        given, unknown = super().parse_known_args(args, namespace)
        if unknown and unknown[0].startswith("-"):
            flag = unknown[0].partition("=")[0]
            known = [name for name in self._option_string_actions if name.startswith("--")]
            raise Refusal(f"unknown option {flag}; {suggestion(flag, known)}")
        return given, unknown


def flag_of(option: str) -> str:
    return f"--{option.replace('_', '-')}"


def _literal(text: str) -> str:
    return printable(text).replace("%", "%%")


def _explain(option: Option, default: Any) -> str:
    if isinstance(option, Flag):
        return option.help
    if isinstance(option, Players):  # Its own help is about the form.
        return f"{option.describe()}; default: {','.join(default)}"
    usually = "follows the other options" if callable(option.default) else default
    return f"{option.describe()}; default: {usually if usually != '' else 'none'}. {option.help}"


def game_parser(game: Game[Any], command: str) -> Parser:
    """Only what was typed appears in the result."""
    # argparse fills in a description only if it names the program.
    description = printable(f"{game.title}. {game.summary}")
    parser = Parser(
        prog=_literal(f"retrogames {command}"),
        description=_literal(description) if "%(prog)" in description else description,
        epilog="With no option the game in progress resumes. Any option starts a new game.",
        argument_default=SUPPRESS,
    )
    parser.add_argument("--new", action="store_true", help="start a new game, set up as the last")
    parser.add_argument(
        "--seed", metavar="N", help="the game number, which decides all chance, or `today`"
    )
    defaults = resolve(game.options, {})
    for option in game.options:
        flag = flag_of(option.name)
        help = _explain(option, defaults[option.name])
        if isinstance(option, Flag):
            parser.add_argument(flag, action=BooleanOptionalAction, help=_literal(help))
        else:
            flags = dict.fromkeys([flag, f"--{option.name}"])
            parser.add_argument(
                *flags, dest=option.name, metavar=option.placeholder, help=_literal(help)
            )
    return parser
