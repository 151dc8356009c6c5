"""What keeps a game out of the best ten."""

from enum import StrEnum

from retrogames.match.match import Match
from retrogames.storage.ledger import Trial


class Mark(StrEnum):
    UNDO = "undo"
    HINT = "hint"
    SEED = "seed"  # Its number was chosen.
    REPEAT = "repeat"  # Its number had been tried here before.
    IMPORTED = "imported"  # It was begun in another home.
    EDITED = "edited"  # Its moves do not lead to its state.


def trial_of(match: Match) -> Trial:
    if match.demo:
        return Trial()
    marks = frozenset(map(str, match.marks))
    return Trial(match.id, len(match.history), match.elapsed, marks, match.limit_used)


def mark_by_history(match: Match, trial: Trial | None) -> None:
    """An old save does not shed the marks or the time earned since, and going back is an undo."""
    if match.earliest:
        match.marks.add(Mark.EDITED)
    if trial and trial.id == match.id:
        match.marks |= trial.marks
        match.elapsed = max(match.elapsed, trial.elapsed)
        if len(match.history) < trial.moves:
            match.marks.add(Mark.UNDO)
        if Mark.UNDO not in match.marks and match.played == trial.moves:  # The very same position.
            match.waited = max(match.waited, trial.waited)
    elif trial and Mark.SEED not in match.marks and not match.over:
        match.marks.add(Mark.REPEAT)
