"""What the game says: names, what has happened, and why a move is refused."""

from collections.abc import Iterable

from retrogames import COMPUTER
from retrogames_deadend import lesson
from retrogames_deadend.arcade import BONUS_EVERY, STAGES
from retrogames_deadend.board import Board
from retrogames_deadend.state import State
from retrogames_deadend.streets import AVENUES, REVERSE, STEPS

ROBOTS = ("Bot Al", "Bot Bea", "Bot Cal", "Bot Dot", "Bot Eve", "Bot Fay")
COMPASS = {"n": "north", "e": "east", "s": "south", "w": "west"}


def names(state: State) -> list[str]:
    """A different one for each seat."""
    found = list(state.players)
    for seat, name in enumerate(state.players):
        if state.players.count(name) > 1:
            found[seat] = ROBOTS[seat] if name == COMPUTER else f"{name} {seat + 1}"
    return found


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}s" if number > 1 else f"{number or 'no'} {noun}"


def listed(items: Iterable[str]) -> str:
    *others, last = items
    return f"{', '.join(others)} and {last}" if others else last


def ways_out(board: Board, seat: int) -> str:
    return f"{counted(board.choices(seat).bit_count(), 'way')} out"


def corner_ahead(name: str) -> str:
    """The intersection that an arrow points to."""
    dx, dy = STEPS[name[2]]
    return f"{AVENUES[AVENUES.index(name[0]) + dx]}{int(name[1]) + dy}"


def last_move(state: State) -> str:
    if (seat := state.last_mover) is None:
        return ""
    path = state.board.paths[seat]
    return f"{names(state)[seat]} {'drove to' if len(path) > 1 else 'started at'} {path[-1]}."


def shut_in(state: State, seat: int) -> str:
    board = state.board
    causes = board.lanes(board.barriers(seat))
    if len(causes) < 3:  # Left, right and straight on.
        causes.append("the edge")
    return f"{names(state)[seat]} at {board.paths[seat][-1]} is shut in by {listed(causes)}."


def outcome(state: State) -> str:
    """Of a finished board."""
    board = state.board
    if state.mode == "arcade":
        if state.over:
            verdict = "Champion!" if state.lives else "Game over."
            return f"{verdict} You won {state.stages_won} of the {len(STAGES)} levels."
        if board.winner != 0:
            return f"You lose a life; {state.lives} left."
        bonus = " Bonus life!" if state.stage % BONUS_EVERY == 0 else ""
        return f"You win level {state.stage}.{bonus}"
    if len(state.players) == 1:
        filled = f"{board.filled} of {len(board.streets.names)} lanes filled."
        return f"Perfect! {filled}" if board.full else filled
    return "Solved!" if state.puzzle and state.over else f"{names(state)[board.seat]} wins!"


def instruction(state: State) -> str:
    """The status line."""
    board = state.board
    if state.over:
        then = {
            "puzzle": "Press Enter for the next puzzle.",
            "lesson": "Press Enter for a real game.",
        }
        return then.get(state.mode, "The game is over. V reviews it, and F2 starts another.")
    if state.interlude:
        return "Press Enter to try again." if state.refuted else "Press Enter to go on."
    if state.players[board.seat] == COMPUTER:
        return f"{names(state)[board.seat]} is choosing a way."
    if state.mode == "lesson":
        return lesson.step_on(board).task
    if not board.paths[board.seat]:
        return "Choose any open lane: arrow keys and Enter, or click."
    return "Choose a lit lane: arrow keys or Tab, then Enter; or click."


def refusal(state: State, move: str) -> str:
    board, town = state.board, state.board.streets
    if state.over:
        return "The game is over."
    if state.interlude:
        return f"The only move now is {state.interlude}."
    if move not in town.space_named:
        return "There is no such lane. A lane is an intersection and a direction, such as b2e."
    if board.owner(move) is not None:
        return f"{move} is filled by {_whose(state, move)} arrow."
    if move in board.moves():
        step = lesson.step_on(board)
        if lesson.marked_move(board):
            return f"{move} is legal, but this step of the lesson is {step.move}."
        return f"{move} leaves the computer a way out. Try another."
    if not board.paths[board.seat]:
        start = next(path[0] for path in board.paths if path and corner_ahead(path[0]) == move[:2])
        return f"You cannot start at {move[:2]}: {_whose(state, start)} first arrow points there."
    arrow = board.paths[board.seat][-1]
    way, road = arrow[2], town.reach(town.space_named[arrow], 0)
    if road & town.mask_named[move]:
        (barrier,) = board.lanes(board.barriers(board.seat))
        return f"{_whose(state, barrier)} arrow at {barrier} bars the road to {move}."
    if move[2] == REVERSE[way] and move[:2] in [lane[:2] for lane in board.lanes(road)]:
        return f"{move} would be a U-turn."
    along = f"street {arrow[1]}" if way in "ew" else f"avenue {arrow[0]}"
    return f"{move} is not on your road: you are heading {COMPASS[way]} on {along}."


def _whose(state: State, arrow: str) -> str:
    return f"{names(state)[state.board.owner(arrow) or 0]}'s"


def hint_in_words(state: State, move: str) -> str:
    if state.interlude:
        return ""
    after, seat = state.board.place(move), state.board.seat
    rivals = [rival for rival in state.board.rivals() if after.paths[rival]]
    left = [f"you {ways_out(after, seat)}"] if not after.over else []
    if rivals:
        rival = min(rivals, key=lambda rival: after.choices(rival).bit_count())
        left.append(f"{names(state)[rival]} {ways_out(after, rival)}")
    return f"It leaves {listed(left)}." if left else ""
