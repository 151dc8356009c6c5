"""The next safe square, and why. Only the open numbers count: a flag may be wrong."""

from functools import lru_cache
from typing import NamedTuple

from retrogames import NoHint
from retrogames_minesweeper.field import Field
from retrogames_minesweeper.rules import FLAG, NUMBERS, State
from retrogames_minesweeper.solver import COUNTER, Clue, Step, bits, members, neighbours, steps
from retrogames_minesweeper.words import listed


class Hint(NamedTuple):
    move: str
    why: str
    clues: frozenset[int] = frozenset()  # The numbers that prove it,
    mines: frozenset[int] = frozenset()  # and the mines that they rely on.


def hint(state: State) -> Hint:
    return _hint(state.field, state.seen, state.last)


def proof_of(state: State) -> tuple[frozenset[int], frozenset[int]]:
    """The hint's clues and mines, if there is a hint."""
    try:
        return hint(state)[2:]
    except NoHint:
        return frozenset(), frozenset()


@lru_cache(maxsize=1)  # The move, its words and each frame that shows it all ask.
def _hint(field: Field, seen: str, last: int) -> Hint:
    def opening(square: int) -> str:
        return f"clear {field.name(square)}" if seen[square] == FLAG else field.name(square)

    def distance(square: int) -> int:
        width = field.width
        return abs(square % width - last % width) + abs(square // width - last // width)

    numbers = {square: int(sign) for square, sign in enumerate(seen) if sign in NUMBERS}
    if not numbers:
        middle = field.height // 2 * field.width + field.width // 2
        return Hint(opening(middle), "The first square is always safe.")
    around, flags = neighbours(field), bits(s for s in field.squares if seen[s] == FLAG)
    undecided, mines = bits(field.squares) ^ bits(numbers), 0
    proofs: dict[int, Step] = {}
    while True:
        clues = [
            Clue(square, near, number - (around[square] & mines).bit_count())
            for square, number in numbers.items()
            if (near := around[square] & undecided)
        ]
        found = steps(clues, Clue(COUNTER, undecided, field.mines - mines.bit_count()))
        if not found:
            raise NoHint("Hint can prove no square safe. You may have to guess.")
        if safe := [(square, step) for step in found for square in members(step.safe)]:
            break
        for step in found:
            proofs = dict.fromkeys(members(step.mines), step) | proofs
            mines, undecided = mines | step.mines, undecided & ~step.mines
    square, step = min(safe, key=lambda each: distance(each[0]))
    shown = [clue for clue in step.clues if clue != COUNTER]
    used = step.mines | bits({mine for clue in shown for mine in members(around[clue] & mines)})
    why = _why(field, seen, step, clues, used)
    # Flags show which mines the player has found; the others' own proofs are shown too.
    for mine in members(used & mines & ~flags):
        shown += [clue for clue in proofs[mine].clues if clue != COUNTER]
    return Hint(opening(square), why, frozenset(shown), frozenset(members(used)))


def _why(field: Field, seen: str, step: Step, clues: list[Clue], mines: int) -> str:
    """Short enough for the status line of the smallest window, in all but rare cases."""
    square, prover = step.clues[0], step.clues[-1]
    if prover == COUNTER:
        return f"The numbers account for all {field.mines} mines."
    number = f"The {seen[prover]} at {field.name(prover)}"
    if square == COUNTER:
        return f"{number} needs all the mines left."
    if square != prover:
        (clue,) = (each for each in clues if each.square == square)
        names = [field.name(each) for each in members(clue.undecided & ~step.safe)]
        if clue.mines == 1:
            return f"{number} puts {field.name(square)}'s last mine at {listed(names, 'or')}."
        return f"{number} puts {field.name(square)}'s last {clue.mines} among {listed(names)}."
    if not (names := [field.name(mine) for mine in members(mines)]):
        return f"No mine touches {field.name(square)}."
    return f"{number} has its mine{'s' if names[1:] else ''} at {listed(names)}."
