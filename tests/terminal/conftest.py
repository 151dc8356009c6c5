from contextlib import ExitStack

import pytest

from tests.terminal.helpers import ROOT
from tests.tools.pty_session import Session


@pytest.fixture
def start(tmp_path):
    """Starts commands on ptys of their own, with one home. Keywords are environment variables."""
    with ExitStack() as stack:

        def start(argv, size=(80, 24), **env):
            env["PYTHONPATH"] = str(ROOT)
            return stack.enter_context(Session(argv, tmp_path / "home", size, env))

        yield start
