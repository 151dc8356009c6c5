"""The pager's commands for a file that the user opened: its encoding, and what it says it is."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from retrogames.documents.code_pages import DOS, ENCODINGS, name_of
from retrogames.documents.document import Unreadable
from retrogames.documents.library import Book
from retrogames.screens.help.reader import Reader
from retrogames.widgets.boxes import INFORMATION, tell
from retrogames.widgets.commands import Command
from retrogames.widgets.window import Window

READING = "reading.md"


def encoding_note(book: Book) -> str:
    """For the status line."""
    if book.file is None:
        return ""
    keys = "E=Change  I=Credits" if book.file.sauce.facts else "E=Change"
    return f"{name_of(book.file.encoding)}  {keys}"


class FileCommands:
    def __init__(self, window: Window, reader: Callable[[], Reader]) -> None:
        self._window, self._reader = window, reader
        self._command = partial(Command, topic=READING, enabled=lambda: bool(self._encoding))

    @property
    def _encoding(self) -> str:
        file = self._reader().book.file
        return file.encoding if file else ""

    def properties(self) -> Command:
        help = "Show the file's title, author and date."
        return self._command("&Properties...", self._show_properties, help, ["i"])

    def encodings(self) -> list[Command | None]:
        def choice(number: int, encoding: str) -> Command:
            label = f"&{number} {name_of(encoding)}"
            help = f"Read the file as {ENCODINGS[encoding]}."
            use = partial(self._use, encoding)
            return self._command(label, use, help, checked=lambda: self._encoding == encoding)

        following = self._command("&Next", self._use_next, "Try the next encoding.", ["e"])
        return [following, None, *(choice(*pair) for pair in enumerate(ENCODINGS, start=1))]

    def _use_next(self) -> None:
        self._use(dict(pairwise(ENCODINGS)).get(self._encoding, DOS))

    def _use(self, encoding: str) -> None:
        reader = self._reader()
        if file := reader.book.file:
            file = file._replace(encoding=encoding)
            try:
                reader.book = reader.book._replace(document=file.document(), file=file)
            except Unreadable as error:
                reader.book = reader.book._replace(file=file)  # So that Next can pass it.
                tell(self._window, str(error), "Encoding")

    def _show_properties(self) -> None:
        if file := self._reader().book.file:
            facts = [("File", file.path.name), ("Encoding", name_of(file.encoding))]
            text = "\n".join(f"{label}: {fact}" for label, fact in [*facts, *file.sauce.facts])
            tell(self._window, text, "Properties", INFORMATION)
