"""The computer player: what each level may do, and which kind of thinking a position calls for."""

from collections.abc import Callable
from typing import NamedTuple

from retrogames import Chance
from retrogames_deadend import solitaire
from retrogames_deadend.board import Board
from retrogames_deadend.budget import Budget, Cancelled
from retrogames_deadend.search import Search
from retrogames_deadend.streets import spaces
from retrogames_deadend.traps import Traps

TO_THE_END = 288
CRAMPED = 35


class Skill(NamedTuple):
    sight: int  # The moves over which room is judged.
    least: int  # The positions that a search may look at on an open board,
    most: int  # and on a cramped one.
    depth: int  # In a duel, the search stops here even with work to spare.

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
    8: Skill(5, 2_000, 14_000, TO_THE_END),
    9: Skill(5, 3_000, 40_000, TO_THE_END),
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
    skill, named = SKILLS[level], board.streets.space_named
    moves = chance.shuffled(spaces(board.choices(board.seat)))
    rivals = [
        named[path[-1]]
        for seat, path in enumerate(board.paths)
        if path and seat != board.seat and seat not in board.out
    ]
    search = Search(board.streets, rivals, board.taken, skill.sight, budget)
    depth = TO_THE_END
    if not board.paths[board.seat]:
        moves = search.at_a_glance(moves[: 3 * level])[: level + 1]
        if not rivals:
            return moves[0]
    else:
        moves = search.at_a_glance(moves)
        if len(board.paths) - len(board.out) == 2:
            moves, depth = _sound_moves(board, moves, rivals[0], level, budget), skill.depth
    budget.allow(skill.work(search.room_after(moves[0]), len(rivals)))
    return search.best(moves, depth, chance)


def _sound_moves(
    board: Board, moves: list[int], rival: int, level: int, budget: Budget
) -> list[int]:
    """The quickest win within `level` placements, or else the moves that put off a loss longest."""
    traps, taken = Traps(board.streets, budget), board.taken
    arrow = board.streets.space_named[board.paths[board.seat][-1]]
    for placements in range(1, level + 1):
        turns = (placements + 1) // 2
        if len(moves) == 1:
            break
        if placements % 2 == 0:
            safe = [m for m in moves if traps.trap(rival, m, taken | 1 << m, turns) is None]
            if not safe:
                break
            moves = safe
        elif (win := traps.trap(arrow, rival, taken, turns)) is not None:
            return [win]
    return moves
