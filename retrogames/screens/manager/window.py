"""The Program Manager."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from retrogames import __version__
from retrogames.contract.canvas import Canvas
from retrogames.contract.game import Era, Game
from retrogames.screens import icons
from retrogames.screens.manager.icon_grid import CELL, SCROLL_BAR, Group, Item
from retrogames.screens.preferences import Preferences
from retrogames.screens.program import Program, ShowHelp
from retrogames.screens.topics import shell_topic
from retrogames.widgets.arranging import cascade, tile
from retrogames.widgets.commands import Command, Menus
from retrogames.widgets.desktop import EXIT_KEYS, TASK_KEYS, Desktop
from retrogames.widgets.icons import ICON_SIZE, draw_icon
from retrogames.widgets.window import Window

GROUP = "Games"
MARGIN = 2  # Columns between the group window and the Program Manager's edge.


class Entry(NamedTuple):
    """A game, as the Program Manager knows it. The functions are cheap, and always up to date."""

    game: Game[Any]
    open: Callable[[], object]
    progress: Callable[[], str]  # A few words on its game in progress, or nothing.
    today_to_play: Callable[[], bool]  # Today's Game has not been tried yet.
    open_today: Callable[[], object]


class Programs(NamedTuple):
    """What the Program Manager can open, besides games."""

    help: ShowHelp
    contents: Callable[[], object]
    document: Callable[[], object]
    high_scores: Callable[[], object]
    plugins: Callable[[], object]


class ProgramManager(Program):
    title = "Program Manager"
    icon = icons.PROGRAM_MANAGER
    reminder = "F1=Help  Esc=Menu  Ctrl+Q=Exit"
    least = (40, 13)

    def __init__(
        self,
        desktop: Desktop,
        entries: Sequence[Entry],
        programs: Programs,
        preferences: Preferences,
        failed_plugins: int,
    ) -> None:
        super().__init__(desktop, programs.help)
        self._programs, self._preferences = programs, preferences
        self._failed_plugins = failed_plugins
        self._group_minimised = self._group_maximised = False
        items = [
            Item(
                game.title,
                game.icon or icons.GAME,
                game.summary,
                open,
                progress,
            )
            for game, open, progress, *_ in sorted(entries, key=lambda e: e.game.era is Era.DOS)
        ]
        items += [
            Item(
                "High Scores", icons.TROPHY, "The best ten, and statistics.", programs.high_scores
            ),
            Item("Control Panel", icons.CONTROL_PANEL, "Colours and sound.", self._settings),
            Item("Read Me", icons.READ_ME, "How everything here works.", self.help),
        ]
        self.group = Group(items)

    def menus(self) -> Menus:
        desktop, preferences = self.desktop, self._preferences
        here = partial(Command, topic=shell_topic("the-program-manager"))
        windows = partial(Command, topic=shell_topic("windows"))
        settings = partial(Command, topic=shell_topic("control-panel"))

        def switch(label: str, name: str, help: str) -> Command:
            def flip() -> None:
                preferences.change({name: not preferences[name]})

            return settings(label, flip, help, checked=lambda: bool(preferences[name]))

        def arrange(how: Callable[[list[Window], int, int], None]) -> Callable[[], None]:
            return lambda: how([w for w in desktop.windows if not w.minimised], *desktop.size)

        return {
            "&File": [
                here("&Run", self._run, "Open the chosen icon.", ["enter"]),
                Command(
                    "&Open...",
                    self._programs.document,
                    "Read a text file or a DOS document.",
                    ["ctrl+o"],
                    topic=shell_topic("reading-other-files"),
                ),
                Command(
                    "&Plugins...",
                    self._programs.plugins,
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
                windows("Task &List...", desktop.task_list, "Switch to a window.", TASK_KEYS),
                None,
                here("&Restore Games", partial(self._shape_group, False, False), "Show the group."),
                here("Mi&nimize Games", partial(self._shape_group, True, False), "Shrink it."),
                here("Ma&ximize Games", partial(self._shape_group, False, True), "Enlarge it."),
            ],
            "&Help": [
                Command("&Read Me", self.help, "How everything here works.", ["f1", "?"]),
                Command(
                    "&Contents",
                    self._programs.contents,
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
        from retrogames.screens.manager.control_panel import ControlPanel

        ControlPanel(self, self._preferences).show()

    def _about(self) -> None:
        from retrogames.widgets.boxes import tell

        blurb = "Games of DOS and Windows 3.1, rebuilt for the terminal."
        text = f"Retrogames {__version__}\n{blurb}\nMIT licence."
        tell(self, text, "About Retrogames", self.icon)

    def close(self) -> None:
        self.desktop.ask_to_exit()

    def natural_size(self) -> tuple[int, int]:
        across, down = self.desktop.size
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
        broken = self._failed_plugins
        return f"{broken} plugin{'s' * (broken > 1)} failed: see File, Plugins" if broken else ""

    def status(self) -> str:
        item = self.group.chosen
        if self.group.sought:
            return f"Find: {self.group.sought}"
        return f"In progress: {item.progress()}." if item.progress() else item.summary

    def draw_client(self, client: Canvas) -> None:
        look = self.desktop.windows_look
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
        look.title_bar(bar, GROUP, active=self.desktop.active is self, boxes=7)
        look.title_box(bar.part(0, 0, 3, 1), " ─ ", partial(self.open_menu, "&Window"), minimise)
        look.size_boxes(bar, maximised, minimise, toggle)
        self.group.draw(whole.part(0, 1, width, height - 1), look)
