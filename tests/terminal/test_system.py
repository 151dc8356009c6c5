"""macOS's way to the disk. Only the calls are checked: they are not made on a Mac."""

import errno
import fcntl
import os
import sys

import pytest

from retrogames.terminal.plain_host import PlainHost


@pytest.mark.parametrize(
    ("system", "refuses", "wanted"),
    [("linux", False, ["fsync"]), ("darwin", False, ["full"]), ("darwin", True, ["full", "fsync"])],
)
def test_a_file_is_sent_all_the_way_to_the_disk(monkeypatch, system, refuses, wanted):
    calls = []

    def control(descriptor, command):
        calls.append(command)
        if refuses:
            raise OSError(errno.ENOTSUP, "not on this drive")

    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        patch.setattr(fcntl, "F_FULLFSYNC", "full", raising=False)
        patch.setattr(fcntl, "fcntl", control)
        patch.setattr(os, "fsync", lambda _: calls.append("fsync"))
        PlainHost().sync(7)
    assert calls == wanted
