"""The High Scores program."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from retrogames.contract.canvas import Canvas
from retrogames.contract.game import Era, Game
from retrogames.screens import icons
from retrogames.screens.program import Program
from retrogames.screens.topics import shell_topic
from retrogames.storage.scores import Scores
from retrogames.storage.standings import Line, standings
from retrogames.widgets.commands import Command, Menus
from retrogames.widgets.scroll_bar import scroll_bar

if TYPE_CHECKING:
    from retrogames.app import App

TOPIC = shell_topic("high-scores")


class HighScores(Program):
    title = "High Scores"
    icon = icons.TROPHY
    home_topic = TOPIC
    least = (46, 10)
    reminder = "Esc=Close"

    def __init__(self, app: App, era: Era) -> None:
        super().__init__(app, app.show_help, era)
        self.app = app
        self._games = list(app.registry.games.values())
        self._at = self._top = 0
        self._lines: list[Line] = []

    def show(self, game: Game[Any] | None) -> None:
        self._turn(self._games.index(game) - self._at if game else 0)

    def _turn(self, step: int) -> None:
        if self._games:
            self._at, self._top = (self._at + step) % len(self._games), 0
            game = self._games[self._at]
            results = Scores(self.app.folders, game.id, self.app.tell).results()
            self._lines = list(standings(game, results))

    def natural_size(self) -> tuple[int, int]:
        return 74, max(20, min(32, self.app.size[1] - 2))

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
        look, page = self.look, self._page
        client.fill()
        row = client.part(0, 0, client.width, 1, *look.toolbar).fill()
        row.part(0, 0, 14, 1).button("◄ &Previous", partial(self._turn, -1))
        row.part(15, 0, 10, 1).button("&Next ►", partial(self._turn, 1))
        for y, (text, heading) in enumerate(self._lines[self._top : self._top + page], 1):
            client.text(1, y, text, look.heading if heading else None, bold=heading)
        bar = client.part(client.width - 3, 1, 3, page)
        scroll_bar(bar, look, self._top, page, len(self._lines), self._scroll_to)
