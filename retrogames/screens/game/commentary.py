"""What the shell says about a game: the status line, and the corner of the menu bar."""

from collections.abc import Mapping

from retrogames.contract.actions import Do
from retrogames.match.referee import DEMO_PACES, Referee
from retrogames.widgets.commands import Command, spell


def status_text(referee: Referee, commands: Mapping[Do, Command]) -> str:
    match = referee.match

    def keys(**names: Do) -> str:
        found = ((name, commands[do].keys) for name, do in names.items())
        return "  ".join(f"{spell(keys[0])} {name}" for name, keys in found if keys)

    if match.demo:
        controls = keys(Pause=Do.PAUSE, Step=Do.STEP, Faster=Do.FASTER, Slower=Do.SLOWER)
        return f"Demo: {controls}  {keys(Stop=Do.DEMO)}"
    if referee.keeps_them_waiting:
        return referee.notice or "Any key skips this."
    if referee.veiled:
        return "The board is hidden while you change places."
    if referee.paused and not match.over:
        return "Paused: a key of the game goes on."
    if referee.notice or match.status.message:
        return referee.notice or str(match.status.message)
    score = "" if match.score is None else f" Score {match.score}."
    alone = len(match.players) == 1
    if not match.over:
        return ("Your move." if alone else f"{match.players[match.status.seat]} to move.") + score
    if match.winner is None:
        return f"The game is over.{score}  {keys(New=Do.NEW)}"
    winner = "You win" if alone else f"{match.players[match.winner]} wins"
    return f"{winner}!{score}  {keys(New=Do.NEW)}"


def corner_text(referee: Referee) -> str:
    left, demo = referee.seconds_left, referee.match.demo
    parts = [
        "Thinking" * (referee.thinking and not demo),
        "Paused" * referee.paused,
        f"Speed {referee.speed + 1}/{len(DEMO_PACES)}" * demo,
        "" if left is None else f"Time {left // 60}:{left % 60:02}",
        f"Game #{referee.match.seed}",
    ]
    return "  ".join(filter(None, parts))
