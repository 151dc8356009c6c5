"""The lesson: one short game, in which each of the learner's moves shows a rule."""

from typing import NamedTuple

from retrogames_deadend.board import Board

SIZE = 3


class Step(NamedTuple):
    title: str
    text: str
    task: str  # Short enough for the status line.
    move: str
    answer: str = ""  # The computer's.


STEPS = (
    Step(
        "Place an arrow",
        "Each side of a block has two lanes, one each way. Your first arrow can go in any that is "
        "not crossed out.",
        "Take a3e, the green lane: press Enter, or click it.",
        "a3e",
        "c3n",
    ),
    Step(
        "Turn",
        "Your arrow points at b3. There you can go left, right or straight on. The lit lanes are "
        "your ways out.",
        "Turn into b3n: press Up and then Enter, or click it.",
        "b3n",
        "c1e",
    ),
    Step(
        "Drive on",
        "You can drive past any number of crossings before you stop. The lanes that you drive over "
        "stay open.",
        "Drive on to b1e: choose it with the arrow keys, then Enter.",
        "b1e",
        "d1s",
    ),
    Step(
        "Meet a barrier",
        "The computer's arrow at c1e is in your lane, so you cannot drive over it. Your own arrows "
        "bar you too. You can still turn in front of it.",
        "Turn off into c1s.",
        "c1s",
        "d4w",
    ),
    Step(
        "Pass an oncoming arrow",
        "The computer's arrow at c3n is in the oncoming lane, so it does not bar you.",
        "Drive past it, and turn into c3w.",
        "c3w",
        "a4n",
    ),
    Step(
        "Shut a rival in",
        "A player with no way out is at a DEAD END, and loses. The computer points at a3. One "
        "arrow there would bar its whole road.",
        "Find that lane and take it. W shows the computer's ways out.",
        "a3n",
    ),
)
ENDING = "That is the whole game: keep your own ways out open, and close your rival's."


def step_on(board: Board) -> Step:
    """The step that an unfinished board has reached. It includes the computer's answer."""
    return STEPS[len(board.paths[1])]


def next_move(board: Board) -> str:
    step = step_on(board)
    return step.answer if board.seat else step.move


def marked_move(board: Board) -> str | None:
    """The lane to point out. The learner finds the last one alone."""
    return None if board.over or board.seat or step_on(board) == STEPS[-1] else next_move(board)


def follows_the_script(board: Board) -> bool:
    scripts = tuple(step.move for step in STEPS), tuple(step.answer for step in STEPS)
    ahead = len(board.paths[0]) - len(board.paths[1])
    return (board.size, ahead) == (SIZE, 1 if board.over else board.seat) and all(
        path == script[: len(path)] for path, script in zip(board.paths, scripts, strict=True)
    )
