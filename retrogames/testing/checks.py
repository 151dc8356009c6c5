"""`retrogames check`: seeded random games, and what they show to be wrong."""

import io
import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import redirect_stdout
from itertools import count
from pathlib import Path
from typing import Any

from retrogames.contract.chance import Chance
from retrogames.contract.faults import FAULTS, describe
from retrogames.contract.game import Game, own_actions
from retrogames.contract.options import Option, Options, resolve
from retrogames.match.match import Match
from retrogames.registry.plugins import discover
from retrogames.registry.vetting import vet
from retrogames.testing import declaration_checks as declared
from retrogames.testing import rule_checks, view_checks
from retrogames.testing.coverage import LONGEST_GAME, Coverage
from retrogames.testing.guard import Guard
from retrogames.testing.problem import Flaw, Problem
from retrogames.testing.window_checks import window_problems
from retrogames.widgets.placing import Size

THINKING_GAMES, JUDGED_GAMES = 4, 2
THINKING_MOVES = (0, 10, 25, 60, 150)  # After so many, and before the last.
MOVES_TRIED = 3  # At each position, besides being played on from.


def check(
    game: Game[Any],
    games: int = 20,
    *,
    others: Iterable[Game[Any]] | None = None,
    cache: Path | None = None,
    coverage: Coverage | None = None,
    progress: Callable[[int, int], object] = lambda done, total: None,
) -> list[Problem]:
    """All that is wrong, or an empty list. The manual may link to those of `others`."""
    try:
        vet(game)
    except FAULTS as fault:
        return [Problem(str(fault))]
    others = discover().games.values() if others is None else others
    coverage = coverage or Coverage()
    coverage.offered |= {action for action in own_actions(game) if isinstance(action, str)}
    thinking, steps = min(games, THINKING_GAMES), count(1)

    def step() -> None:
        progress(next(steps), games + thinking + 1)

    with redirect_stdout(io.StringIO()):
        problems = [
            *declared.misspellings(game),
            *declared.key_problems(game),
            *declared.manual_problems(game, others, cache),
        ]
        if unplayable := list(declared.action_problems(game)):
            return problems + unplayable
        player = _RandomPlayer(game, coverage, step)
        # Thinking rests on the rules, so a fault in them would be blamed on it.
        found = player.problems(games, player.check_rules)
        found = found or player.problems(thinking, player.check_thinking)
        found = _shortest_of_each_kind(found) or list(window_problems(game))
        step()
        return problems + found


def _shortest_of_each_kind(problems: list[Problem]) -> list[Problem]:
    """One fault in the rules tends to show in every game."""
    kinds: dict[str, Problem] = {}
    for problem in sorted(problems, key=lambda problem: len(problem.moves)):
        kinds.setdefault(re.sub(r"'[^']*'|\d+|\n.*", "", problem.what), problem)
    return list(kinds.values())[:5]


def _random_values(options: Sequence[Option], chance: Chance) -> Options:
    return {option.name: option.sample(chance) for option in options}


class _RandomPlayer:
    """Plays one game after another, and carries the record from each to the next."""

    def __init__(self, game: Game[Any], coverage: Coverage, step: Callable[[], None]) -> None:
        self._game, self._coverage, self._step = game, coverage, step
        self._record = game.first_record

    def problems(self, games: int, play: Callable[[Match, Chance], None]) -> list[Problem]:
        game, found = self._game, []
        fixed: list[Options] = [{}, *(preset.options for preset in declared.presets_of(game))]
        for seed in range(1, games + 1):
            # Odd seeds play the defaults and the presets; even ones, options picked by chance.
            chance, record, match = Chance(seed, "check"), self._record, None
            options = (
                fixed[seed // 2 % len(fixed)] if seed % 2 else _random_values(game.options, chance)
            )
            try:
                rule_checks.check_start(game, resolve(game.options, options), seed, record)
                play(match := Match(game, options, seed, record=record), chance)
            except FAULTS as fault:
                what = (
                    str(fault) if isinstance(fault, Flaw) else f"the game failed: {describe(fault)}"
                )
                if record != game.first_record:
                    what += f"\n  The record was {record!r:.300}"
                found.append(
                    Problem(what, seed, options, match.history[: match.played] if match else [])
                )
            self._step()
        return found

    def check_rules(self, match: Match, chance: Chance) -> None:
        game, coverage = self._game, self._coverage
        coverage.played.add(match.seed)
        sizes = view_checks.sizes_to_draw(game, match.options, chance)
        two_sizes = [sizes[0], sizes[match.seed % len(sizes)]]
        while True:
            guard = Guard(match.state)
            coverage.legal.update(legal := rule_checks.check_moves(match, guard))
            tried = chance.shuffled(legal)[:MOVES_TRIED]
            for move in tried:
                rule_checks.check_play(match, guard, move, twice=move == tried[0])
            if match.played and self._record is not None:
                self._record = rule_checks.check_record(game, guard, self._record)
            last = match.over or match.played == LONGEST_GAME
            # A long game's positions are much alike, so fewer of its later ones are looked at.
            if last or match.played < 2 or chance.random() < min(0.1, 2 / match.played):
                if tried:
                    rule_checks.check_typing(match, guard, tried[0], chance)
                rule_checks.check_saving(game, match.state)
                if last:
                    rule_checks.check_resuming(match)
                # Drawing is slow, so only the first game's two ends get every size.
                every = match.seed == 1 and (last or not match.played)
                self._check_view(match, guard, sizes if every else two_sizes, chance)
            if match.over:
                coverage.finished.add(match.seed)
            if last:
                return
            match.play(tried[0])

    def _check_view(self, match: Match, guard: Guard, sizes: list[Size], chance: Chance) -> None:
        game, declared = self._game, self._game.preference_options
        preferences = resolve(declared, _random_values(declared, chance))
        view = guard.purely("`first_cursor`", view_checks.view_of, match, preferences, self._record)
        offered = view_checks.check_drawing(match, guard, view, sizes, chance)
        view_checks.check_words_and_menus(game, guard, view)
        self._coverage.offered |= offered
        unlisted = self._coverage.offered - self._coverage.legal
        self._coverage.legal.update(filter(match.accepts, unlisted))

    def check_thinking(self, match: Match, chance: Chance) -> None:
        while not match.over and match.played < LONGEST_GAME:
            if match.played in THINKING_MOVES:
                rule_checks.check_thinking(match, twice=not match.played)
            match.play(chance.pick(match.moves()))
        if match.played:
            match.go_to(match.played - 1)
            rule_checks.check_thinking(match, twice=False)
            if match.seed <= JUDGED_GAMES:  # And only near the end, where judging is quick.
                rule_checks.check_judging(match)
