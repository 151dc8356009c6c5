"""Fail on any circle of modules, even one through a package's own `__init__`.

import-linter looks for circles among siblings only. Imports inside functions and under
TYPE_CHECKING count.
"""

import sys
import tomllib
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import grimp

if __name__ == "__main__":
    settings = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())
    graph = grimp.build_graph(*settings["tool"]["importlinter"]["root_packages"], cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        sys.exit(f"An import circle: {' -> '.join(reversed(error.args[1]))}")
    print(f"No import circle among {len(imports)} modules.")
