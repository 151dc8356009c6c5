"""The guard round each call that `check` makes into a game."""

import random
from collections.abc import Callable
from copy import copy, deepcopy
from dataclasses import fields
from typing import Any, TypeVar

from retrogames.contract.errors import IllegalMove
from retrogames.contract.faults import FAULTS, describe
from retrogames.testing.problem import Flaw

T = TypeVar("T")

OUTSIDE = "uses chance from outside the seed; use its `chance`, or a Chance made from the state"
_TWIN = random.Random()  # It keeps in step with `random` until a game draws from that.


def _snapshot(state: Any) -> Any:
    """Fields that can be hashed hold no list, dict or set, and so need no deep copy."""
    try:
        hash(tuple(getattr(state, field.name) for field in fields(state)))
    except TypeError:
        return deepcopy(state)
    return copy(state)


class Guard:
    """Calls a game's methods, which must neither raise, nor change the state, nor use `random`."""

    def __init__(self, state: Any) -> None:
        self.state, self._copy = state, _snapshot(state)
        if random.random() != _TWIN.random():  # Quicker than copying the state each time.
            _TWIN.setstate(random.getstate())

    def purely(self, what: str, call: Callable[..., T], *arguments: object) -> T:
        try:
            result = call(*arguments)
        except IllegalMove as refusal:
            raise Flaw(f"{what} refused a move that `moves` listed: {refusal}") from None
        except FAULTS as fault:
            raise Flaw(f"{what} failed: {describe(fault)}") from None
        if self.state != self._copy:
            raise Flaw(
                f"{what} changed the state in place; return a new one, or undo will go wrong"
            )
        if random.random() != _TWIN.random():
            raise Flaw(f"{what} {OUTSIDE}")
        return result

    def repeatably(self, what: str, call: Callable[..., T], *arguments: object) -> T:
        result = self.purely(what, call, *arguments)
        if self.purely(what, call, *arguments) != result:
            raise Flaw(f"{what} gave two results for the same input, so it {OUTSIDE}")
        return result

    def words(self, game: object, name: str, *arguments: object) -> None:
        """A method that takes the state, and perhaps a move, and must return text."""
        moves = [f" of {each[:40]!r}" for each in arguments if isinstance(each, str)]
        what = f"`{name}`{''.join(moves)}"
        if not isinstance(
            said := self.purely(what, getattr(game, name), self.state, *arguments), str
        ):
            raise Flaw(f"{what} must return text, not {type(said).__name__}")
