"""The High Scores program."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import Any

from retrogames.contract.canvas import Canvas
from retrogames.contract.game import Era, Game
from retrogames.screens import icons
from retrogames.screens.program import Program, ShowHelp
from retrogames.screens.score_tables import Line, score_lines
from retrogames.screens.topics import shell_topic
from retrogames.storage.scores import Result, Scores
from retrogames.widgets.commands import Command, Menus
from retrogames.widgets.desktop import Desktop
from retrogames.widgets.scroll_bar import scroll_bar

TOPIC = shell_topic("high-scores")


class HighScores(Program):
    title = "High Scores"
    icon = icons.TROPHY
    home_topic = TOPIC
    least = (46, 10)
    reminder = "Esc=Close"

    def __init__(
        self, desktop: Desktop, show_help: ShowHelp, era: Era, scores: Mapping[Game[Any], Scores]
    ) -> None:
        super().__init__(desktop, show_help, era)
        self._scores, self._games = scores, list(scores)
        self._at = self._top = 0
        self._shown: tuple[list[Result], list[Line]] | None = None

    def show(self, game: Game[Any] | None) -> None:
        """With no game, a new window opens at the first that has been played to its end."""
        if game is None and self._shown is None:
            ended = (
                g for g, kept in self._scores.items() if any(r.finished for r in kept.results())
            )
            game = next(ended, None)
        ids = [each.id for each in self._games]
        self._turn(ids.index(game.id) - self._at if game and game.id in ids else 0)

    def _turn(self, step: int) -> None:
        self._at, self._top = (self._at + step) % max(1, len(self._games)), 0

    @property
    def _lines(self) -> list[Line]:
        """Made again whenever the file has changed, so that they never go stale."""
        if not self._games:
            return []
        game = self._games[self._at]
        results = self._scores[game].results()
        if self._shown is None or self._shown[0] is not results:
            self._shown = results, list(score_lines(game, results))
        return self._shown[1]

    def fail(self) -> str:
        return "The scores are as they were."

    def natural_sizes(self) -> list[tuple[int, int]]:
        return [(76, max(20, min(40, self.desktop.size[1] - 4)))]

    def menus(self) -> Menus:
        command = partial(Command, topic=TOPIC)
        return {
            "&Game": [
                command("&Next", partial(self._turn, 1), "Show the next game.", ["right", "n"]),
                command(
                    "&Previous", partial(self._turn, -1), "Show the one before.", ["left", "p"]
                ),
                None,
                command("E&xit", self.close, "Close this window.", ["esc", "q", "enter"]),
            ],
            "&Help": [command("&High Scores", self.help, "How games are counted.", ["f1", "?"])],
        }

    @property
    def _page(self) -> int:
        return self.client_size[1] - 1

    def _scroll_to(self, top: int) -> None:
        self._top = max(0, min(top, len(self._lines) - self._page))

    def press(self, key: str) -> None:
        steps = {"up": -1, "down": 1, "pageup": -self._page, "pagedown": self._page}
        steps |= {"home": -len(self._lines), "end": len(self._lines)}
        self._scroll_to(self._top + steps.get(key, 0))

    def wheel(self, step: int) -> None:
        self._scroll_to(self._top + 3 * step)

    def status(self) -> str:
        return f"Game {self._at + 1} of {len(self._games)}. Left and Right change the game."

    def draw_client(self, client: Canvas) -> None:
        row = client.part(0, 0, client.width, 1, *self.look.toolbar).fill()
        row.part(0, 0, 14, 1).button("◄ &Previous", partial(self._turn, -1))
        row.part(15, 0, 10, 1).button("&Next ►", partial(self._turn, 1))
        table = client.part(0, 1, client.width, self._page).fill()
        table.cursor_layer("up down pageup pagedown home end", partial(self._draw_table, table))

    def _draw_table(self, table: Canvas) -> None:
        look, lines, page = self.look, self._lines, table.height
        for y, (text, heading) in enumerate(lines[self._top : self._top + page]):
            table.text(1, y, text, look.heading if heading else None, bold=heading)
        bar = table.part(table.width - 3, 0, 3, page)
        scroll_bar(bar, look, self._top, page, len(lines), self._scroll_to)
