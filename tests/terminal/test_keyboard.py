"""The escape parser by itself, and fuzzed."""

from itertools import pairwise
from random import Random

import pytest

from retrogames.display.events import Mouse, Paste, is_key
from retrogames.terminal.keyboard import ESCAPE_WAIT, Keyboard

KNOWN = {
    b"a": "a",
    "测".encode(): "测",
    "🎲".encode(): "🎲",
    b"\r": "enter",
    b"\x7f": "backspace",
    b"\x11": "ctrl+q",
    b"\x1bf": "alt+f",
    b"\x1b[A": "up",
    b"\x1bOD": "left",
    b"\x1b[Z": "shift+tab",
    b"\x1b[6~": "pagedown",
    b"\x1b[1;3S": "alt+f4",
    b"\x1b[[A": "f1",
    b"\x1b[<0;300;2M": Mouse("press", 299, 1),
    b"\x1b[<65;1;1M": Mouse("wheel_down", 0, 0),
    b"\x1b[<2;1;1M": Mouse("press", 0, 0, "right"),
    b"\x1b[<33;1;1M": Mouse("drag", 0, 0, "middle"),
    b"\x1b[<2;1;1m": Mouse("release", 0, 0, "right"),
    b"\x1b[M#!!": Mouse("release", 0, 0),
    b"\x1b[200~1\r\x1b[A\x1b[201~": Paste("1\r\x1b[A"),
}
FRAGMENTS = [*KNOWN, b"\x1b", b"\x1b[", b"\x1bO", b"\x1b]", b"\x1bP", b"\x1b[200~", b"<", b";9"]


def facts(events):
    return [event if isinstance(event, str) else vars(event) for event in events]


def in_pieces(keyboard, data, random):
    cuts = sorted(random.choices(range(len(data) + 1), k=random.randrange(12)))
    pieces = (data[start:end] for start, end in pairwise([0, *cuts, len(data)]))
    return [event for piece in pieces for event in keyboard.feed(piece)]


def test_where_the_reads_fall_makes_no_difference():
    for seed in range(1000):
        random, keyboard = Random(seed), Keyboard()
        sent = random.choices(list(KNOWN), k=8)
        heard = in_pieces(keyboard, b"".join(sent), random)
        assert facts(heard) == facts(map(KNOWN.get, sent)), seed
        assert keyboard.patience is None


def test_junk_gives_only_real_events_and_never_wedges_it():
    for seed in range(2000):
        random, keyboard = Random(seed), Keyboard()
        parts = [random.choice([random.choice(FRAGMENTS), random.randbytes(3)]) for _ in range(12)]
        for event in in_pieces(keyboard, b"".join(parts), random) + keyboard.give_up():
            assert isinstance(event, Mouse | Paste) or is_key(event), (seed, event)
        assert keyboard.feed(b"\x1b[B") == ["down"], seed


def test_a_lone_escape_is_the_key_after_a_short_wait():
    keyboard = Keyboard()
    assert keyboard.feed(b"\x1b") == []
    assert keyboard.patience == ESCAPE_WAIT < 0.05
    assert keyboard.give_up() == ["esc"]


@pytest.mark.parametrize("head", [b"\x1b", b"\x1b[<0;1"])
def test_the_late_half_of_a_mouse_report_is_not_typed(head):
    keyboard = Keyboard()
    keyboard.feed(head)
    keyboard.give_up()
    heard = keyboard.feed(b"\x1b[<0;12;3M".removeprefix(head))
    assert facts(heard) == facts([Mouse("press", 11, 2)])
