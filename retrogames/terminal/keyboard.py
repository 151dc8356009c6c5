"""Bytes from the terminal to events. Whatever is not understood is dropped whole."""

import re

from retrogames.display.events import Button, Event, Gesture, Mouse, Paste

ESCAPE_WAIT = 0.025  # After a lone ESC, which is usually the key.
SEQUENCE_WAIT = 0.5  # After the start of a sequence, whose rest may be slow to come.
PASTE_WAIT = 2.0
LONGEST_PASTE = 4096  # Bytes kept; no field takes more.
LONGEST_SEQUENCE = 64  # None that we understand is half as long.

_PASTE_END = b"\x1b[201~"
_TOKEN = re.compile(
    rb"""
      \x1b\[M (?P<old_mouse>[\x20-\xff\x00]{3})
    | \x1b\[\[ (?P<linux>[A-E])
    | \x1b\[ [0-9]{1,2} \$  # rxvt ends its shifted keys with what is not a final byte.
    | (?P<unfinished> (?: \x1b (?: \[M[\x20-\xff\x00]{0,2} | \[\[ | \[[ -?]* | O[0-9;]*
                                 | [\]P_^][^\x07\x1b]*\x1b? )?
                        | [\xc2-\xdf] | [\xe0-\xef][\x80-\xbf]? | [\xf0-\xf4][\x80-\xbf]{0,2} ) \Z)
    | \x1b\[M [\x20-\xff\x00]{0,2}
    | \x1b (?: \[ (?P<csi>[ -?]*) | O (?P<ss3>[0-9;]*) ) (?P<final>[@-~])
    | \x1b [\]P_^] [^\x07\x1b]* (?: \x07 | \x1b\\ )?
    | \x1b (?: \[[ -?]* | O[0-9;]+ )
    | \x1b (?P<alt>[ -\x7f\r\t\x08])
    | (?P<character> [\x00-\x7f] | [\xc2-\xdf][\x80-\xbf] | [\xe0-\xef][\x80-\xbf]{2}
                     | [\xf0-\xf4][\x80-\xbf]{3} )
    | .
    """,
    re.VERBOSE | re.DOTALL,
)
# What is still a sequence, and not typing, when its second part comes after we gave up on it.
_LATE = re.compile(
    rb"\x1b(?:\[<\d{0,3}(?:;\d{0,4}){0,2}(?:[Mm]|\Z)|\[[\d;]*[~A-DFHZ]|\[M...|O[A-DFHP-S])",
    re.DOTALL,
)
_ALONE = {b"\x1b": "esc", b"\x1bO": "alt+o", b"\x1bP": "alt+p"}  # Keys that start like sequences.

_LETTERS = dict(
    zip("ABCDHFPQRSM", "up down right left home end f1 f2 f3 f4 enter".split(), strict=True)
)
_NUMBERS = dict(enumerate("home insert delete end pageup pagedown home end".split(), 1)) | {
    code: f"f{n}" for n, code in enumerate((11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24), 1)
}
_CONTROLS = {
    "\r": "enter",
    "\n": "enter",
    "\t": "tab",
    "\x1b": "esc",
    " ": "space",
    "\x7f": "backspace",
    "\b": "backspace",
}
_GESTURES: dict[int, tuple[Gesture, Button]] = {
    0: ("press", "left"),
    1: ("press", "middle"),
    2: ("press", "right"),
    32: ("drag", "left"),
    33: ("drag", "middle"),
    34: ("drag", "right"),
    64: ("wheel_up", "left"),
    65: ("wheel_down", "left"),
}


class Keyboard:
    def __init__(self) -> None:
        self._waiting = b""
        self._paste: bytes | None = None
        self._abandoned = b""

    @property
    def patience(self) -> float | None:
        """How long to wait for more bytes before calling `give_up`."""
        if self._paste is not None:
            return PASTE_WAIT
        if self._waiting:
            return ESCAPE_WAIT if self._waiting == b"\x1b" else SEQUENCE_WAIT
        return None

    def give_up(self) -> list[Event]:
        self._abandoned = self._waiting if self._paste is None else b""
        self._waiting, self._paste = b"", None
        return [_ALONE[self._abandoned]] if self._abandoned in _ALONE else []

    def feed(self, data: bytes) -> list[Event]:
        # On a slow line the rest of a mouse report must not arrive as digits that press buttons.
        if self._abandoned and _LATE.match(self._abandoned + data):
            self._waiting = self._abandoned
        data, self._waiting, self._abandoned = self._waiting + data, b"", b""
        events: list[Event] = []
        at = 0
        while at < len(data):
            if self._paste is not None:
                at = self._read_paste(self._paste, data, at, events)
            elif token := _TOKEN.match(data, at):
                at = token.end()
                if token["unfinished"]:
                    # The last byte may begin the end mark of an overlong sequence.
                    self._waiting = token[0][:-1][:LONGEST_SEQUENCE] + token[0][-1:]
                elif token[0] == b"\x1b[200~":
                    self._paste = b""
                elif event := _event(token):
                    events.append(event)
        return events

    def _read_paste(self, so_far: bytes, data: bytes, at: int, events: list[Event]) -> int:
        end = data.find(_PASTE_END, at)
        if end < 0:
            held = max(at, len(data) - len(_PASTE_END))  # The end mark may be split.
            self._paste, self._waiting = (so_far + data[at:held])[:LONGEST_PASTE], data[held:]
            return len(data)
        events.append(Paste((so_far + data[at:end])[:LONGEST_PASTE].decode(errors="ignore")))
        self._paste = None
        return end + len(_PASTE_END)


def _event(token: re.Match[bytes]) -> Event | None:
    if token["character"]:
        return _character(token["character"].decode(errors="ignore"))
    if token["alt"]:
        return f"alt+{_character(token['alt'].decode().lower())}"
    if token["linux"]:
        return f"f{token['linux'][0] - ord('A') + 1}"
    if token["old_mouse"]:
        code, x, y = (byte - 32 for byte in token["old_mouse"])
        released = code & 0b1100011 == 3
        return _mouse(0 if released else code, x, y, released=released)
    if token["final"]:
        return _sequence((token["csi"] or token["ss3"] or b"").decode(), token["final"].decode())
    return None


def _character(char: str) -> str | None:
    if char in _CONTROLS:
        return _CONTROLS[char]
    if "\x01" <= char <= "\x1a":
        return f"ctrl+{chr(ord(char) + 96)}"
    return char if char >= " " and not "\x80" <= char <= "\x9f" else None


def _sequence(parameters: str, final: str) -> Event | None:
    if final in "Mm" and (report := re.fullmatch(r"<(\d{1,5});(\d{1,5});(\d{1,5})", parameters)):
        return _mouse(*map(int, report.groups()), released=final == "m")
    if not (numbers := re.fullmatch(r"(\d{0,3})(?:;([1-8]))?", parameters)):
        return None
    first, held = int(numbers[1] or 1), int(numbers[2] or 1) - 1
    if final == "Z" and first == 1:
        return "shift+tab"
    if final == "M" and parameters:  # Only the keypad's Enter has none.
        return None
    name = _NUMBERS.get(first) if final == "~" else _LETTERS.get(final) if first == 1 else None
    prefix = "ctrl+" * (held >> 2 & 1) + "alt+" * (held >> 1 & 1) + "shift+" * (held & 1)
    return name and prefix + name


def _mouse(code: int, x: int, y: int, *, released: bool) -> Mouse | None:
    code &= ~0b11100  # Shift, Alt and Ctrl make no difference.
    if code not in _GESTURES or min(x, y) < 1:
        return None
    gesture, button = _GESTURES[code]
    if released and gesture != "press":
        return None
    return Mouse("release" if released else gesture, x - 1, y - 1, button)
