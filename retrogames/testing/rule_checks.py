"""Checks of the rules, at one position of a random game."""

from collections.abc import Callable, Mapping
from dataclasses import is_dataclass
from functools import partial
from typing import Any

import msgspec

from retrogames.contract.chance import Chance
from retrogames.contract.errors import NoHint
from retrogames.contract.faults import FAULTS
from retrogames.contract.game import TICK, Game, Verdict, status_of, supplies
from retrogames.contract.options import Options, Players
from retrogames.match.match import Match
from retrogames.storage import files
from retrogames.storage.save_format import KIND, from_save, record_from, state_from, to_save
from retrogames.testing.guard import OUTSIDE, Guard
from retrogames.testing.problem import Flaw

MISTYPED = ("", " ", "0", "-1", "x", "²", "é東", "1.5 1e9", "a,b c", "9" * 200)


def check_start(game: Game[Any], options: Options, seed: int, record: Any) -> None:
    guard = Guard(record)
    if record is not None:
        _check_state("`first_record`", record, record)
    given = options if record is None else {**options, "record": record}

    def start() -> Any:
        return game.start(given, Chance(seed, "start"))

    state = guard.purely("`start`", start)
    _check_state("`start`", state, state)
    if guard.purely("`start`", start) != state:
        raise Flaw(f"`start` gave two results for the same input, so it {OUTSIDE}")
    _check_status(game, state, guard)
    seats = max((each.most for each in game.options if isinstance(each, Players)), default=0)
    for name in guard.purely("`ignored_options`", game.ignored_options, options):
        if name not in (*options, *range(seats)):
            raise Flaw(f"`ignored_options` names {name!r}, which is no option or player's field")


def _check_state(what: str, state: Any, first: Any) -> None:
    if not (is_dataclass(state) and state.__dataclass_params__.frozen):  # type: ignore[union-attr]
        raise Flaw(f"{what} must return a frozen dataclass, not {type(state).__name__}")
    if type(state) is not type(first):
        raise Flaw(f"{what} must return a {type(first).__name__}, like the first")


def _check_status(game: Game[Any], state: Any, guard: Guard) -> None:
    status = guard.purely("`status`", status_of, game, state)
    for score in (status.score, *status.scores):
        if not isinstance(score, int | None):
            raise Flaw(f"a score must be a whole number, not {score!r}")


def check_moves(match: Match, guard: Guard) -> list[str]:
    """The legal moves, once they and the status are known to agree."""
    game, state, status = match.game, match.state, match.status
    _check_status(game, state, guard)
    seat = status.winner if status.over else status.seat
    if seat is not None and seat not in range(len(match.players)):
        raise Flaw(f"`status` names seat {seat!r}, but the seats are 0 to {len(match.players) - 1}")
    if len(status.scores) not in (0, len(match.players)):
        raise Flaw(f"`status` has {len(status.scores)} scores for {len(match.players)} seats")
    if status.over:
        parts = guard.purely("`score_parts`", game.score_parts, state, match.credited)
        if not isinstance(parts, Mapping):
            raise Flaw(f"`score_parts` must return a dict, not {type(parts).__name__}")
        return []
    moves = guard.purely("`moves`", game.moves, state)
    if not isinstance(moves, list | tuple) or not all(isinstance(move, str) for move in moves):
        raise Flaw(f"`moves` must return a list of strings, not {repr(moves)[:60]}")
    if guard.purely("`moves`", game.moves, state) != moves:
        raise Flaw(f"`moves` gave two results for the same input, so it {OUTSIDE}")
    if not moves:
        raise Flaw("there is no legal move, but `status` does not say that the game is over")
    if status.tick and TICK not in moves:
        raise Flaw("`status` asks for ticks, but `moves` does not list TICK")
    return list(moves)


def check_play(match: Match, guard: Guard, move: str, *, twice: bool = False) -> None:
    game, state, what = match.game, match.state, f"`play` of {move[:40]!r}"
    if supplies(game, "accepts_move") and not _accepts(match, guard, move):
        raise Flaw(f"`accepts_move` refuses {move!r}, which `moves` lists")
    after = (guard.repeatably if twice else guard.purely)(
        what, lambda: game.play(state, move, Chance(match.seed, "play", match.played))
    )
    _check_state(what, after, state)
    _check_status(game, after, guard)


def _accepts(match: Match, guard: Guard, move: str) -> bool:
    what = f"`accepts_move` of {move[:40]!r}"
    return bool(guard.purely(what, match.game.accepts_move, match.state, move))


def check_typing(match: Match, guard: Guard, legal: str, chance: Chance) -> None:
    """Whatever is typed must be put in words, and be played or refused."""
    game, half = match.game, len(legal) // 2
    slips = legal.upper(), f"{legal} ", legal[:half], legal[half:], legal * 2, f"{legal} {legal}"
    for move in (legal, *chance.shuffled(MISTYPED)[:4], *chance.shuffled(slips)[:3]):
        guard.words(game, "move_in_words", move)
        if not supplies(game, "accepts_move"):
            continue
        if _accepts(match, guard, move):
            check_play(match, guard, move)
        else:
            guard.words(game, "refusal", move)


def check_record(game: Game[Any], guard: Guard, record: Any) -> Any:
    """The record after this position."""
    before = Guard(record)
    after = before.purely("`next_record`", partial(game.next_record, record, guard.state))
    _check_state("`next_record`", after, record)
    status = game.status(guard.state)
    once = status.over and not status.practice
    if not once and guard.purely("`next_record`", game.next_record, after, guard.state) != after:
        raise Flaw("`next_record` changes the record again when asked twice about one state")
    if after != record:
        _check_kept("the record", after, lambda: record_from(game, _as_json(after)))
    return after


def _as_json(value: Any) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value))


def _check_kept(what: str, saved: Any, save_and_load: Callable[[], Any]) -> None:
    try:
        loaded = save_and_load()
    except (files.Damaged, *FAULTS) as fault:
        raise Flaw(f"{what} does not survive saving: {fault}") from None
    if loaded != saved:
        raise Flaw(
            f"{what} does not survive saving; check that each field holds what its annotation "
            f"says.\n  Saved:  {repr(saved)[:300]}\n  Loaded: {repr(loaded)[:300]}"
        )


def check_saving(game: Game[Any], state: Any) -> None:
    read = partial(state_from, game, type(state), game.version)
    _check_kept("the state", state, lambda: read(_as_json(state)))


def check_resuming(match: Match) -> None:
    """Through a whole save, whose loading replays the moves."""
    try:
        data = files.encode(KIND, to_save(match, ""))
        loaded = from_save(match.game, files.decode(data, KIND))
    except (files.Damaged, *FAULTS) as fault:
        raise Flaw(f"the game does not survive saving: {fault}") from None
    if loaded.earliest:
        raise Flaw(f"replaying the moves gave another state, so the game {OUTSIDE}")


def check_thinking(match: Match, *, twice: bool) -> None:
    def think() -> str | None:
        try:
            return match.think(level=1)
        except NoHint:
            return None

    game, state, seat = match.game, match.state, match.status.seat
    guard = Guard(state)
    imagined = guard.repeatably("`imagine`", lambda: game.imagine(state, seat, Chance(match.seed)))
    _check_state("`imagine`", imagined, state)
    if move := (guard.repeatably if twice else guard.purely)("`think`", think):
        guard.words(game, "hint_in_words", move)


def check_judging(match: Match) -> None:
    judge, chance = match.game.judge_position, Chance(match.seed, "judge")
    verdict = Guard(match.state).purely(
        "`judge_position`", judge, match.state, chance, lambda: False
    )
    if verdict is None:
        return
    if not isinstance(verdict, Verdict):
        raise Flaw(f"`judge_position` must return a Verdict or None, not {type(verdict).__name__}")
    if len(verdict.chances) != len(match.players) or not all(0 <= c <= 1 for c in verdict.chances):
        raise Flaw(f"a Verdict needs a chance from 0 to 1 for each seat, not {verdict.chances}")
    if not match.accepts(verdict.best):
        raise Flaw(f"`judge_position` chose {verdict.best!r}, which is not a legal move")
