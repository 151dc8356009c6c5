"""`retrogames text`: a game on standard input and output."""

import io
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from functools import partial

from retrogames.cli.output import complain, print_lines
from retrogames.cli.session import Refusal, games_named
from retrogames.cli.start import new_game_asked
from retrogames.contract.faults import FAULTS, describe
from retrogames.midend.folders import folder_of
from retrogames.midend.midend import Midend
from retrogames.screens.preferences import PREFERENCES
from retrogames.screens.text.session import TextSession
from retrogames.storage.folders import Folders
from retrogames.storage.lock import InUse
from retrogames.storage.log import Log
from retrogames.storage.pending import not_saved
from retrogames.storage.settings import GameSettings, Settings
from retrogames.terminal.plain_host import PlainHost
from retrogames.terminal.stopwatch import stopwatch

LONGEST_LINE = 4096


def text(name: str, flags: Sequence[str]) -> int:
    registry, (game, *_) = games_named(name)
    host = PlainHost()
    folders = Folders(sync=host.sync)
    folder, settings = folder_of(game, registry, folders), Settings(folders, PREFERENCES, complain)
    start = new_game_asked(
        game, f"text {name}", flags, lambda: GameSettings(settings, folder.name, game).setup
    )
    out = sys.stdout
    print_lines([])  # It raises if there is no output at all.
    session = TextSession(
        partial(Midend, game, folder, host, settings), partial(print_lines, out=out)
    )
    try:
        with redirect_stdout(Log(folders.log)):  # What a plugin prints may hold any code.
            session.open(*start)
            _read_lines(session)
    except InUse:
        raise Refusal(f"{game.title} is already running; only one copy can run at a time") from None
    except (OSError, Refusal):
        raise
    except FAULTS as fault:
        complain(f"{game.title} caused an error: {describe(fault)}. {session.midend.recover()}")
        return 1
    finally:
        session.midend.close()
        settings.writes.flush()
    if unsaved := session.midend.unsaved:
        complain(not_saved(unsaved))
    return 1 if unsaved else 0


def _read_lines(session: TextSession) -> None:
    if not isinstance(sys.stdin, io.TextIOWrapper):
        return
    sys.stdin.reconfigure(errors="replace")
    while session.running:
        session.midend.shown()
        with stopwatch() as waited:
            try:
                line = sys.stdin.readline(LONGEST_LINE)
            except KeyboardInterrupt:
                session.obey("/quit", waited())  # The clock has been running.
                raise
            except OSError as error:
                raise OSError(error.errno, error.strerror, "standard input") from None
        if len(line) == LONGEST_LINE:
            raise Refusal(f"a line may have at most {LONGEST_LINE - 2} characters")
        session.obey(line.removeprefix("\ufeff") or "/quit", waited())
