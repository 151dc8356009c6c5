"""Importing a plugin: by its entry point, or from a path."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import reduce
from importlib import import_module, invalidate_caches, util
from pathlib import Path


def import_target(target: str) -> object:
    module, _, attributes = target.partition(":")
    return reduce(getattr, filter(None, attributes.split(".")), import_module(module))


def _first_file(path: Path) -> Path:
    path = path.resolve(strict=True)
    if not path.is_dir():
        return path
    patterns = ("__init__.py", "retrogames_*/__init__.py", "src/retrogames_*/__init__.py")
    for pattern in patterns:
        for init in path.glob(pattern):
            return init
    raise ValueError("the folder has no __init__.py and no package named retrogames_*")


def import_path(path: Path) -> object:
    """Import a file, a package, or the package in a project's folder. `sys.path` is left alone."""
    path = _first_file(path)
    name = path.parent.name if path.name == "__init__.py" else path.stem
    # A package may import itself by name; but `random.py` must not replace the real one.
    while not name.isidentifier() or name in sys.modules or util.find_spec(name):
        if getattr(sys.modules.get(name), "__file__", None) == str(path):
            return sys.modules[name]
        name = "_" + "".join(char if char.isalnum() else "_" for char in name)
    spec = util.spec_from_file_location(name, path)
    if spec is None or spec.loader is None:
        raise ValueError("it is not a Python file")
    module = sys.modules[name] = util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except BaseException:
        del sys.modules[name]
        raise
    return module


def source_times(path: Path) -> dict[Path, int]:
    """When each of a plugin's code and manual files was last changed. Empty if that is unclear."""
    try:
        first = _first_file(path)
        files = [first] if first.name != "__init__.py" else first.parent.glob("**/*.[pm][yd]")
        return {file: file.stat().st_mtime_ns for file in files}
    except (OSError, ValueError, RuntimeError):
        return {}


@contextmanager
def forgetting(files: dict[Path, int]) -> Iterator[None]:
    """Inside this, those files are imported afresh. If that fails, the old modules come back."""
    names = set(map(str, files))
    old = {
        n: m
        for n, m in list(sys.modules.items())
        if getattr(m, "__dict__", {}).get("__file__") in names
    }
    for name in old:
        del sys.modules[name]
    for name in names:
        with suppress(OSError):  # Bytecode goes by whole seconds, and would miss a quick edit.
            os.unlink(util.cache_from_source(name))
    invalidate_caches()
    try:
        yield
    except BaseException:
        sys.modules.update(old)
        raise
