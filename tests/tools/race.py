"""The guide's first game, for tests that need a small game to extend or to break."""

import re
import sys
from pathlib import Path
from types import ModuleType

from retrogames import Game

GUIDE = Path(__file__).parents[2] / "manuals" / "authors.md"
BLOCKS = re.findall(r"```python\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.DOTALL)
SOURCE = BLOCKS[0]


def module_of(name, source):
    module = sys.modules[name] = ModuleType(name)
    exec(compile(source, f"{name}.py", "exec"), vars(module))
    return module


def games_in(module):
    own = [
        each for each in vars(module).values() if getattr(each, "__module__", "") == module.__name__
    ]
    return [each for each in own if isinstance(each, type) and issubclass(each, Game)]


guide = module_of("guide", "\n".join(BLOCKS))
Race, Count = guide.Race, guide.Count
