"""A game's declared options. The setup form and the command-line flags are both made from them."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from retrogames.contract.chance import Chance
from retrogames.contract.errors import BadOption, suggestion
from retrogames.display.text import clean

Options = Mapping[str, Any]

COMPUTER = "Computer"
NAMELESS = "Player"  # Scores give this seat the name from the Control Panel.
LONGEST_NAME = 200


class Option:
    """`default` is a value, or a function of the options declared before this one."""

    placeholder = "TEXT"  # For its value, in the command line's help.

    def __init__(self, name: str, default: object, label: str, help: str) -> None:
        self.name = name
        self.default = default
        self.label = label or name.replace("_", " ").title()
        self.help = help

    def parse(self, value: object) -> Any:
        """The value as the game gets it, from what a caller, a file or a command line gave."""
        raise NotImplementedError

    def describe(self) -> str:
        """What may be given, for the command line's help."""
        return "text"

    def sample(self, chance: Chance) -> object:
        """Some value, for `check` to try."""
        return self.default

    def refusal(self, value: object, wanted: str) -> BadOption:
        return BadOption(f"{self.name} must be {wanted}, not {repr(value)[:60]}")


class Number(Option):
    placeholder = "N"

    def __init__(
        self,
        name: str,
        default: int | Callable[[Options], int],
        low: int,
        high: int,
        *,
        label: str = "",
        help: str = "",
    ) -> None:
        super().__init__(name, default, label, help)
        self.low, self.high = low, high

    def parse(self, value: object) -> int:
        try:
            if self.low <= (number := int(str(value))) <= self.high:
                return number
        except ValueError:
            pass
        raise self.refusal(value, f"a whole number from {self.describe()}")

    def describe(self) -> str:
        return f"{self.low} to {self.high}"

    def sample(self, chance: Chance) -> int:
        middle = self.low + chance.below(self.high - self.low + 1)
        return chance.pick([self.low, self.high, middle])


class Choice(Option):
    """One of several words; the first is the default. A mapping gives each word its label."""

    placeholder = "WORD"

    def __init__(
        self,
        name: str,
        choices: Sequence[str] | Mapping[str, str],
        *,
        label: str = "",
        help: str = "",
    ) -> None:
        if isinstance(choices, str) or not choices or not all(isinstance(c, str) for c in choices):
            raise TypeError(f"the choices of {name} must be a list of strings, not {choices!r}")
        self.choices = (
            dict(choices) if isinstance(choices, Mapping) else {c: c.title() for c in choices}
        )
        super().__init__(name, next(iter(self.choices)), label, help)

    def parse(self, value: object) -> str:
        for choice in self.choices:
            if choice.lower() == str(value).strip().lower():
                return choice
        raise self.refusal(value, f"one of {self.describe()}")

    def describe(self) -> str:
        return ", ".join(self.choices)

    def sample(self, chance: Chance) -> str:
        return chance.pick(list(self.choices))


class Flag(Option):
    def __init__(
        self, name: str, default: bool = False, *, label: str = "", help: str = ""
    ) -> None:
        super().__init__(name, default, label, help)

    def parse(self, value: object) -> bool:
        word = str(value).strip().lower()
        if word in ("true", "yes", "on", "1"):
            return True
        if word in ("false", "no", "off", "0"):
            return False
        raise self.refusal(value, "true or false")

    def sample(self, chance: Chance) -> bool:
        return chance.random() < 0.5


class Text(Option):
    def __init__(self, name: str, default: str = "", *, label: str = "", help: str = "") -> None:
        super().__init__(name, default, label, help)

    def parse(self, value: object) -> str:
        if not isinstance(value, str) or len(value) > LONGEST_NAME:
            raise self.refusal(value, f"text of at most {LONGEST_NAME} characters")
        return clean(value)


class Players(Option):
    """The option `players`: names in seat order, where "computer" seats the computer.

    With `colours`, each field belongs to a colour, and an unused one stays in the value as "".
    """

    placeholder = "NAMES"

    def __init__(
        self,
        least: int = 2,
        most: int = 2,
        *,
        colours: Mapping[str, int] | None = None,
        help: str = "Type a name, or press Space in an empty field to seat the computer.",
    ) -> None:
        default = (NAMELESS, *[COMPUTER] * (max(least, min(most, 2)) - 1))
        super().__init__("players", default, "Players", help)
        self.least, self.most = least, most
        self.colours = dict(colours or {})

    def parse(self, value: object) -> tuple[str, ...]:
        given = value.split(",") if isinstance(value, str) else value
        if not isinstance(given, list | tuple) or not all(isinstance(n, str) for n in given):
            raise self.refusal(value, "names with commas between")
        if any(len(name) > LONGEST_NAME for name in given):
            raise BadOption(f"a player's name may have at most {LONGEST_NAME} characters")
        names = [clean(name) for name in given]
        names = [COMPUTER if name.lower() == COMPUTER.lower() else name for name in names]
        seated = [name for name in names if name]
        if not self.least <= len(seated) <= self.most:
            raise BadOption(f"players must be {self._count} names, not {len(seated)}")
        while not names[-1]:
            names.pop()
        return tuple(names if self.colours and len(names) <= self.most else seated)

    @property
    def _count(self) -> str:
        return str(self.most) if self.least == self.most else f"{self.least} to {self.most}"

    def describe(self) -> str:
        return f"{self._count} names with commas between; `computer` seats the computer"

    def sample(self, chance: Chance) -> str:
        seats = self.least + chance.below(self.most - self.least + 1)
        return ",".join(f"P{seat + 1}" for seat in range(seats))


class Preset:
    """A button on the setup form that starts a game with some options fixed."""

    def __init__(self, label: str, help: str = "", **options: object) -> None:
        self.label, self.help, self.options = label, help, options


def resolve(declared: Sequence[Option], given: Options) -> dict[str, Any]:
    """A checked value for every declared option."""
    names = [option.name for option in declared]
    for name in given:
        if name not in names:
            raise BadOption(f"unknown option {name!r}; {suggestion(name, names)}")
    values: dict[str, Any] = {}
    for option in declared:
        value = given.get(option.name, option.default)
        values[option.name] = option.parse(value(values) if callable(value) else value)
    return values


def still_valid(declared: Sequence[Option], stored: Options) -> dict[str, Any]:
    """Those of some stored choices that today's options still allow."""
    values = {}
    for option in declared:
        if option.name in stored:
            with suppress(BadOption):
                values[option.name] = option.parse(stored[option.name])
    return values


def resolve_stored(declared: Sequence[Option], stored: Options) -> dict[str, Any]:
    return resolve(declared, still_valid(declared, stored))
