"""Bytes from the terminal to events. Whatever is not understood is dropped whole."""

import re
from collections.abc import Mapping
from functools import lru_cache

from retrogames.display.events import Button, Event, Gesture, Mouse, Paste, key_name, latin_key

ESCAPE_WAIT = 0.025  # After a lone ESC, which is usually the key.
REMOTE_WAIT = 0.2  # The same on a link, which may split an arrow key after its ESC.
SEQUENCE_WAIT = 0.5  # After the start of a sequence, whose rest may be slow to come.
PASTE_WAIT = 2.0
LONGEST_PASTE = 4096  # Bytes kept; no field takes more.
LONGEST_SEQUENCE = 64  # None that we understand is half as long.

_PASTE_END = b"\x1b[201~"
_WHOLE = rb"[\xc2-\xdf][\x80-\xbf] | [\xe0-\xef][\x80-\xbf]{2} | [\xf0-\xf4][\x80-\xbf]{3}"
_PART = rb"[\xc2-\xdf] | [\xe0-\xef][\x80-\xbf]? | [\xf0-\xf4][\x80-\xbf]{0,2}"
# rxvt puts a second ESC before a key held with Alt, and may end one with $, which is no final byte.
_TOKEN = re.compile(
    rb"""
      \x1b\[M (?P<old_mouse>[\x20-\xff\x00]{3})
    | \x1b\[\[ (?P<linux>[A-E])
    | (?P<meta>\x1b)? \x1b (?P<key> \[ \d{1,2} [$^@~] | [\[O] [A-DFHP-Sa-d] )
    | (?P<unfinished> (?: \x1b (?: \[M[\x20-\xff\x00]{0,2} | \[\[ | \[[ -?]* | O[0-9;]*
                                 | \x1b (?: \[\d{0,2} | O )? | [\]P_^][^\x07\x1b]*\x1b? )?
                        | \x1b? (?: %b ) ) \Z)
    | \x1b\[M [\x20-\xff\x00]{0,2}
    | \x1b (?P<sequence> (?: \[[ -?]* | O[0-9;]* ) [@-~])
    | \x1b [\]P_^] [^\x07\x1b]* (?: \x07 | \x1b\\ )?
    | \x1b (?: \[[ -?]* | O[0-9;]+ )
    | \x1b (?P<alt> [ -\x7f\r\t\x08] | %b )
    | (?P<character> [\x00-\x7f] | %b )
    | .
    """
    % (_PART, _WHOLE, _WHOLE),
    re.VERBOSE | re.DOTALL,
)
# What is the tail of a sequence, and not typing, when it comes after we gave up on its head.
_LATE = re.compile(
    rb"(?s)\x1b+(?:\[M...|\[<[\d;]+[Mm]|\[\[[A-E]|\[[\d;]*[~$^@A-DFHP-SZa-d]|O[A-DFHMP-Sa-d])"
)
_LATE_SO_FAR = re.compile(rb"(?s)\x1b+(?:\[M.{0,2}|\[[<\[]?[\d;]{0,16}|O)")
_CURSOR_REPORT = re.compile(rb"\x1b\[2;(\d{1,3})R")
# Keys that start like sequences.
_ALONE: dict[bytes, list[Event]] = {
    b"\x1b": ["esc"],
    b"\x1b\x1b": ["esc", "esc"],
    b"\x1bO": ["alt+o"],
    b"\x1bP": ["alt+p"],
}

_LETTERS = dict(
    zip("ABCDHFPQRSM", "up down right left home end f1 f2 f3 f4 enter".split(), strict=True)
)
_NUMBERS = dict(enumerate("home insert delete end pageup pagedown home end".split(), 1)) | {
    code: f"f{n}" for n, code in enumerate((11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24), 1)
}
_SHIFT, _ALT, _CTRL = 1, 2, 4
_RXVT_ENDINGS = {"$": _SHIFT, "^": _CTRL, "@": _CTRL | _SHIFT}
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


def escape_wait(environment: Mapping[str, str]) -> float:
    milliseconds = environment.get("ESCDELAY", "")
    if re.fullmatch("[0-9]{1,5}", milliseconds):
        return int(milliseconds) / 1000
    return REMOTE_WAIT if {"SSH_CONNECTION", "SSH_TTY"} & environment.keys() else ESCAPE_WAIT


class Keyboard:
    def __init__(self, escape_wait: float = ESCAPE_WAIT) -> None:
        self.reported_column = 0  # Of the cursor, if the terminal was asked and has answered.
        self._escape_wait = escape_wait
        self._waiting = b""
        self._paste: bytes | None = None
        self._abandoned = b""  # The head that we last gave up on,
        self._tail = b""  # and what has come since, while it may be the start of its tail.

    @property
    def patience(self) -> float | None:
        """How long to wait for more bytes before calling `give_up`."""
        if self._paste is not None:
            return PASTE_WAIT
        if self._tail:
            return max(REMOTE_WAIT, self._escape_wait)
        if self._waiting.strip(b"\x1b"):
            return max(SEQUENCE_WAIT, self._escape_wait)
        return self._escape_wait if self._waiting else None

    def give_up(self) -> list[Event]:
        tail, self._tail = self._tail, b""
        self._abandoned = self._waiting if self._paste is None else b""
        self._waiting, self._paste = b"", None
        return self.feed(tail) if tail in (b"[", b"O") else list(_ALONE.get(self._abandoned, []))

    def _without_late_tail(self, data: bytes) -> bytes:
        head, data = self._abandoned, self._tail + data
        self._abandoned = self._tail = b""
        if data.startswith(b"\x1b"):
            return data
        if _LATE_SO_FAR.fullmatch(head + data):
            self._abandoned, self._tail = head, data
            return b""
        late = _LATE.match(head + data)
        return data[late.end() - len(head) :] if late else data

    def feed(self, data: bytes) -> list[Event]:
        if self._abandoned and data:
            data = self._without_late_tail(data)
        data, self._waiting = self._waiting + data, b""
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
                elif report := _CURSOR_REPORT.fullmatch(token[0]):
                    self.reported_column = int(report[1])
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
    if token["alt"] == b"\t":  # The Linux console's. A desktop keeps the true Alt+Tab for itself.
        return "shift+tab"
    if token["alt"]:
        key = _character(token["alt"].decode(errors="ignore").lower()[:1])
        return key and latin_key(f"alt+{key}")
    if token["linux"]:
        return f"f{token['linux'][0] - ord('A') + 1}"
    if token["old_mouse"]:
        code, x, y = (byte - 32 for byte in token["old_mouse"])
        released = code & 0b1100011 == 3
        return _mouse(0 if released else code, x, y, released=released)
    if sequence := token["key"] or token["sequence"]:
        return _sequence(sequence.decode(), _ALT if token["meta"] else 0)
    return None


def _character(char: str) -> str | None:
    if char in _CONTROLS:
        return _CONTROLS[char]
    if "\x01" <= char <= "\x1a":
        return f"ctrl+{chr(ord(char) + 96)}"
    return char if char >= " " and not "\x80" <= char <= "\x9f" else None


@lru_cache(maxsize=64)
def _sequence(sequence: str, held: int) -> Event | None:
    parameters, final = sequence[1:-1], sequence[-1]
    if final in "Mm" and (report := re.fullmatch(r"<(\d{1,5});(\d{1,5});(\d{1,5})", parameters)):
        return _mouse(*map(int, report.groups()), released=final == "m")
    if not (numbers := re.fullmatch(r"(\d{0,3})(?:;([1-8]))?", parameters)):
        return None
    first = int(numbers[1] or 1)
    held |= int(numbers[2] or 1) - 1
    if final in _RXVT_ENDINGS and parameters:
        final, held = "~", held | _RXVT_ENDINGS[final]
    elif final in "abcd" and not parameters:  # rxvt's arrows.
        final, held = final.upper(), held | (_CTRL if sequence[0] == "O" else _SHIFT)
    if final == "Z" and first == 1:
        return "shift+tab"
    if final == "M" and parameters:  # Only the keypad's Enter has none.
        return None
    name = _NUMBERS.get(first) if final == "~" else _LETTERS.get(final) if first == 1 else None
    ctrl, alt, shift = bool(held & _CTRL), bool(held & _ALT), bool(held & _SHIFT)
    return name and key_name(name, ctrl=ctrl, alt=alt, shift=shift)


def _mouse(code: int, x: int, y: int, *, released: bool) -> Mouse | None:
    code &= ~0b11100  # Shift, Alt and Ctrl make no difference.
    if code not in _GESTURES or min(x, y) < 1:
        return None
    gesture, button = _GESTURES[code]
    if released and gesture != "press":
        return None
    return Mouse("release" if released else gesture, x - 1, y - 1, button)
