"""The guide's first game, for tests that need a small game to extend or to break."""

import re
import sys
from pathlib import Path
from types import ModuleType

GUIDE = Path(__file__).parents[2] / "manuals" / "authors.md"
BLOCKS = re.findall(r"```python\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.DOTALL)
SOURCE = BLOCKS[0]

guide = sys.modules["guide"] = ModuleType("guide")
exec(compile("\n".join(BLOCKS), str(GUIDE), "exec"), vars(guide))

Race, Count = guide.Race, guide.Count
