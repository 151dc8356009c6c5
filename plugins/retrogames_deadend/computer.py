"""The computer player: which kind of thinking a position calls for."""

from collections.abc import Callable

from retrogames import Chance
from retrogames_deadend import solitaire
from retrogames_deadend.board import Board
from retrogames_deadend.effort import Cancelled, Effort


def choose(board: Board, level: int, chance: Chance, cancelled: Callable[[], bool]) -> str:
    effort = Effort(cancelled)
    try:
        if len(board.paths) == 1:
            return solitaire.hint(board, chance, effort)
    except Cancelled:
        return board.moves()[0]

    def room(move: str) -> int:
        after = board.place(move)
        counts = [after.choices(seat).bit_count() for seat in range(len(board.paths))]
        return 2 * counts[board.seat] - sum(counts)

    return max(chance.shuffled(board.moves()), key=room)
