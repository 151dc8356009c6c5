"""The Coach's review of a finished game."""

from retrogames.match.match import Match
from retrogames.match.review import slips
from retrogames.screens.topics import shell_topic
from retrogames.widgets.boxes import INFORMATION, Picker, tell
from retrogames.widgets.window import Window


def review(window: Window, match: Match) -> None:
    found = slips(match)
    if not found:
        tell(window, "Every move was the best one: no expected points lost.", "Coach", INFORMATION)
        return

    def row(at: int) -> str:
        slip = found[at]
        return (
            f"Move {slip.number:>3}: {slip.played:<6} lost {slip.lost:5.2f}; best was {slip.best}"
        )

    lost = sum(slip.lost for slip in found)
    heading = f"{lost:.2f} expected points lost, on {len(found)} of {match.played} moves:"
    topic = shell_topic("hints-and-demos")
    Picker(window, "Coach", len(found), row, {}, heading=heading, topic=topic).show()
