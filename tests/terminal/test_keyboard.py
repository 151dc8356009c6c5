"""The escape parser by itself, and fuzzed."""

from itertools import combinations_with_replacement, pairwise
from random import Random

import pytest

from retrogames.display.events import Mouse, Paste, is_key, latin_key
from retrogames.terminal.keyboard import ESCAPE_WAIT, REMOTE_WAIT, Keyboard, escape_wait

KNOWN = {
    b"a": "a",
    "测".encode(): "测",
    "🎲".encode(): "🎲",
    b"\r": "enter",
    b"\x7f": "backspace",
    b"\x11": "ctrl+q",
    b"\x1bf": "alt+f",
    "\x1bа".encode(): "alt+f",
    b"\x1b\t": "shift+tab",
    b"\x1b\x1b[14~": "alt+f4",
    b"\x1b[17^": "ctrl+f6",
    b"\x1bOc": "ctrl+right",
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


@pytest.mark.parametrize(
    "whole", [b"\x1b[<0;12;3M", b"\x1b[B", b"\x1bOP", b"\x1b[15;3~", b"\x1b[17^"]
)
def test_a_late_tail_presses_nothing_wherever_it_is_cut(whole):
    for first, second in combinations_with_replacement(range(1, len(whole)), 2):
        keyboard = Keyboard()
        keyboard.feed(whole[:first])
        keyboard.give_up()
        assert keyboard.feed(whole[first:second]) + keyboard.feed(whole[second:] + b"x") == ["x"]


@pytest.mark.parametrize("text", ["Oscar", "O", "[", "1", "A"])
def test_what_is_typed_after_esc_is_kept(text):
    keyboard = Keyboard()
    keyboard.feed(b"\x1b")
    heard = keyboard.give_up()
    for char in text:
        heard += keyboard.feed(char.encode())
    assert heard + keyboard.give_up() == ["esc", *text]


def test_esc_twice_is_two_keys():
    keyboard = Keyboard()
    assert keyboard.feed(b"\x1b\x1b") + keyboard.give_up() == ["esc", "esc"]


@pytest.mark.parametrize(
    ("environment", "seconds"),
    [
        ({}, ESCAPE_WAIT),
        ({"SSH_TTY": "/dev/pts/1"}, REMOTE_WAIT),
        ({"SSH_TTY": "/dev/pts/1", "ESCDELAY": "10"}, 0.01),
        ({"ESCDELAY": "soon"}, ESCAPE_WAIT),
    ],
)
def test_how_long_esc_waits(environment, seconds):
    assert escape_wait(environment) == seconds


@pytest.mark.parametrize(
    ("typed", "latin"),
    [
        ("к", "r"),
        ("Й", "Q"),
        ("і", "s"),
        ("ρ", "r"),
        ("ר", "r"),
        ("ق", "r"),
        ("é", "é"),
        ("f1", "f1"),
    ],
)
def test_a_key_is_known_by_its_place(typed, latin):
    assert latin_key(typed) == latin
