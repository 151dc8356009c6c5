"""The `retrogames` entry points of the installed distributions, as rows that can be cached.

Importing importlib.metadata would be a quarter of the start-up, so it is done only when the
fingerprint of what is installed has changed.
"""

import os
import sys
from contextlib import suppress

from retrogames.contract.faults import FAULTS
from retrogames.contract.hooks import PROJECT

Row = tuple[str, str, str, str]  # A name, the object to import, its origin, and any error.


def fingerprint() -> str:
    """It changes with the import path, and with any distribution's entry points on it."""
    files = []
    for folder in map(os.path.abspath, sys.path):
        try:
            infos = [name for name in os.listdir(folder) if name.lower().endswith("-info")]
            files += [f"{folder}/{name}/entry_points.txt" for name in sorted(infos)]
        except OSError:
            files.append(folder)  # It may be a zip file.
    marks = []
    for file in files:
        with suppress(OSError):
            found = os.stat(file)
            marks.append(f"{file} {found.st_size} {found.st_ctime_ns}")
    return "\n".join(marks)


def scan() -> list[Row]:
    """Bundled games come first, so that no stranger takes their ids and with them their saves."""
    from importlib import metadata

    found: dict[tuple[str, str], tuple[bool, Row]] = {}
    for distribution in metadata.distributions():
        origin = ""
        # One at a time, since a malformed file in an unrelated package raises.
        try:
            if PROJECT not in (distribution.read_text("entry_points.txt") or ""):
                continue
            place = distribution.locate_file("")
            origin = f"{distribution.name} {distribution.version}, installed in {place}"
            entries = distribution.entry_points
            stranger = not entries.select(group="console_scripts", name=PROJECT)
            for entry in entries.select(group=PROJECT):
                target = f"{entry.module}:{entry.attr or ''}"
                found.setdefault((entry.name, target), (stranger, (entry.name, target, origin, "")))
        except FAULTS as fault:
            name = origin.partition(" ")[0] or "A package"
            found[name, ""] = True, (name, "", origin, f"its entry points are malformed: {fault}")
    return [row for _, row in sorted(found.values())]
