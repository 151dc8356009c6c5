"""Laying mines so that the board needs no guess: solve it, and move a mine wherever that sticks."""

from retrogames import Chance
from retrogames_minesweeper.field import Field
from retrogames_minesweeper.solver import COUNTER, Clue, bits, members, neighbours, steps

MOST_WORK = 100_000  # In clues looked at. Counting, not timing, gives every machine the same board.


def lay_mines(field: Field, first: int, chance: Chance, *, guessing: bool) -> tuple[set[int], bool]:
    """The mines, and whether the search gave up. None is on or beside the first square."""
    clear = {first, *field.around[first]}
    allowed = [square for square in field.squares if square not in clear]
    at_random = chance.shuffled(allowed)[: field.mines]
    if guessing:
        return set(at_random), False
    layout = _Layout(field, bits(at_random), bits(allowed), chance)
    while layout.work < MOST_WORK:
        if layout.solve_from(first):
            return set(members(layout.mines)), False
    return set(at_random), True


class _Layout:
    def __init__(self, field: Field, mines: int, allowed: int, chance: Chance) -> None:
        self.mines, self.work = mines, 0
        self._field, self._allowed, self._chance = field, allowed, chance
        self._around = neighbours(field)

    def solve_from(self, first: int) -> bool:
        """True if the board came out with no mine moved, since a move may spoil earlier proofs."""
        around, untouched = self._around, True
        undecided = bits(self._field.squares) ^ 1 << first
        numbers = [first]
        while undecided and self.work < MOST_WORK:
            mines = self.mines & undecided
            clues = [
                Clue(square, near, (near & mines).bit_count())
                for square in numbers
                if (near := around[square] & undecided)
            ]
            self.work += len(clues) + 10
            found = steps(clues, Clue(COUNTER, undecided, mines.bit_count()))
            decided = 0
            for step in found:
                decided |= step.safe | step.mines
            numbers = [clue.square for clue in clues] + list(members(decided & ~mines))
            undecided &= ~decided
            if not found:
                untouched = False
                self.work += 4 * len(clues)
                if not self._move_mines(clues, undecided):
                    break
        return untouched and not undecided

    def _move_mines(self, clues: list[Clue], undecided: int) -> bool:
        """Make a clue all safe or all mines. False if that changed what was decided already."""
        if not clues:  # Mines wall off the rest: breach the wall.
            inside = self._pick(undecided)
            while not (wall := self._around[inside] & ~undecided):
                inside = self._pick(undecided)
            self.mines ^= 1 << self._pick(wall) | 1 << self._pick(self._allowed & ~self.mines)
            return False
        clue = self._chance.pick(clues)
        fill = 2 * clue.mines > clue.undecided.bit_count()
        wrong = ~self.mines if fill else self.mines
        partners = self._allowed & ~wrong & ~clue.undecided
        in_place = True
        for square in members(clue.undecided & wrong):
            if not partners:
                break
            in_place &= bool(partners & undecided)
            partner = self._pick(partners & undecided or partners)
            self.mines ^= 1 << square | 1 << partner
            partners ^= 1 << partner
        return in_place

    def _pick(self, squares: int) -> int:
        self.work += squares.bit_count() // 4
        return self._chance.pick(list(members(squares)))
