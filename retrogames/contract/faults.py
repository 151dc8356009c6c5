"""Saying what went wrong in a plugin, and where."""

import os
import sys

import pluggy

from retrogames.display.text import printable

FAULTS = (Exception, SystemExit)  # All but an interrupt, which is the player's.

_NOT_THE_PLUGIN = (
    os.path.dirname(os.path.dirname(__file__)) + os.sep,
    os.path.dirname(pluggy.__file__) + os.sep,
    "<",
)


def describe(fault: BaseException) -> str:
    """One line: the error, and the plugin's file and line that led to it."""
    what = f"{type(fault).__name__}: {fault.msg if isinstance(fault, SyntaxError) else fault}"
    places = [(fault.filename, fault.lineno)] if isinstance(fault, SyntaxError) else _places(fault)
    where = f" ({places[-1][0]}, line {places[-1][1]})" if places else ""
    return printable(what[:300].removesuffix(": ") + where)


def _places(fault: BaseException) -> list[tuple[str | None, int | None]]:
    from traceback import walk_tb

    return [
        (frame.f_code.co_filename, line)
        for frame, line in walk_tb(fault.__traceback__)
        if not frame.f_code.co_filename.startswith(_NOT_THE_PLUGIN)
        and frame.f_globals.get("__name__", "").partition(".")[0] not in sys.stdlib_module_names
    ]
