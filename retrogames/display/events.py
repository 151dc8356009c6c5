"""What the terminal tells the desktop. A key is just its name: "a", "enter", "ctrl+s", "f1"."""

from typing import Literal

Gesture = Literal["press", "drag", "release", "wheel_up", "wheel_down"]
Button = Literal["left", "middle", "right"]

NAMED_KEYS = frozenset(
    "up down left right home end pageup pagedown insert delete backspace enter tab esc space "
    "f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12".split()
)
# Each layout's characters, key by key. A space is a key that an earlier row has, or that is ASCII.
_US = "qwertyuiop[]asdfghjkl;'zxcvbnm,./1234567890"
_LAYOUTS = (
    "йцукенгшщзхъфывапролджэячсмитьбю",  # Russian
    "        ў  ї і        є",  # Ukrainian and Belarusian
    " ςερτυθιοπ  ασδφγηξκλ  ζχψωβνμ",  # Greek
    "  קראטוןםפ  שדגכעיחלךף זסבהנמצתץ",  # Hebrew
    "ضصثقفغعهخحجدشسيبلاتنمكطئءؤرﻻىةوزظ١٢٣٤٥٦٧٨٩٠",  # Arabic
    "           چ  ی      کگ      پ   ۱۲۳۴۵۶۷۸۹۰",  # Persian
    "ქწერტყუიოპ  ასდფგჰჯკლ  ზხცვბნმ",  # Georgian
    "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ  ㅁㄴㅇㄹㅎㅗㅓㅏㅣ  ㅋㅌㅊㅍㅠㅜㅡ",  # Korean
    "ๆไำพะัีรนยบลฟหกดเ้่าสวงผปแอิืทมใฝ",  # Thai
)


class Mouse:
    def __init__(self, gesture: Gesture, x: int, y: int, button: Button = "left") -> None:
        self.gesture, self.x, self.y, self.button = gesture, x, y, button


class Paste:
    def __init__(self, text: str) -> None:
        self.text = text


Event = str | Mouse | Paste


def is_key(name: str) -> bool:
    for modifier in ("ctrl+", "alt+", "shift+"):
        name = name.removeprefix(modifier)
    return name in NAMED_KEYS or len(name) == 1


def key_name(key: str, *, ctrl: bool = False, alt: bool = False, shift: bool = False) -> str:
    held = {"ctrl+": ctrl, "alt+": alt, "shift+": shift}
    return "".join(prefix for prefix, down in held.items() if down) + key


def typed(key: str) -> str:
    """The character that a key types, or nothing."""
    return " " if key == "space" else key if len(key) == 1 else ""


def latin_key(key: str) -> str:
    """The key in the same place on a US keyboard: "к" is "r". For shortcuts, never for typing."""
    if key.isascii():
        return key
    small = key[-1].lower()
    for layout in _LAYOUTS:
        if small in layout:
            latin = _US[layout.index(small)]
            return key[:-1] + (latin if small == key[-1] else latin.upper())
    return key
