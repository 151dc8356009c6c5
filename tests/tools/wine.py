"""Installs a wheel into a Windows Python, and tests it under Wine. Arguments go to pytest there."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parents[2]
FOLDER = Path(sys.prefix, "wine")
PYTHON = FOLDER / "python" / "python.exe"
VERSION = "3.11"  # From 3.12 on, `platform.system()` crashes Wine 8, and hypothesis calls it.
ENV = os.environ | {
    "WINEPREFIX": str(FOLDER / "prefix"),
    "WINEDEBUG": "-all",
    "WINDOWS_PYTHON": str(PYTHON),
}


def run(*argv, check=True):
    return subprocess.run(argv, cwd=ROOT, env=ENV, check=check).returncode


def install():
    if not PYTHON.exists():
        create = ("micromamba", "create", "-qy", "-c", "conda-forge", "--platform", "win-64")
        run(*create, "-p", PYTHON.parent, f"python={VERSION}")
        run("wineboot", "--init")
        run("winecfg", "-v", "win10")
    uv = (sys.executable, "-m", "uv", "--quiet")
    with TemporaryDirectory() as dist:
        run(*uv, "build", "--out-dir", dist)
        wheel = next(Path(dist).glob("*.whl"))
        windows = ("--python-platform", "windows", "--python-version", VERSION)
        target = ("--target", PYTHON.parent / "Lib" / "site-packages")
        run(*uv, "pip", "install", *windows, *target, f"{wheel}[test]")


def run_tests(arguments):
    """Through a pipe, since Wine's Python cannot start with its output in a file."""
    argv = ["wine", PYTHON, "-m", "pytest", "-p", "no:cacheprovider", *arguments]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(argv, cwd=ROOT, env=ENV, **pipes) as process:
        for line in process.stdout:
            print(line.decode(errors="replace").rstrip(), flush=True)
    return process.returncode


if __name__ == "__main__":
    install()
    played = run(sys.executable, "-m", "pytest", "tests/terminal/under_wine.py", check=False)
    sys.exit(run_tests(sys.argv[1:]) or played)
