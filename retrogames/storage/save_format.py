"""A match as the fields of a save file, and back. manuals/files.md describes the format."""

import sys
from collections.abc import Iterable
from functools import partial
from itertools import starmap
from typing import Annotated, Any

import msgspec

from retrogames.contract.faults import FAULTS, describe
from retrogames.contract.game import Game
from retrogames.contract.options import still_valid
from retrogames.match.match import Match
from retrogames.storage.files import Damaged, convert

KIND = "save"
Count = Annotated[int, msgspec.Meta(ge=0)]
Seconds = Annotated[float, msgspec.Meta(ge=0, le=1e9)]


class Save(msgspec.Struct, kw_only=True):
    game: str
    version: Annotated[int, msgspec.Meta(ge=1)]
    id: Annotated[str, msgspec.Meta(pattern=r"^[0-9a-f]{16}\Z")]
    date: str
    summary: str
    over: bool
    begun: bool = True
    home: str = ""
    seed: Count
    options: dict[str, Any]
    marks: list[str]
    elapsed: Seconds = 0
    waited: Seconds = 0
    record: Any = None
    state: Any
    played: Count
    earliest: Count = 0
    earliest_state: Any = None
    moves: list[str]


def summary(match: Match) -> str:
    score = "" if match.score is None else f"score {match.score}"
    return ", ".join(filter(None, (match.status.mode, f"move {match.played}", score)))


def to_save(match: Match, date: str) -> Save:
    return Save(
        game=match.game.spare_id or match.game.id,
        version=match.game.version,
        id=match.id,
        date=date,
        summary=summary(match),
        over=bool(match.over),
        begun=match.begun,
        home=match.home,
        seed=match.seed,
        options=match.options,
        marks=sorted(match.marks),
        elapsed=match.elapsed,
        waited=match.limit_used,
        record=match.record,
        state=match.state,
        played=match.played,
        earliest=match.earliest,
        earliest_state=match.state_after(match.earliest) if match.earliest else None,
        moves=match.history,
    )


def from_save(game: Game[Any], fields: dict[str, Any]) -> Match:
    try:
        return _restore(game, convert(fields, Save))
    except (Damaged, ImportError):
        raise
    except Exception as error:  # Whatever the game raises: a file must not lock its game out.
        Match(game, {}, 0).moves()  # But if a new game fails too, the file is not to blame.
        raise Damaged(f"it holds an impossible game ({error})") from None


def _restore(game: Game[Any], save: Save) -> Match:
    if save.game != (game.spare_id or game.id):
        raise Damaged(f"it is a save of {save.game[:40]!r}, not of {game.title}")
    if save.version > game.version:
        raise Damaged(f"it comes from a newer {game.title} (state version {save.version})")
    if not save.earliest <= save.played <= len(save.moves):
        raise ValueError("`played` does not fit `moves`")
    options = {o.name: save.options[o.name] for o in game.options if o.name in save.options}
    if save.version < game.version:
        options = still_valid(game.options, options)
    match = Match(game, options, save.seed, record=record_from(game, save.record))
    match.id, match.marks = save.id, set(save.marks)
    match.home, match.elapsed = save.home, save.elapsed
    read = partial(state_from, game, type(match.state), save.version)
    state = read(save.state)
    try:
        first = read(save.earliest_state) if save.earliest else match.state
        match.restore(save.moves, save.played, state, save.earliest, first)
    except Exception:  # Today's rules choke on the past, but the state decides.
        match.restore(save.moves[: save.played], save.played, state, save.played, state)
    match.waited = save.waited
    _check_playable(match)
    return match


def state_from(game: Game[Any], kind: type, version: int, saved: Any) -> Any:
    saved = _upgraded(game, saved, version)
    state: Any = convert(saved, kind)
    if name := _dropped_field(saved, msgspec.to_builtins(state, str_keys=True)):
        raise Damaged(f"it has a field, `{name}`, for which {game.title} has no place")
    game.verify(state)
    return state


def record_from(game: Game[Any], saved: Any) -> Any:
    if saved is None or game.first_record is None:
        return game.first_record
    return convert(saved, type(game.first_record))


def _upgraded(game: Game[Any], saved: Any, since: int) -> Any:
    for version in range(since, game.version):
        try:
            saved = game.upgrade(saved, version)
        except FAULTS as fault:
            raise Damaged(f"`upgrade` from version {version} failed: {describe(fault)}") from None
    return saved


def _dropped_field(saved: Any, kept: Any) -> str:
    """A renamed field would quietly fall back to its default, and make another game of it."""
    pairs: Iterable[tuple[Any, Any]] = ()
    if isinstance(saved, dict) and isinstance(kept, dict):
        if dropped := saved.keys() - kept.keys():
            return str(min(dropped))
        pairs = ((value, kept[name]) for name, value in saved.items())
    elif isinstance(saved, list) and isinstance(kept, list | tuple):
        pairs = zip(saved, kept, strict=False)
    return next(filter(None, starmap(_dropped_field, pairs)), "")


def _check_playable(match: Match) -> None:
    """A state that would stop the rules or the shell is refused here, not in the middle of play."""
    if not (match.over or match.moves()):
        raise ValueError("it is not over, yet there is no legal move")
    if abs(match.score or 0) > sys.float_info.max:
        raise ValueError("the score is out of range")
