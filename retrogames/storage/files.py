"""Reading and writing one JSON file, whole or not at all."""

import errno
import json
import math
import os
import stat
from contextlib import suppress
from pathlib import Path
from typing import Any

FORMAT = 1
MOST_MEGABYTES = 32
MOST_NESTING = 100
LONGEST_CAUSE = 200  # A cause may quote the file, and must leave room in a message box.


class Damaged(Exception):
    """A file that cannot be used. The text gives the cause, to follow the file's name."""

    def __init__(self, cause: str) -> None:
        super().__init__(cause[:LONGEST_CAUSE] + "..." * (len(cause) > LONGEST_CAUSE))


def cause_of(error: OSError) -> str:
    return (os.strerror(error.errno) if error.errno else str(error)).lower()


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
        raise FileNotFoundError(errno.ENOENT, "No such file", str(path)) from None
    except OSError as error:
        raise Damaged(cause_of(error)) from None
    document = _decode(data)
    foreign = f"it is not a Retrogames {kind} file"
    if not isinstance(document, dict):
        raise Damaged(foreign)
    if type(version := document.get("format")) is not int or version < 1:
        raise Damaged(f"{foreign} (`format` must be a whole number, such as {FORMAT})")
    if version > FORMAT:
        raise Damaged(f"it comes from a newer Retrogames (format {version})")
    if document.get("kind") != kind:
        raise Damaged(f'{foreign} (`kind` must be "{kind}")')
    return document


def _decode(data: bytes) -> object:
    if not data.strip():
        raise Damaged("it is empty")
    too_deep = f"it is nested deeper than the limit of {MOST_NESTING}"
    try:
        document = json.loads(data, parse_float=_finite, parse_constant=_finite)
        if _nesting(document) > MOST_NESTING:
            raise Damaged(too_deep)
        # Python reads half a surrogate pair, but it could not be written again.
        json.dumps(document, ensure_ascii=False).encode()
    except RecursionError:
        raise Damaged(too_deep) from None
    except UnicodeError:
        raise Damaged("it is cut short or is not JSON (the text is not UTF-8)") from None
    except ValueError as error:
        raise Damaged(f"it is cut short or is not JSON ({error})") from None
    return document


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise Damaged(f"it holds a number that is not finite ({text})")
    return number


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
    if len(data) > MOST_MEGABYTES << 20:  # It could never be read back.
        raise OSError(errno.EFBIG, "File too large", str(path))
    if os.path.islink(path):
        path = Path(os.path.realpath(path))
    draft = path.with_name(f".{path.name}.tmp")
    with suppress(FileNotFoundError):
        os.unlink(draft)
    try:
        descriptor = os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o666)
        try:
            while data:
                data = data[os.write(descriptor, data) :]
            if durable:
                os.fsync(descriptor)
        finally:
            os.close(descriptor)
        os.replace(draft, path)
    except BaseException:
        with suppress(OSError):
            os.unlink(draft)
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
