"""Checks of the rules, at one position of a random game."""

import random
from collections.abc import Callable
from copy import deepcopy
from dataclasses import is_dataclass
from typing import Any, TypeVar

from retrogames.contract.chance import Chance
from retrogames.contract.errors import IllegalMove, NoHint
from retrogames.contract.faults import FAULTS, describe
from retrogames.contract.game import TICK, status_of
from retrogames.match.match import Match
from retrogames.storage import files
from retrogames.storage.save_format import KIND, from_save, to_save
from retrogames.testing.problem import Flaw

T = TypeVar("T")

OUTSIDE = "uses chance from outside the seed; use its `chance`, or a Chance made from the state"


def purely(what: str, state: Any, call: Callable[[], T]) -> T:
    """Call a game's method, which must neither raise, nor change the state, nor use `random`."""
    before, generator = deepcopy(state), random.getstate()
    try:
        result = call()
    except IllegalMove as refusal:
        raise Flaw(f"{what} refused a move that `moves` listed: {refusal}") from None
    except FAULTS as fault:
        raise Flaw(f"{what} failed: {describe(fault)}") from None
    if state != before:
        raise Flaw(f"{what} changed the state in place; return a new one, or undo will go wrong")
    if random.getstate() != generator:
        raise Flaw(f"{what} {OUTSIDE}")
    return result


def repeatably(what: str, state: Any, call: Callable[[], T]) -> T:
    result = purely(what, state, call)
    if purely(what, state, call) != result:
        raise Flaw(f"{what} gave two results for the same input, so it {OUTSIDE}")
    return result


def check_start(game: Any, options: Any, seed: int) -> None:
    state = purely("`start`", None, lambda: game.start(options, Chance(seed, "start")))
    _check_state("`start`", state, state)
    repeatably("`start`", None, lambda: game.start(options, Chance(seed, "start")))
    _check_status(game, state)


def _check_state(what: str, state: Any, first: Any) -> None:
    if not (is_dataclass(state) and state.__dataclass_params__.frozen):  # type: ignore[union-attr]
        raise Flaw(f"{what} must return a frozen dataclass, not {type(state).__name__}")
    if type(state) is not type(first):
        raise Flaw(f"{what} must return a {type(first).__name__}, as `start` does")


def _check_status(game: Any, state: Any) -> None:
    status = purely("`status`", state, lambda: status_of(game, state))
    for score in (status.score, *status.scores):
        if not isinstance(score, int | None):
            raise Flaw(f"a score must be a whole number, not {score!r}")


def check_moves(match: Match) -> list[str]:
    """The legal moves, once they and the status are known to agree."""
    game, state, status = match.game, match.state, match.status
    seat = status.winner if status.over else status.seat
    if seat is not None and seat not in range(len(match.players)):
        raise Flaw(f"`status` names seat {seat!r}, but the seats are 0 to {len(match.players) - 1}")
    if len(status.scores) not in (0, len(match.players)):
        raise Flaw(f"`status` has {len(status.scores)} scores for {len(match.players)} seats")
    if status.over:
        return []
    moves = purely("`moves`", state, lambda: game.moves(state))
    if not isinstance(moves, list | tuple) or not all(isinstance(move, str) for move in moves):
        raise Flaw(f"`moves` must return a list of strings, not {repr(moves)[:60]}")
    repeatably("`moves`", state, lambda: game.moves(state))
    if not moves:
        raise Flaw("there is no legal move, but `status` does not say that the game is over")
    if status.tick and TICK not in moves:
        raise Flaw("`status` asks for ticks, but `moves` does not list TICK")
    return list(moves)


def check_play(match: Match, move: str) -> None:
    game, state, what = match.game, match.state, f"`play` of {move!r}"
    after = repeatably(
        what, state, lambda: game.play(state, move, Chance(match.seed, "play", match.played))
    )
    _check_state(what, after, state)
    _check_status(game, after)


def check_saving(match: Match) -> None:
    try:
        loaded = from_save(match.game, files.decode(files.encode(KIND, to_save(match, "")), KIND))
    except (files.Damaged, *FAULTS) as fault:
        raise Flaw(f"the state does not survive saving: {fault}") from None
    if loaded.state != match.state:
        raise Flaw(
            "the state does not survive saving; check that each field holds what its annotation "
            f"says.\n  Saved:  {repr(match.state)[:300]}\n  Loaded: {repr(loaded.state)[:300]}"
        )
    if loaded.earliest:
        raise Flaw(f"replaying the moves gave another state, so the game {OUTSIDE}")


def check_thinking(match: Match) -> None:
    def think() -> str | None:
        try:
            return match.think(level=1)
        except NoHint:
            return None

    game, state, seat = match.game, match.state, match.status.seat
    imagined = repeatably("`imagine`", state, lambda: game.imagine(state, seat, Chance(match.seed)))
    _check_state("`imagine`", imagined, state)
    repeatably("`think`", state, think)
