"""What the shell says about a game: the status line, and the corner of the menu bar."""

from collections.abc import Mapping

from retrogames.contract.actions import Do
from retrogames.match.match import number_of_the_day
from retrogames.midend.board import Board
from retrogames.midend.clocks import DEMO_PACES
from retrogames.midend.words import status_in_words
from retrogames.widgets.commands import Command, spell

LONG_ANIMATION = 1.0


def status_text(board: Board, notice: str, commands: Mapping[Do, Command]) -> str:
    match = board.match

    def keys(**names: Do) -> str:
        found = ((name, commands[do].keys) for name, do in names.items() if do in commands)
        return "  ".join(f"{spell(keys[0])} {name}" for name, keys in found if keys)

    if match.demo:
        controls = keys(Pause=Do.PAUSE, Step=Do.STEP, Faster=Do.FASTER, Slower=Do.SLOWER)
        return f"Demo: {controls}  {keys(Stop=Do.DEMO)}"
    if board.view.progress < 1 and board.clocks.animation >= LONG_ANIMATION:
        return notice or "Any key skips this."
    if board.handing_over:
        return "The board is hidden while you change places."
    if board.clocks.paused and not match.over:
        return "Paused: a key of the game goes on."
    if match.over and not (notice or match.status.message):
        return f"{status_in_words(match)}  {keys(New=Do.NEW)}"
    return notice or status_in_words(match)


def corner_parts(board: Board, best: str, today: str) -> list[str]:
    """The most needed first."""
    clocks, match, parts = board.clocks, board.match, []
    if (left := clocks.seconds_left) is not None:
        parts.append(f"Time {left // 60}:{left % 60:02}")
    if clocks.paused:
        parts.append("Paused")
    if match.demo:
        parts.append(f"Speed {clocks.speed + 1}/{len(DEMO_PACES)}")
    elif board.thinking:
        parts.append("Thinking")
    if best:
        parts.append(f"Best {best}")
    name = "Today's Game" if match.seed == number_of_the_day(today) else "Game"
    return [*parts, f"{name} #{match.seed}"]
