"""`retrogames check`: seeded random games, and what they show to be wrong."""

import io
import re
from collections.abc import Iterable, Iterator
from contextlib import redirect_stdout
from typing import Any

from retrogames.contract.chance import Chance
from retrogames.contract.game import Game
from retrogames.contract.options import Choice, Flag, Number, Option, Options, Players, resolve
from retrogames.match.match import Match
from retrogames.registry.faults import FAULTS, describe
from retrogames.registry.plugins import discover
from retrogames.registry.vetting import vet
from retrogames.testing import rule_checks, view_checks
from retrogames.testing.problem import Flaw, Problem

LONGEST_GAME = 200
THINKING_GAMES = 4
MOVES_TRIED = 3  # At each position, besides being played on from.


def check(
    game: Game[Any], games: int = 20, *, others: Iterable[Game[Any]] | None = None
) -> list[Problem]:
    """All that is wrong, or an empty list. The manual may link to those of `others`."""
    try:
        vet(game)
    except FAULTS as fault:
        return [Problem(str(fault))]
    others = discover().games.values() if others is None else others
    with redirect_stdout(io.StringIO()):
        problems = [*view_checks.key_problems(game), *view_checks.manual_problems(game, others)]
        # One fault in the rules tends to show in every game, so only the shortest way is given.
        found = _random_games(game, games, think=False)
        # Thinking rests on the rules, so a fault in them would be blamed on it.
        found = found or _random_games(game, min(games, THINKING_GAMES), think=True)
        kinds: dict[str, Problem] = {}
        for problem in sorted(found, key=lambda problem: len(problem.moves)):
            kinds.setdefault(re.sub(r"'[^']*'|\d+|\n.*", "", problem.what), problem)
        return problems + (list(kinds.values())[:5] or list(view_checks.window_problems(game)))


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


def _random_games(game: Game[Any], count: int, *, think: bool) -> list[Problem]:
    return [each for seed in range(1, count + 1) for each in _random_game(game, seed, think)]


def _random_game(game: Game[Any], seed: int, think: bool) -> Iterator[Problem]:
    chance = Chance(seed, "check")
    options = _options(game, seed, chance)
    moves: list[str] = []
    try:
        rule_checks.check_start(game, resolve(game.options, options), seed)
        match = Match(game, options, seed)
        while True:
            tried = chance.shuffled(rule_checks.check_moves(match))[:MOVES_TRIED]
            for move in tried:
                rule_checks.check_play(match, move)
            last = match.over or len(moves) == LONGEST_GAME
            if last or len(moves) < 3 or chance.random() < 0.1:
                rule_checks.check_saving(match)
                view_checks.check_drawing(match, chance)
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
