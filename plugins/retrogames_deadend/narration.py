"""Longer passages: a lesson's or a puzzle's text, and the game for play by plain lines."""

from retrogames_deadend import lesson, words
from retrogames_deadend.arcade import STAGES
from retrogames_deadend.modes import NEXT, RETRY
from retrogames_deadend.state import State

MOST_LISTED = 12  # More ways out than this are too many to hear at every turn.


def practice_text(state: State) -> tuple[str, str]:
    """A heading and a paragraph."""
    board = state.board
    if puzzle := state.puzzle:
        heading = f"Puzzle {puzzle.number}, grade {puzzle.grade}"
        if state.refuted:
            from retrogames_deadend.puzzle_mode import refutation  # It loads the solver.

            return heading, refutation(board)
        if board.over:
            return heading, f"You have solved {words.counted(puzzle.number, 'puzzle')}."
        if board.seat:
            return heading, ""
        within = words.counted(puzzle.moves_left, "move")
        return heading, f"Win in {within}: leave the computer with no way out."
    if board.over:
        return "You win!", lesson.ENDING
    step = lesson.step_on(board)
    return f"{lesson.STEPS.index(step) + 1} of {len(lesson.STEPS)}: {step.title}", step.text


def turn_in_words(state: State) -> str:
    board = state.board
    said = [words.last_move(state)]
    if not board.full:
        said += [words.shut_in(state, seat) for seat in state.just_out]
    if board.over and not state.practice:
        said.append(words.outcome(state))
    if not board.filled:
        said.append(_town(state))
    to_choose = board.seat in state.people and not board.over and not state.refuted
    if state.practice and (to_choose or board.over or state.refuted):
        said.append(_practice_in_words(state))
    if state.interlude:
        said.append(f"Type {RETRY} to try again." if state.refuted else f"Type {NEXT} to go on.")
    elif to_choose and (board.filled or not state.practice):
        said.append(_choice(state))
    return " ".join(filter(None, said))


def _practice_in_words(state: State) -> str:
    heading, text = practice_text(state)
    board = state.board
    if state.puzzle:
        if state.over:
            return f"{text} Type new for the next."
        return text if state.refuted else f"{heading}. {text} {_position(state, 1)}"
    if board.over:
        return f"{heading} {text}"
    return f"{heading}. {text} Type {lesson.marked_move(board) or 'the name of that lane'}."


def _town(state: State) -> str:
    board = state.board
    stage = f"Level {state.stage} of {len(STAGES)}. Lives: {state.lives}. " if state.stage else ""
    last = board.streets.names[-1]
    return (
        f"{stage}Avenues a to {last[0]} run from west to east, "
        f"and streets 1 to {last[1]} from north to south."
    )


def _choice(state: State) -> str:
    board = state.board
    name = words.names(state)[board.seat]
    if not board.paths[board.seat]:
        example = board.moves()[0]
        how = f"type an intersection and a direction, such as {example}"
        return f"{name}, place your first arrow: {how}."
    you = "You" if len(state.people) == 1 else f"{name}, you"
    moves = board.moves()
    choices = f" Choose from {', '.join(moves)}." if len(moves) <= MOST_LISTED else ""
    return f"{you} are {_whereabouts(state, board.seat)}.{choices}"


def _whereabouts(state: State, seat: int) -> str:
    arrow = state.board.paths[seat][-1]
    heading = words.COMPASS[arrow[2]]
    return f"at {arrow[:2]} heading {heading}, with {words.ways_out(state.board, seat)}"


def _position(state: State, seat: int) -> str:
    board, name = state.board, words.names(state)[seat]
    if not board.paths[seat]:
        return f"{name} has not started."
    if seat in board.out:
        return words.shut_in(state, seat)
    return f"{name} is {_whereabouts(state, seat)}."


def board_in_words(state: State) -> str:
    board = state.board
    lines = [_town(state), f"{board.filled} of {len(board.streets.names)} lanes are filled."]
    for seat, path in enumerate(board.paths):
        arrows = f" Arrows: {', '.join(path)}." if path else ""
        ways = board.lanes(board.choices(seat)) if path and seat not in board.out else []
        choices = f" Ways out: {', '.join(ways)}." if ways else ""
        lines.append(f"{_position(state, seat)}{choices}{arrows}")
    return "\n".join(lines)
