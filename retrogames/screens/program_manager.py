"""The Program Manager."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from retrogames.contract.canvas import Canvas
from retrogames.contract.game import Era, Game
from retrogames.screens import pictures
from retrogames.screens.group import CELL, SCROLL_BAR, Group, Item
from retrogames.screens.program import SHELL_MANUAL, VERSION, Program, shell_topic
from retrogames.storage.labels import in_progress
from retrogames.widgets.arranging import cascade, tile
from retrogames.widgets.commands import Command, Menus
from retrogames.widgets.desktop import EXIT_KEYS, TASK_KEYS
from retrogames.widgets.icons import ICON_SIZE, draw_icon
from retrogames.widgets.window import Window

if TYPE_CHECKING:
    from retrogames.screens.app import App

GROUP = "Games"
MARGIN = 2  # Columns between the group window and the Program Manager's edge.


class ProgramManager(Program):
    title = "Program Manager"
    icon = pictures.PROGRAM_MANAGER
    reminder = "F1=Help  Esc=Menu  Ctrl+Q=Exit"
    least = (40, 13)

    def __init__(self, app: App, era: Era = Era.WINDOWS) -> None:
        super().__init__(app, era)
        self._group_minimised = self._group_maximised = False
        items = [
            Item(
                game.title,
                game.icon or pictures.GAME,
                game.summary,
                partial(app.open_game, game),
                partial(self._progress_of, game),
            )
            for game in sorted(app.registry.games.values(), key=lambda game: game.era is Era.DOS)
        ]
        items += [
            Item("High Scores", pictures.TROPHY, "The best ten, and statistics.", app.high_scores),
            Item("Control Panel", pictures.CONTROL_PANEL, "Colours and sound.", self._settings),
            Item("Read Me", pictures.READ_ME, "How everything here works.", self.help),
        ]
        self.group = Group(items)

    def _progress_of(self, game: Game[Any]) -> str:
        if self.app.window_of(game):
            return "open now"
        known = self.app.progress
        if game.id not in known:
            known[game.id] = in_progress(self.app.folders, game.id)
        return known[game.id]

    def menus(self) -> Menus:
        app = self.app
        here = partial(Command, topic=shell_topic("the-program-manager"))
        windows = partial(Command, topic=shell_topic("windows"))
        settings = partial(Command, topic=shell_topic("control-panel"))

        def switch(label: str, name: str, help: str) -> Command:
            def flip() -> None:
                app.prefer({name: not app.preferences[name]})

            return settings(label, flip, help, checked=lambda: bool(app.preferences[name]))

        def arrange(how: Callable[[list[Window], int, int], None]) -> Callable[[], None]:
            return lambda: how([w for w in app.windows if not w.minimised], *app.size)

        return {
            "&File": [
                here("&Run", self._run, "Open the chosen icon.", ["enter"]),
                Command(
                    "&Open...",
                    self._open_document,
                    "Read a text file or a DOS document.",
                    ["ctrl+o"],
                    topic=shell_topic("reading-other-files"),
                ),
                Command(
                    "&Plugins...",
                    self._plugins,
                    "List the plugins, and why any did not load.",
                    topic=shell_topic("more-games"),
                ),
                None,
                here("E&xit", self.close, "Leave Retrogames.", EXIT_KEYS),
            ],
            "&Options": [
                settings("&Control Panel...", self._settings, "Colours, glyphs and your name."),
                switch("&Sound", "sound", "Turn the beep on or off."),
                switch("&Animation", "animation", "Turn animations on or off."),
            ],
            "&Window": [
                windows("&Cascade", arrange(cascade), "Stack the windows.", ["shift+f5"]),
                windows("&Tile", arrange(tile), "Put the windows side by side.", ["shift+f4"]),
                windows("Task &List...", app.task_list, "Switch to a window.", TASK_KEYS),
                None,
                here("&Restore Games", partial(self._shape_group, False, False), "Show the group."),
                here("Mi&nimize Games", partial(self._shape_group, True, False), "Shrink it."),
                here("Ma&ximize Games", partial(self._shape_group, False, True), "Enlarge it."),
            ],
            "&Help": [
                Command("&Read Me", self.help, "How everything here works.", ["f1", "?"]),
                Command(
                    "&Contents",
                    lambda: app.pager().contents_of(SHELL_MANUAL),
                    "List the topics and all the manuals.",
                ),
                None,
                Command("&About Retrogames...", self._about, "Show the version."),
            ],
        }

    def _run(self) -> None:
        if self._group_minimised:
            self._shape_group(False, self._group_maximised)
        else:
            self.group.sought = ""
            self.group.chosen.open()

    def _shape_group(self, minimised: bool, maximised: bool) -> None:
        self._group_minimised, self._group_maximised = minimised, maximised

    def _settings(self) -> None:
        from retrogames.screens.control_panel import ControlPanel

        ControlPanel(self).show()

    def _open_document(self) -> None:
        from retrogames.screens.help import choose_document

        choose_document(self)

    def _plugins(self) -> None:
        from retrogames.contract.text import wrap
        from retrogames.registry.report import report

        lines = report(self.app.registry, self.app.folders.plugins)
        self.app.pager().show_text("Plugins", [part for line in lines for part in wrap(line, 70)])

    def _about(self) -> None:
        from retrogames.widgets.boxes import tell

        text = f"{VERSION}\nGames of DOS and Windows 3.1, rebuilt for the terminal.\nMIT licence."
        tell(self, text, "About Retrogames", self.icon)

    def close(self) -> None:
        self.app.ask_to_exit()

    def natural_size(self) -> tuple[int, int]:
        across, down = self.app.size
        fitting = max(1, (across - 2 - 2 * MARGIN - SCROLL_BAR) // CELL[0])
        columns = min(fitting, max(5, min(8, len(self.group.items))))
        rows = max(1, min(-(-len(self.group.items) // columns), (down - 9) // CELL[1]))
        roomy = 3 * (rows * CELL[1] + 11 <= down)
        return columns * CELL[0] + SCROLL_BAR + 2 * MARGIN, rows * CELL[1] + 6 + roomy

    def _group_rect(self) -> tuple[int, int, int, int]:
        """In the client area, title bar included."""
        width, height = self.client_size
        if self._group_maximised:
            return 0, 0, width, height
        spare = (height - 3) % CELL[1] >= 3
        return MARGIN, 1 + spare, width - 2 * MARGIN, height - 2 - 2 * spare

    @property
    def _grid_size(self) -> tuple[int, int]:
        _, _, width, height = self._group_rect()
        return width, height - 1

    def press(self, key: str) -> None:
        self.group.key(key, self._grid_size)

    def wheel(self, step: int) -> None:
        self.group.scroll(step, self._grid_size)

    def advance(self, seconds: float) -> None:
        self.group.advance(seconds)

    def corner(self) -> str:
        broken = len(self.app.registry.broken)
        return f"{broken} plugin{'s' * (broken > 1)} failed: see File, Plugins" if broken else ""

    def status(self) -> str:
        item = self.group.chosen
        if self.group.sought:
            return f"Find: {self.group.sought}"
        return f"In progress: {item.progress()}." if item.progress() else item.summary

    def draw_client(self, client: Canvas) -> None:
        look = self.app.windows_look
        workspace = client.part(0, 0, client.width, client.height, *look.workspace).fill()
        x, y, width, height = self._group_rect()
        if look.fine and (y > 1 or self._group_minimised):
            workspace.text(0, 0, "▔" * client.width)
        maximised = self._group_maximised
        if self._group_minimised:
            cell = workspace.part(1, client.height - ICON_SIZE[1], *ICON_SIZE)
            draw_icon(cell.clickable(self._run), look, self.icon, GROUP, chosen=True)
            return
        whole = workspace.part(x, y, width, height, *look.window).fill()
        if not maximised:
            look.frame(whole)
        toggle = partial(self._shape_group, False, not maximised)
        minimise = partial(self._shape_group, True, maximised)
        bar = whole.part(0, 0, width, 1).clickable(double=toggle)
        look.title_bar(bar, GROUP, active=self.app.active is self, boxes=7)
        look.title_box(bar.part(0, 0, 3, 1), " ─ ", partial(self.open_menu, "&Window"), minimise)
        look.size_boxes(bar, maximised, minimise, toggle)
        self.group.draw(whole.part(0, 1, width, height - 1), look)
