"""The entry point. The commonest command lines need no parsing, and so start without argparse."""

import gc
import sys
from collections.abc import Sequence

from retrogames.contract.errors import BadOption, UnknownGame
from retrogames.contract.faults import describe


def main(arguments: Sequence[str] | None = None) -> int:
    # Starting up makes many objects and little garbage, so look for it less often.
    # The imports come after this for that reason.
    gc.set_threshold(50_000)
    from retrogames.cli.output import complain
    from retrogames.cli.session import Refusal, installed, run
    from retrogames.storage.files import cause_of
    from retrogames.terminal.console import NoTerminal

    arguments = sys.argv[1:] if arguments is None else arguments
    try:
        if not arguments:
            return run(installed(), lambda app: app.program_manager())
        from retrogames.cli.commands import help_, play

        match arguments:
            case ["play", game] if not game.startswith("-"):
                return play(game)
            case ["help"]:
                return help_()
            case ["help", game] if not game.startswith("-"):
                return help_(game)
        from retrogames.cli.dispatch import dispatch

        return dispatch(arguments)
    except (Refusal, NoTerminal, UnknownGame, BadOption) as error:
        complain(str(error))
        return 2
    except OSError as error:
        complain(f"{error.filename}: {cause_of(error)}" if error.filename else cause_of(error))
    except KeyboardInterrupt:
        return 130
    except Exception as fault:  # A plugin's code runs in every command.
        complain(describe(fault))
    return 1
