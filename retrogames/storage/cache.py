"""Work that is slow to do again, and harmless to lose."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from retrogames import __version__
from retrogames.storage import files


def cached(path: Path, work: Callable[[str], Any], text: str) -> Any:
    """`work(text)`, kept as JSON for as long as the text and this release stay the same."""
    key = [__version__, text]
    with suppress(OSError, ValueError, TypeError):
        known, result = json.loads(path.read_bytes())
        if known == key:
            return result
    result = work(text)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        files.write(path, json.dumps([key, result]).encode(), None)
    return result
