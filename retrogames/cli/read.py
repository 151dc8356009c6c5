"""`retrogames read`: any text in the pager, or as plain text when piped."""

import codecs
import sys
from pathlib import Path

from retrogames.app import App
from retrogames.cli.output import PIPE_WIDTH, complain, print_lines
from retrogames.cli.session import Refusal, installed, run
from retrogames.documents.code_pages import name_of
from retrogames.documents.document import Unreadable
from retrogames.documents.library import Book
from retrogames.documents.reading import TextFile, read_file, read_stream
from retrogames.terminal.system import reopen_keyboard


def read(name: str, encoding: str | None) -> int:
    try:
        file = _open(name, None if encoding is None else _known(encoding))
        book = Book(file.document(), folder=file.path.parent, file=file)
    except Unreadable as error:
        raise Refusal(error) from None
    if not (sys.stdout and sys.stdout.isatty()):
        print_lines(book.document.text(PIPE_WIDTH))
        guessed = file.guessed and file.encoding.startswith("cp") and not file.data.isascii()
        if guessed and sys.stderr and sys.stderr.isatty():  # A script's log has no use for it.
            complain(f"{name_of(file.encoding)} was a guess; --encoding names another")
        return 0
    reopen_keyboard()

    def begin(app: App) -> None:
        pager = app.pager()
        pager.maximised = True
        pager.visit(book)

    return run(installed(), begin)


def _known(encoding: str) -> str:
    """Python's own name for it."""
    try:
        "x".encode(encoding)  # Some codecs, such as base64, are not for text.
    except (LookupError, ValueError):
        raise Refusal(f"there is no encoding called {encoding!r}; try cp437 or utf-8") from None
    return codecs.lookup(encoding).name


def _open(name: str, encoding: str | None) -> TextFile:
    if name != "-":
        return read_file(Path(name), encoding, pipes=True)
    if sys.stdin is None or sys.stdin.isatty():
        raise Refusal("nothing is piped to standard input; name a file, or pipe one in")
    return read_stream(sys.stdin.buffer, Path("Standard input"), encoding)
