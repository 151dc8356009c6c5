"""A command is written once, and its menu item, its keys and its status line all come from it."""

from collections.abc import Callable, Sequence


def always() -> bool:
    return True


class Command:
    def __init__(
        self,
        label: str,
        run: Callable[[], object],
        help: str = "",
        keys: Sequence[str] = (),
        *,
        topic: str = "",
        enabled: Callable[[], bool] = always,
        checked: Callable[[], bool] | None = None,
    ) -> None:
        self.label, self.run, self.help, self.keys, self.topic = label, run, help, keys, topic
        self.enabled, self.checked = enabled, checked


Menus = dict[str, Sequence[Command | None]]  # None is a separator.

CONTROL = "≡"  # The control menu comes first, and the arrow keys reach it like any other.
MENU_KEYS = ("f10", "ctrl+k")

_SPELLING = {"pageup": "PgUp", "pagedown": "PgDn", "character": "Any character"}


def spell(key: str) -> str:
    """A key's name as it is printed on menus: "ctrl+s" is Ctrl+S."""
    if len(key) == 1:
        return f"Shift+{key}" if key.isupper() else key.upper()
    return _SPELLING.get(key) or key.title()
