"""The Windows console's input records. `make wine` tries the console itself."""

import pytest

from retrogames.terminal.windows_input import Records
from tests.terminal.echo import spell
from tests.terminal.records import ALT, ALT_GR, CTRL, SHIFT, key, mouse, size


@pytest.mark.parametrize(
    ("records", "heard"),
    [
        (key("R", "r") + key("R", "r", down=False), "r"),
        (key("R", "R", SHIFT), "R"),
        (key("R", "к"), "к"),
        (key("F", "а", ALT), "alt+f"),
        (key("Q", "\x11", CTRL), "ctrl+q"),
        (key("Q", "@", ALT_GR), "@"),
        (key("\xbd", "-", ALT), "alt+-"),
        (key("\t", "\t", SHIFT), "shift+tab"),
        (key(" ", " ", SHIFT), "space"),
        (key("\x73", "\0", ALT), "alt+f4"),
        (key("\x28", "\0", repeats=2), "down down"),
        (key("\x10", "\0", SHIFT), ""),
        (key("\0", "\ud83c") + key("\0", "\ud83c", down=False) + key("\0", "\udfb2"), "🎲"),
        (key("\x12", "é", down=False), "é"),
        (mouse(1, 1, 0) + mouse(1, 1, 1) + mouse(1, 1, 1), "press@1,1"),
        (
            mouse(1, 1, 2) + mouse(2, 1, 2) + mouse(2, 1, 0),
            "right-press@1,1 right-drag@2,1 right-release@2,1",
        ),
        (mouse(3, 4, 120 << 16, 4) + mouse(3, 4, -120 << 16, 4), "wheel_up@3,4 wheel_down@3,4"),
    ],
    ids=lambda value: ascii(value) if isinstance(value, str) else "",
)
def test_records_become_events(records, heard):
    assert " ".join(map(spell, Records().feed(records))) == heard


def test_a_new_size_is_noted():
    records = Records()
    assert records.feed(size(100, 30)) == []
    assert records.size == (100, 30)
