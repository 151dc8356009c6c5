"""The Windows console's input records, as events. It calls nothing, so any system can test it."""

from codecs import getincrementaldecoder
from struct import unpack_from

from retrogames.display.events import Button, Event, Gesture, Mouse, key_name

RECORD_SIZE = 20
_KEY, _MOUSE, _SIZE = 1, 2, 4
_ALT, _CTRL, _SHIFT = 0x03, 0x0C, 0x10
_WHEEL, _SIDEWAYS = 4, 8
_ALT_KEY = 0x12
_BUTTONS: dict[int, Button] = {1: "left", 2: "right", 4: "middle"}
_NAMES = (
    {0x08: "backspace", 0x09: "tab", 0x0D: "enter", 0x1B: "esc", 0x2D: "insert", 0x2E: "delete"}
    | dict(enumerate("space pageup pagedown end home left up right down".split(), 0x20))
    | {0x6F + number: f"f{number}" for number in range(1, 13)}
)


class Records:
    def __init__(self) -> None:
        self.size = (0, 0)  # As last reported.
        self._held, self._place = 0, (0, 0)  # The mouse's buttons, and its cell.
        self._decoder = getincrementaldecoder("utf-16-le")("ignore")  # An emoji takes two records.

    def feed(self, data: bytes) -> list[Event]:
        events: list[Event] = []
        for at in range(0, len(data), RECORD_SIZE):
            if data[at] == _KEY:
                down, repeats, code, _, unit, held = unpack_from("<iHHH2sI", data, at + 4)
                # A character typed by its number comes as Alt is let go.
                if (down or code == _ALT_KEY) and (key := self._key(code, unit, held)):
                    events += [key] * repeats
            elif data[at] == _MOUSE:
                events += self._mouse(*unpack_from("<hhi4xI", data, at + 4))
            elif data[at] == _SIZE:
                self.size = unpack_from("<hh", data, at + 4)
        return events

    def _key(self, code: int, unit: bytes, held: int) -> str | None:
        ctrl, alt, shift = bool(held & _CTRL), bool(held & _ALT), bool(held & _SHIFT)
        char = self._decoder.decode(unit)
        if name := _NAMES.get(code):
            # As on other terminals, Shift changes none of these four.
            shift = shift and name not in ("backspace", "enter", "esc", "space")
            return key_name(name, ctrl=ctrl, alt=alt, shift=shift)
        if ctrl != alt and ord("A") <= code <= ord("Z"):  # The code is Latin on any layout.
            return key_name(chr(code).lower(), ctrl=ctrl, alt=alt)
        if char and char.isprintable():
            return key_name(char, alt=alt and not ctrl)  # Both together are AltGr, which types.
        return None

    def _mouse(self, x: int, y: int, buttons: int, flags: int) -> list[Mouse]:
        if flags & _WHEEL:
            return [Mouse("wheel_up" if buttons > 0 else "wheel_down", x, y)]
        if flags & _SIDEWAYS:
            return []
        events = []
        for bit, button in _BUTTONS.items():
            if (buttons ^ self._held) & bit:
                gesture: Gesture = "press" if buttons & bit else "release"
                events.append(Mouse(gesture, x, y, button))
            elif buttons & bit and (x, y) != self._place:
                events.append(Mouse("drag", x, y, button))
        self._held, self._place = buttons, (x, y)
        return events
