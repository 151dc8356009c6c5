"""The errors that callers and games may raise or catch."""

from collections.abc import Iterable


class IllegalMove(ValueError):
    """A move that the rules refuse. The player gets `reason` in a box, or a beep if it is empty."""

    def __init__(self, reason: str = "", *, move: object = None) -> None:
        super().__init__(reason or f"{move!r} is not a legal move now")
        self.reason = reason


class NoHint(Exception):
    """`think` has no move to recommend; the text tells the player why."""


class BadOption(ValueError):
    """An option that the game does not have, or a value that it does not allow."""


class UnknownGame(LookupError):
    """No plugin supplies the game that was asked for."""


def suggestion(wrong: str, known: Iterable[str]) -> str:
    """The tail of an error message: the nearest known name, or else the first few."""
    from difflib import get_close_matches

    names = list(known)
    if near := get_close_matches(wrong.lower(), names, n=1):
        return f"did you mean {near[0]}?"
    if not names:
        return "there are none"
    return f"choose from {', '.join(names[:20])}{', ...' if names[20:] else ''}"
