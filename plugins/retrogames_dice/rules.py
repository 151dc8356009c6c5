"""The rules of Dice."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache

from retrogames import Chance, Game, Options, Status

ALL_NUMBERS = frozenset(range(1, 10))
ROLL = "roll"
FIRST_ROLLS = 4
MOST_ROLLS = 9
DOUBLE_BONUS = 2
TRIAL_SCORE = 120


@cache
def takings(numbers: frozenset[int], total: int) -> dict[int, frozenset[int]]:
    """For each button that can be pressed, what it removes: itself, or itself and its partner."""
    pairs = {button: frozenset({button, total - button}) - {0} for button in sorted(numbers)}
    return {
        button: taken for button, taken in pairs.items() if taken <= numbers and sum(taken) == total
    }


def rolls_after(rolls: int, double: bool) -> int:
    return min(MOST_ROLLS, rolls + DOUBLE_BONUS) if double else rolls


@dataclass(frozen=True)
class State:
    numbers: frozenset[int]
    dice: tuple[int, int]
    rolls: int
    score: int
    board: int = 1
    trial: bool = False

    @property
    def total(self) -> int:
        return sum(self.dice)

    @property
    def double(self) -> bool:
        return self.dice[0] == self.dice[1]

    @property
    def takings(self) -> dict[int, frozenset[int]]:
        return takings(self.numbers, self.total)

    @property
    def trial_ended(self) -> bool:
        return self.trial and self.score >= TRIAL_SCORE

    @property
    def over(self) -> bool:
        return self.trial_ended or not (self.rolls or self.takings)

    def thrown(self, chance: Chance) -> State:
        first, second = chance.roll(), chance.roll()
        return replace(self, dice=(first, second), rolls=rolls_after(self.rolls, first == second))


def rolls_won(before: State, move: str, after: State) -> int:
    """By the throw that followed a move."""
    if after.board > before.board:
        return after.rolls - FIRST_ROLLS
    return after.rolls - (before.rolls - 1 if move == ROLL else before.rolls)


def listed(items: Iterable[str], joint: str) -> str:
    *others, last = items
    return f"{', '.join(others)} {joint} {last}" if others else last


def advice(state: State, joiner: str = "+") -> str:
    if state.trial_ended:
        return f"The game is over: the trial stops at {TRIAL_SCORE}."
    if state.over:
        return "The game is over."
    if state.numbers == {1}:
        return "The board is stuck: no total takes a lone 1."
    ways = sorted(
        {tuple(sorted(taken)) for taken in state.takings.values()}, key=lambda way: (len(way), way)
    )
    if not ways:
        return f"Total {state.total} takes nothing: roll again."
    choices = listed((joiner.join(map(str, way)) for way in ways), "or")
    return f"Total {state.total}: take {choices}."


class Rules(Game[State]):
    def start(self, options: Options, chance: Chance) -> State:
        return State(ALL_NUMBERS, (1, 1), FIRST_ROLLS, 0, trial=options["trial"]).thrown(chance)

    def moves(self, state: State) -> list[str]:
        if state.over:
            return []
        buttons = [*map(str, state.takings)]
        return [*buttons, ROLL] if state.rolls else buttons

    def play(self, state: State, move: str, chance: Chance) -> State:
        if move == ROLL:
            return replace(state, rolls=state.rolls - 1).thrown(chance)
        left = state.numbers - state.takings[int(move)]
        state = replace(state, numbers=left, score=state.score + state.rolls)
        if not left:
            state = replace(state, numbers=ALL_NUMBERS, rolls=FIRST_ROLLS, board=state.board + 1)
        return state.thrown(chance)

    def refusal(self, state: State, move: str) -> str:
        if state.over:
            return "The game is over. Choose New to play again, or Exit."
        if move == ROLL:
            return "There are no rolls left, but this total can still take something."
        if move not in map(str, ALL_NUMBERS):
            return ""
        arithmetic = f"Check your arithmetic: {state.dice[0]} + {state.dice[1]} = {state.total}"
        if int(move) not in state.numbers:
            return f"{arithmetic}, and the {move} has already gone."
        return f"{arithmetic}, and the {move} does not make that, alone or with one other button."

    def status(self, state: State) -> Status:
        return Status(
            over=state.over,
            winner=0 if state.board > 1 else None,  # Clearing a board is a win in the statistics.
            score=state.score,
            message=advice(state),
            mode="Trial" if state.trial else "",
        )

    def verify(self, state: State) -> None:
        if not state.numbers or not state.numbers <= ALL_NUMBERS:
            raise ValueError("the numbers showing must be some of 1 to 9")
        if not all(1 <= die <= 6 for die in state.dice):
            raise ValueError("a die shows 1 to 6")
        if not 0 <= state.rolls <= MOST_ROLLS or state.score < 0 or state.board < 1:
            raise ValueError("the rolls, the score or the board is out of range")
