"""The entry point. With no arguments it goes straight to the desktop, without loading argparse."""

import gc
import os
import sys
from collections.abc import Sequence

from retrogames.contract.errors import BadOption, UnknownGame
from retrogames.display.text import printable


def main(arguments: Sequence[str] | None = None) -> int:
    # Starting up makes many objects and little garbage, so look for it less often.
    gc.set_threshold(50_000)
    from retrogames.cli.session import Refusal, installed, run
    from retrogames.terminal.console import NoTerminal

    arguments = sys.argv[1:] if arguments is None else arguments
    try:
        if not arguments:
            return run(installed(), lambda app: app.program_manager())
        from retrogames.cli.commands import dispatch

        status = dispatch(arguments)
        sys.stdout.flush()
    except (Refusal, NoTerminal, UnknownGame, BadOption) as error:
        print(f"retrogames: {printable(str(error))}", file=sys.stderr)
        return 2
    except BrokenPipeError:
        # The reader has seen enough. Python would complain again as it flushed on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
    return status
