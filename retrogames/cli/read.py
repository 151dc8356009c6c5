"""`retrogames read`: any text in the pager, or as plain text when piped."""

import os
import sys
from argparse import Namespace
from pathlib import Path

from retrogames.app import App
from retrogames.cli.output import print_lines
from retrogames.cli.parsing import PIPE_WIDTH
from retrogames.cli.session import Refusal, installed, run
from retrogames.documents.library import Book, open_book
from retrogames.documents.reading import Unreadable, read_stream


def read(given: Namespace) -> int:

    try:
        if given.file == "-":
            book = Book(read_stream(sys.stdin.buffer, "Standard input"))
        else:
            book = open_book(Path(given.file))
    except Unreadable as error:
        raise Refusal(error) from None
    if not sys.stdout.isatty():
        print_lines(book.document.text(PIPE_WIDTH))
        return 0
    if not sys.stdin.isatty():
        os.dup2(os.open(os.ttyname(1), os.O_RDWR | os.O_NOCTTY), 0)  # The keys, after a pipe.

    def begin(app: App) -> None:
        pager = app.pager()
        pager.maximised = True
        pager.visit(book)

    return run(installed(), begin)
