"""The Program Manager."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import Any, NamedTuple

from retrogames import __version__
from retrogames.contract.canvas import Canvas
from retrogames.contract.game import Era, Game
from retrogames.screens import icons
from retrogames.screens.manager.icon_grid import SCROLL_BAR, TODAY_MARK, Item, lay_out, width_for
from retrogames.screens.manager.workspace import Workspace
from retrogames.screens.preferences import Preferences
from retrogames.screens.program import Program, ShowHelp
from retrogames.screens.topics import shell_topic
from retrogames.widgets.arranging import cascade, tile
from retrogames.widgets.commands import Command, Menus, spell
from retrogames.widgets.desktop import EXIT_KEYS, TASK_KEYS, Desktop
from retrogames.widgets.placing import Size
from retrogames.widgets.window import Window, chrome_rows

OWN_GROUP = "Main"
TODAY_KEY = "ctrl+d"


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


def _grouped(entries: Sequence[Entry]) -> dict[str, list[Item]]:
    """The first Windows game leads, so that a newcomer's first Enter stays on the desktop."""
    leader = next((entry for entry in entries if entry.game.era is Era.WINDOWS), None)
    groups: dict[str, list[Item]] = {}
    for entry in sorted(entries, key=lambda entry: entry is not leader):
        game = entry.game
        item = Item(game.title, game.icon or icons.GAME, game.summary, *entry[1:])
        groups.setdefault(game.icon_group or Game.icon_group, []).append(item)
    return groups


@lru_cache(maxsize=4)
def _sizes(counts: tuple[int, ...], across: int, down: int) -> list[Size]:
    """Sizes that show every icon, large icons first. Failing those, one that scrolls."""
    sizes, chrome = [], chrome_rows(Era.WINDOWS)
    for scale, spare_rows in ((2, 2), (1, 2), (1, 0)):
        for columns, groups in ((5, 2), (4, 2), (3, 1), (8, 3)):
            width = width_for(columns, groups, scale)
            height = lay_out(counts, width, scale).height + chrome + spare_rows
            if width + 2 <= across and height + spare_rows <= down:
                sizes.append((width, height))
    return sizes or [(min(across - 2, width_for(8, 1, 1) + SCROLL_BAR), down - 2)]


class ProgramManager(Program):
    title = "Program Manager"
    icon = icons.PROGRAM_MANAGER
    reminder = "F1=Help  Esc=Menu  Ctrl+Q=Exit"
    least = (40, 13)
    gives_way = status_follows_cursor = True

    def __init__(
        self,
        desktop: Desktop,
        entries: Sequence[Entry],
        programs: Programs,
        preferences: Preferences,
        warning: Callable[[], str],
    ) -> None:
        super().__init__(desktop, programs.help)
        self._programs, self._preferences = programs, preferences
        self._warning = warning
        groups = _grouped(entries)
        groups.setdefault(OWN_GROUP, []).extend(
            [
                Item(
                    "High Scores",
                    icons.TROPHY,
                    "The best ten, and statistics.",
                    programs.high_scores,
                ),
                Item("Control Panel", icons.CONTROL_PANEL, "Colours and sound.", self._settings),
                Item("Read Me", icons.READ_ME, "How everything here works.", self.help),
            ]
        )
        self._entries, self._counts = entries, tuple(map(len, groups.values()))
        self._workspace = Workspace(groups, partial(self.open_menu, "&Window"))

    def menus(self) -> Menus:
        desktop, preferences, space = self.desktop, self._preferences, self._workspace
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
                here(
                    "&Today's Game",
                    self._run_today,
                    "Play the deal that everyone gets today.",
                    [TODAY_KEY],
                    enabled=lambda: space.chosen.open_today is not None,
                ),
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
                here(
                    "&Restore Group", lambda: space.restore(space.group), "Show it with the rest."
                ),
                here(
                    "Mi&nimize Group", lambda: space.minimise(space.group), "Shrink it to an icon."
                ),
                here("Ma&ximize Group", lambda: space.maximise(space.group), "Show it alone."),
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
        self._workspace.sought = ""
        self._workspace.chosen.open()

    def _run_today(self) -> None:
        if open_today := self._workspace.chosen.open_today:
            open_today()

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

    def natural_sizes(self) -> list[Size]:
        return _sizes(self._counts, *self.desktop.size)

    def press(self, key: str) -> None:
        self._workspace.key(key, self.client_size)

    def wheel(self, step: int) -> None:
        self._workspace.wheel(step, self.client_size)

    def advance(self, seconds: float) -> None:
        self._workspace.advance(seconds)

    def corner(self) -> str:
        if warning := self._warning():
            return warning
        if not any(entry.today_to_play() for entry in self._entries):
            return ""
        if self.client_size[0] < 72:
            return f"{TODAY_MARK} Today: {spell(TODAY_KEY)}"
        return f"{TODAY_MARK} Today's Game is still to play: {spell(TODAY_KEY)}"

    def status(self) -> str:
        item = self._workspace.chosen
        if self._workspace.sought:
            return f"Find: {self._workspace.sought}"
        words = f"In progress: {progress}." if (progress := item.progress()) else item.summary
        if words and item.shown_whole:
            return words
        return f"{item.label}: {words}" if words else item.label

    def draw_client(self, client: Canvas) -> None:
        self._workspace.draw(client, self.desktop.windows_look)
