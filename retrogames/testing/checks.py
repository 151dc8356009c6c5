"""`retrogames check`: seeded random games, and what they show to be wrong."""

import io
import re
from collections.abc import Iterable, Iterator
from contextlib import redirect_stdout
from difflib import get_close_matches
from typing import Any

from retrogames.contract.chance import Chance
from retrogames.contract.faults import FAULTS, describe
from retrogames.contract.game import Game
from retrogames.contract.options import Choice, Flag, Number, Option, Options, Players, resolve
from retrogames.match.match import Match
from retrogames.registry.plugins import discover
from retrogames.registry.vetting import vet
from retrogames.testing import rule_checks, view_checks
from retrogames.testing.coverage import Coverage
from retrogames.testing.problem import Flaw, Problem

LONGEST_GAME = 200
THINKING_GAMES = 4
MOVES_TRIED = 3  # At each position, besides being played on from.


def check(
    game: Game[Any],
    games: int = 20,
    *,
    others: Iterable[Game[Any]] | None = None,
    coverage: Coverage | None = None,
) -> list[Problem]:
    """All that is wrong, or an empty list. The manual may link to those of `others`."""
    try:
        vet(game)
    except FAULTS as fault:
        return [Problem(str(fault))]
    others = discover().games.values() if others is None else others
    coverage = coverage or Coverage()
    coverage.offered |= {key.action for key in game.keys if isinstance(key.action, str)}
    with redirect_stdout(io.StringIO()):
        problems = [*_misspellings(game), *view_checks.key_problems(game)]
        problems += view_checks.manual_problems(game, others)
        # One fault in the rules tends to show in every game, so only the shortest way is given.
        found = _random_games(game, games, coverage, think=False)
        # Thinking rests on the rules, so a fault in them would be blamed on it.
        found = found or _random_games(game, min(games, THINKING_GAMES), coverage, think=True)
        kinds: dict[str, Problem] = {}
        for problem in sorted(found, key=lambda problem: len(problem.moves)):
            kinds.setdefault(re.sub(r"'[^']*'|\d+|\n.*", "", problem.what), problem)
        return problems + (list(kinds.values())[:5] or list(view_checks.window_problems(game)))


def _misspellings(game: Game[Any]) -> Iterator[Problem]:
    """The shell never looks for an optional name that is a letter out, so it just does nothing."""
    own = {name for kind in type(game).__mro__ if kind is not Game for name in vars(kind)}
    unused = [name for name in vars(Game) if name not in own and name[0] != "_"]
    for name in sorted(own - set(dir(Game))):
        for meant in get_close_matches(name, unused, n=1, cutoff=0.85):
            alike = callable(getattr(type(game), name)) == callable(getattr(Game, meant))
            if alike and name[0] != "_" and not name.startswith(meant):
                yield Problem(f"did you mean `{meant}` by `{name}`? If not, call it `_{name}`")


def _random_value(option: Option, chance: Chance) -> object:
    if isinstance(option, Number):
        middle = option.low + chance.below(option.high - option.low + 1)
        return chance.pick([option.low, option.high, middle])
    if isinstance(option, Choice):
        return chance.pick(list(option.choices))
    if isinstance(option, Players):
        count = option.least + chance.below(option.most - option.least + 1)
        return ",".join(f"P{seat + 1}" for seat in range(count))
    return chance.random() < 0.5 if isinstance(option, Flag) else option.default


def _options(game: Game[Any], seed: int, chance: Chance) -> Options:
    """Odd seeds play the defaults and the presets; even ones, options picked by chance."""
    if seed % 2:
        fixed: list[Options] = [{}, *(preset.options for preset in game.presets)]
        return fixed[seed // 2 % len(fixed)]
    return {option.name: _random_value(option, chance) for option in game.options}


def _random_games(game: Game[Any], count: int, coverage: Coverage, *, think: bool) -> list[Problem]:
    seeds = range(1, count + 1)
    coverage.played.update(seeds)
    return [each for seed in seeds for each in _random_game(game, seed, coverage, think)]


def _random_game(game: Game[Any], seed: int, coverage: Coverage, think: bool) -> Iterator[Problem]:
    chance = Chance(seed, "check")
    options = _options(game, seed, chance)
    moves: list[str] = []
    try:
        rule_checks.check_start(game, resolve(game.options, options), seed)
        match = Match(game, options, seed)
        while True:
            coverage.legal.update(legal := rule_checks.check_moves(match))
            tried = chance.shuffled(legal)[:MOVES_TRIED]
            for move in tried:
                rule_checks.check_play(match, move)
            last = match.over or len(moves) == LONGEST_GAME
            if last or len(moves) < 3 or chance.random() < 0.1:
                rule_checks.check_saving(match)
                coverage.offered |= view_checks.check_drawing(match, chance)
            if match.over:
                coverage.finished.add(seed)
            if last:
                return
            if think and len(moves) % 10 == 0:
                rule_checks.check_thinking(match)
            match.play(tried[0])
            moves.append(tried[0])
    except Flaw as flaw:
        yield Problem(str(flaw), seed, options, moves)
    except FAULTS as fault:
        yield Problem(f"the game failed: {describe(fault)}", seed, options, moves)
