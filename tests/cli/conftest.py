import os
import subprocess
import sys

import pytest


@pytest.fixture
def run(tmp_path):
    def run(line, **settings):
        command = [sys.executable, "-P", "-m", "retrogames", *line.split()]
        environment = {"HOME": str(tmp_path), "LANG": "C.UTF-8"}
        environment |= {"WIN_PD_OVERRIDE_LOCAL_APPDATA": str(tmp_path / ".local/share")}
        environment |= {"PATH": os.environ["PATH"]}
        settings = {
            "stdout": subprocess.PIPE,
            "stderr": subprocess.PIPE,
            "input": "",
            "text": True,
        } | settings
        return subprocess.run(command, cwd=tmp_path, env=environment, **settings)

    return run
