"""The computer player: what each level may do, and which kind of thinking a position calls for."""

from collections.abc import Callable
from typing import NamedTuple

from retrogames import Chance
from retrogames_deadend import solitaire
from retrogames_deadend.board import Board
from retrogames_deadend.budget import Budget, Cancelled
from retrogames_deadend.duel import Duel, duel_on, is_duel, rival_arrows
from retrogames_deadend.search import Search
from retrogames_deadend.streets import spaces

TO_THE_END = 288
CRAMPED = 35


class Skill(NamedTuple):
    sight: int  # The moves over which room is judged.
    least: int  # The positions that a search may look at on an open board,
    most: int  # and on a cramped one.
    depth: int  # In a duel, the search stops here even with work to spare.
    duel: float = 0  # If given, the solver plays the duels, with this many times the work.

    def work(self, room: float, rivals: int) -> float:
        """Work goes where games are decided: to cramped boards, and to the last few drivers."""
        return max(self.least, self.most * CRAMPED**2 / max(CRAMPED**2, room * room) / rivals)


SKILLS = {
    1: Skill(1, 10, 10, 1),
    2: Skill(2, 40, 40, 2),
    3: Skill(2, 100, 100, 3),
    4: Skill(3, 200, 300, 4),
    5: Skill(4, 400, 800, 5),
    6: Skill(5, 700, 2_000, 7),
    7: Skill(5, 1_200, 5_000, TO_THE_END),
    8: Skill(5, 2_000, 14_000, TO_THE_END, duel=1.5),
    9: Skill(5, 3_000, 40_000, TO_THE_END, duel=2.5),
}


def choose(board: Board, level: int, chance: Chance, cancelled: Callable[[], bool]) -> str:
    budget = Budget(cancelled)
    try:
        if len(board.paths) == 1:
            return solitaire.hint(board, chance, budget)
        return board.streets.names[_contest(board, level, chance, budget)]
    except Cancelled:
        return board.moves()[0]


def _contest(board: Board, level: int, chance: Chance, budget: Budget) -> int:
    skill, rivals = SKILLS[level], rival_arrows(board)
    moves = chance.shuffled(spaces(board.choices(board.seat)))
    search = Search(board.streets, rivals, board.taken, skill.sight, budget)
    if board.paths[board.seat]:
        moves = search.at_a_glance(moves)
    else:
        moves = search.at_a_glance(moves[: 3 * level])[: level + 1]
    duel = duel_on(board, budget) if is_duel(board) else None
    if duel:
        moves = _sound_moves(duel, moves, level)
    if len(moves) == 1 or not rivals:
        return moves[0]
    work = skill.work(search.room_after(moves[0]), len(rivals))
    if duel and skill.duel:
        budget.allow(work * skill.duel - budget.spent)
        return duel.opinion(moves).move
    budget.allow(work)
    return search.best(moves, skill.depth if duel else TO_THE_END, chance)


def _sound_moves(duel: Duel, moves: list[int], level: int) -> list[int]:
    """The quickest win within `level` placements, or else the moves that put off a loss longest."""
    for placements in range(1, level + 1):
        turns = (placements + 1) // 2
        if len(moves) == 1:
            break
        if placements % 2 == 0:
            safe = [move for move in moves if duel.after(move).trap(turns) is None]
            if not safe:
                break
            moves = safe
        elif (win := duel.trap(turns)) is not None:
            return [win]
    return moves
