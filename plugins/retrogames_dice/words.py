"""Dice in sentences, for hints and for play by ear."""

from collections.abc import Iterable, Mapping

from retrogames import View
from retrogames_dice.rules import ROLL, State, advice, listed, rolls_won


def _listed(numbers: Iterable[int]) -> str:
    return listed(map(str, sorted(numbers)), "and")


def _counted(number: int, thing: str) -> str:
    return f"1 {thing}" if number == 1 else f"{number} {thing}s"


def move(state: State, move: str) -> str:
    if move == ROLL:
        return move
    taken = {str(button): numbers for button, numbers in state.takings.items()}.get(move)
    return f"take {_listed(taken) if taken else move}"


def hint(state: State, best: str, worth: Mapping[str, float]) -> str:
    others = [value for other, value in worth.items() if move(state, other) != move(state, best)]
    if not others:
        return "It is the only move."
    return f"On average it gains {worth[best] - max(others):.2f} on the next best."


def board(state: State) -> str:
    return (
        f"Board {state.board} shows {_listed(state.numbers)}. "
        f"The dice are {state.dice[0]} and {state.dice[1]}. "
        f"Your score is {state.score}, with {_counted(state.rolls, 'roll')} left."
    )


def turn(state: State, view: View) -> str:
    before, said = view.before, []
    if before is None or view.last_move is None:
        said.append(board(state))
    else:
        if view.last_move != ROLL:
            taken = _listed(before.takings[int(view.last_move)])
            said.append(
                f"You took {taken} for {_counted(before.rolls, 'point')}: score {state.score}."
            )
        if state.board > before.board:
            said.append("The board is cleared, and all nine numbers are back.")
        if not state.double:
            said.append(f"You threw {state.dice[0]} and {state.dice[1]}.")
        else:
            won = _counted(rolls_won(before, view.last_move, state), "more roll")
            said.append(f"You threw a double {state.dice[0]}, for {won}.")
        said.append(f"You have {_counted(state.rolls, 'roll')} left.")
    return " ".join([*said, advice(state, joiner=" and ")])
