"""A game's drawing as lines of text, for a game that has no words for its board."""

from retrogames.contract.actions import Action
from retrogames.contract.canvas import Canvas
from retrogames.contract.view import View
from retrogames.match.match import Match
from retrogames.widgets.paint import plain


class _PlainButtons:
    def button(
        self, canvas: Canvas, label: str, *, down: bool, focused: bool, action: Action
    ) -> None:
        canvas.centre((canvas.height - 1) // 2, f"[{plain(label)}]")


def drawing_as_text(match: Match, view: View) -> list[str]:
    """Without its empty rows, or the margin that all its rows share."""
    canvas = Canvas(*match.game.window_sizes(match.options)[0])
    canvas.look = _PlainButtons()
    view.fine_glyphs = False
    match.game.draw(match.state, canvas, view)
    rows = [row.rstrip() for row in canvas.frame.lines() if row.strip()]
    margin = min((len(row) - len(row.lstrip()) for row in rows), default=0)
    return [row[margin:] for row in rows]
