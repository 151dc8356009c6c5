"""The pager: Windows Help, or DOS help when a DOS game opens it."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, partial
from pathlib import Path

from retrogames.contract.canvas import Canvas
from retrogames.contract.colours import Vga
from retrogames.contract.game import Era
from retrogames.display.events import latin_key
from retrogames.display.text import fit
from retrogames.documents.document import Unreadable
from retrogames.documents.library import Book, DeadLink, Library, open_book, title_at
from retrogames.documents.manual import Manual
from retrogames.screens import icons
from retrogames.screens.help.file_commands import READING, FileCommands, encoding_note
from retrogames.screens.help.reader import Reader
from retrogames.screens.program import Program
from retrogames.screens.topics import shell_topic
from retrogames.widgets.boxes import INFORMATION, Picker, ask, tell
from retrogames.widgets.commands import Command, Menus
from retrogames.widgets.desktop import Desktop
from retrogames.widgets.paint import plain
from retrogames.widgets.scroll_bar import scroll_bar

TOPIC = shell_topic("using-help")
SCROLLING_KEYS = "up down left right pageup pagedown home end space tab shift+tab j k d u f b g G"
LONGEST_HISTORY = 100
WIDEST_TEXT = 100  # Of a manual. Longer lines are hard to follow.
MARGINS = 5  # Round a manual's text, with the scroll bar.


def choose_document(window: Program, show: Callable[[Book], object]) -> None:
    from retrogames.widgets.file_dialog import FileDialog

    def read(path: Path) -> None:
        try:
            book = open_book(path)
        except Unreadable as error:
            tell(window, str(error), "Open")
        else:
            show(book)

    FileDialog(window, "Open", read, topic=READING).show()


class HelpWindow(Program):
    icon = icons.HELP
    home_topic = TOPIC
    least = (44, 10)
    reminder = "Esc=Close"
    status_follows_cursor = True

    def __init__(self, desktop: Desktop, library: Library, era: Era) -> None:
        super().__init__(desktop, lambda _, topic: self.go(topic), era)
        self._library = library
        self._trail: list[Reader] = []  # The last is being read; Back drops it.
        self._history: list[Reader] = []
        self._phrase = ""
        self._notice = ""
        self._read_ahead_due = False  # A page has been turned, so the next may be wanted soon.

    def natural_sizes(self) -> list[tuple[int, int]]:
        """Beside a game, it still has room for any diagram that fits an 80-column terminal."""
        across, down = self.desktop.size
        best = across if across <= 90 else min(across - 2, WIDEST_TEXT)
        return [(width, down - 4 if down > 26 else down) for width in (best, 88, 80)]

    @property
    def title(self) -> str:
        book = self._trail[-1].book
        book = book.about or book
        return f"{book.document.title} Help" if book.name else book.document.title

    @property
    def reader(self) -> Reader:
        reader = self._trail[-1]
        width, height = self.client_size
        reader.size = min(width - MARGINS, WIDEST_TEXT) if self._flows else width - 2, height - 1
        return reader

    @property
    def _flows(self) -> bool:
        return isinstance(self._trail[-1].book.document, Manual)

    # Going places

    def visit(self, book: Book, place: int = 0) -> None:
        self.close_transient()
        self._trail = [*self._trail[1 - LONGEST_HISTORY :], Reader(book, place)]
        self._history = [self._trail[-1], *self._history[: LONGEST_HISTORY - 1]]

    def go(self, topic: str) -> None:
        """Open a manual at a topic, or at its top if it has no such topic."""
        try:
            self.visit(*self._library.follow(topic))
        except DeadLink:
            self.visit(*self._library.follow(topic.partition("#")[0]))

    def show_text(self, title: str, lines: Iterable[str]) -> None:
        from retrogames.documents.plain import PlainText  # Help starts without it.

        self.visit(Book(PlainText("\n".join(lines), title)))

    def contents_of(self, name: str) -> None:
        self.go(name)
        self._contents()

    def _contents(self) -> None:
        book = self.reader.book
        if book.about is None:
            self.visit(Book(self._library.contents(book), about=book))

    def _follow(self, link: str) -> None:
        book = self.reader.book
        try:
            self.visit(*self._library.follow(link, book.about or book))
        except DeadLink as error:
            tell(self, str(error), icon=INFORMATION)

    def _back(self) -> None:
        self._trail.pop()

    def _browse(self, step: int) -> None:
        if not self.reader.browse(step):
            self._notice = f"There is no {'later' if step > 0 else 'earlier'} topic."

    def _pick(self, title: str, places: Sequence[tuple[Book, int]], heading: str = "") -> None:
        def go_to(row: int) -> None:
            self.visit(*places[row])
            if heading:
                self._find(afresh=True)

        def label(row: int) -> str:
            return title_at(*places[row])

        Picker(
            self, title, len(places), label, {"&Go To": go_to}, heading=heading, topic=TOPIC
        ).show()

    def _show_history(self) -> None:
        self._pick("History", [(reader.book, reader.place) for reader in self._history])

    # Searching

    def _ask(self, title: str, prompt: str, search: Callable[[], object]) -> None:
        def use(phrase: str) -> None:
            self._phrase = phrase.strip()
            if self._phrase:
                search()

        ask(self, title, prompt, self._phrase, use, TOPIC)

    def _find(self, *, backward: bool = False, afresh: bool = False) -> None:
        ahead = self.reader.find(self._phrase, backward=backward, afresh=afresh)
        if ahead is None:
            self._notice = f'No match: "{self._phrase}" was not found.'
            self.desktop.beep()
        elif not ahead:
            self._notice = f"The search went round from the {'end' if backward else 'top'}."

    def _search_all(self) -> None:
        if places := list(self._library.search(self._phrase)):
            self._pick("Search", places, f'Topics with "{self._phrase}":')
        else:
            tell(self, f'No match: "{self._phrase}" was not found in any manual.', "Search")

    # Commands

    @cached_property
    def _buttons(self) -> list[Command]:
        command = partial(Command, topic=TOPIC)
        search = partial(self._ask, "Search", "Search all the manuals for:", self._search_all)
        return [
            command("&Contents", self._contents, "List the topics and the manuals.", ["c"]),
            command("&Search", search, "Search all the manuals.", ["s"]),
            command(
                "B&ack",
                self._back,
                "Return from the last jump.",
                ["a", "backspace"],
                enabled=lambda: len(self._trail) > 1,
            ),
            command("His&tory", self._show_history, "List the topics visited.", ["t"]),
            command("<<", partial(self._browse, -1), "Go to the previous topic.", ["<", ","]),
            command(">>", partial(self._browse, 1), "Go to the next topic.", [">", "."]),
        ]

    def menus(self) -> Menus:
        command = partial(Command, topic=TOPIC)
        again = partial(command, enabled=lambda: bool(self._phrase))
        find = partial(self._ask, "Find", "Find in this text:", partial(self._find, afresh=True))
        file = FileCommands(self, lambda: self._trail[-1])
        return {
            "&File": [
                command(
                    "&Open...",
                    partial(choose_document, self, self.visit),
                    "Read a file.",
                    ["ctrl+o"],
                ),
                file.properties(),
                None,
                command("E&xit", self.close, "Go back to where you were.", ["esc", "q"]),
            ],
            "&Go": [
                *self._buttons,
                None,
                command("&Find...", find, "Find words in this text.", ["/", "ctrl+f"]),
                again("Find &Next", self._find, "Go to the next match.", ["n", "f3"]),
                again("Find &Previous", partial(self._find, backward=True), "Go back one.", ["N"]),
            ],
            "&Encoding": file.encodings(),
            "&Help": [command("&Using Help", self.help, "List this window's keys.", ["f1", "?"])],
        }

    def key(self, key: str) -> None:
        self._notice = ""
        if len(key) == 1 and not self.overlays:
            key = latin_key(key)
            key = key if key in ("G", "N") else key.lower()  # Caps Lock may be on.
        super().key(key)

    def press(self, key: str) -> None:
        reader = self.reader
        page = max(1, reader.size[1] - 1)
        steps = {"down": 1, "j": 1, "enter": 1, "up": -1, "k": -1, "d": page // 2, "u": -page // 2}
        steps |= {"pagedown": page, "space": page, "f": page, "pageup": -page, "b": -page}
        if key == "enter" and (link := reader.chosen_link()) is not None:
            self._follow(link)
        elif key in steps:
            reader.scroll_to(reader.top + steps[key])
            self._read_ahead_due = steps[key] > 1
        elif key in ("home", "g", "end", "G"):
            reader.left = 0
            reader.scroll_to(0 if key in ("home", "g") else sys.maxsize)
        elif key in ("left", "right"):
            reader.sideways(1 if key == "right" else -1)
        elif key in ("tab", "shift+tab") and not reader.step_link(1 if key == "tab" else -1):
            self._notice = "This text has no links."

    @property
    def deadline(self) -> float | None:
        return 0 if self._read_ahead_due else None

    def advance(self, seconds: float) -> None:
        if self._read_ahead_due:
            self._read_ahead_due = False
            self.reader.read_ahead()

    def wheel(self, step: int) -> None:
        self.reader.scroll_to(self.reader.top + 3 * step)

    # Drawing

    def status(self) -> str:
        if self._notice and not self.overlays:
            return self._notice
        reader = self.reader
        lines, total = reader.lines, len(reader.page)
        place = f"Lines {lines[0] + 1}-{lines.stop}"
        if reader.book.document.whole:
            place += f" of {total} ({100 * lines.stop // total}%)"
        if reader.left:
            place += f", from column {reader.left + 1}"
        return f"{place}  {encoding_note(reader.book)}".rstrip()

    def corner(self) -> str:
        return fit(self.title, 50).rstrip() if self.era is Era.DOS else ""

    def draw_client(self, client: Canvas) -> None:
        look, reader = self.look, self.reader
        self._draw_buttons(client.part(0, 0, client.width, 1, *look.toolbar).fill())
        ink = (Vga.GREY, Vga.BLACK) if reader.book.document.dark else look.window
        page = client.part(0, 1, client.width, reader.size[1], *ink).fill()
        page.cursor_layer(SCROLLING_KEYS, partial(self._draw_page, page, reader))

    def _draw_page(self, page: Canvas, reader: Reader) -> None:
        look, document, rows = self.look, reader.book.document, page.height
        # A DOS document was written for all 80 columns, so it gets no margin and a thin bar.
        left, right, thick = (1, 3, 3) if self._flows else (0, 0, 1)
        if document.columns:
            left = max(0, (page.width - thick - document.columns) // 2)
        if page.width != document.columns:
            bar = page.part(page.width - thick, 0, thick, rows)
            scroll_bar(bar, look, reader.top, rows, len(reader.page), reader.scroll_to)
        text = page.part(left, 0, page.width - left - right, rows)
        reader.draw(text, look, self._phrase, self._follow)

    def _draw_buttons(self, row: Canvas) -> None:
        x, padding = 0, 4 if row.width >= 56 else 2
        for command in self._buttons:
            width = len(plain(command.label)) + padding
            row.part(x, 0, width, 1).button(command.label, partial(self.run, command))
            x += width + 1 if self.era is Era.DOS else width
