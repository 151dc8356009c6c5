"""Reading and writing one JSON file, whole or not at all."""

import json
import os
import stat
from contextlib import suppress
from pathlib import Path
from typing import Any

FORMAT = 1
MOST_MEGABYTES = 32
MOST_NESTING = 100


class Damaged(Exception):
    """A file that cannot be used. The text gives the cause, to follow the file's name."""


def cause_of(error: OSError) -> str:
    return (error.strerror or str(error)).split(" in the fake")[0].lower()


def read(path: Path, kind: str) -> dict[str, Any]:
    """The file's object. Raises FileNotFoundError, or Damaged for any other fault."""
    try:
        found = path.stat()
        if not stat.S_ISREG(found.st_mode):
            raise Damaged("it is not a file")
        if found.st_size > MOST_MEGABYTES << 20:
            raise Damaged(f"it is larger than the limit of {MOST_MEGABYTES} MB")
        data = path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        raise FileNotFoundError(2, "No such file", str(path)) from None
    except OSError as error:
        raise Damaged(cause_of(error)) from None
    if not data.strip():
        raise Damaged("it is empty")
    try:
        document = json.loads(data)
        too_deep = _nesting(document) > MOST_NESTING
    except RecursionError:
        too_deep = True
    except ValueError as error:
        raise Damaged(f"it is cut short or is not JSON ({error})") from None
    if too_deep:
        raise Damaged(f"it is nested deeper than the limit of {MOST_NESTING}")
    if not isinstance(document, dict) or type(document.get("format")) is not int:
        raise Damaged(f"it is not a Retrogames {kind} file")
    if document["format"] > FORMAT:
        raise Damaged(f"it comes from a newer Retrogames (format {document['format']})")
    if document["format"] < 1 or document.get("kind") != kind:
        raise Damaged(f"it is not a Retrogames {kind} file")
    return document


def _nesting(document: object) -> int:
    depth, level = 0, [document]
    while boxes := [item for item in level if type(item) in (dict, list)]:
        depth += 1
        level = [item for box in boxes for item in _contents(box)]
    return depth


def _contents(box: Any) -> Any:
    return box.values() if type(box) is dict else box


def encode(kind: str, fields: dict[str, Any]) -> bytes:
    import msgspec

    document = {"format": FORMAT, "kind": kind} | fields
    return msgspec.json.format(msgspec.json.encode(document), indent=1) + b"\n"


def write(path: Path, data: bytes, *, durable: bool = True) -> None:
    """Replace the file in one step. Without `durable`, it survives a kill but not a power cut."""
    if path.is_symlink():
        path = path.resolve()
    draft = path.with_name(f".{path.name}.tmp")
    draft.unlink(missing_ok=True)
    try:
        with open(draft, "xb") as file:
            file.write(data)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        os.replace(draft, path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
    if durable:
        with suppress(OSError):  # Some file systems cannot sync a folder.
            sync(path.parent)


def sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
