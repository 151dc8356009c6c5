"""Reading and writing one JSON file, whole or not at all.

msgspec is loaded when it is first needed, since it would add a sixth to the desktop's start.
"""

import errno
import json
import os
import stat
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

FORMAT = 1
MOST_MEGABYTES = 32
LONGEST_CAUSE = 200  # A cause may quote the file, and must leave room in a message box.

T = TypeVar("T")

Sync = Callable[[int], None]  # Makes an open file reach the disk.
Stamp = tuple[int, int, int] | None  # It changes when a file does. None is no file.


class Damaged(Exception):
    """A file that cannot be used. The text gives the cause, to follow the file's name."""

    def __init__(self, cause: str) -> None:
        super().__init__(cause if len(cause) <= LONGEST_CAUSE else f"{cause[:LONGEST_CAUSE]}...")


class DiskFailed(Damaged):
    """The disk has failed, and the file itself may be good."""


def cause_of(error: OSError) -> str:
    return os.strerror(error.errno).lower() if error.errno else str(error)


def stamp_of(path: Path) -> Stamp:
    try:
        found = os.stat(path)
    except OSError:
        return None
    return found.st_ino, found.st_size, found.st_mtime_ns


def read_bytes(path: Path) -> bytes:
    """Raises FileNotFoundError, or Damaged for any other fault."""
    try:
        found = path.stat()
        if not stat.S_ISREG(found.st_mode):
            raise Damaged("it is not a file")
        if found.st_size > MOST_MEGABYTES << 20:
            raise Damaged(f"it is larger than the limit of {MOST_MEGABYTES} MB")
        return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        raise FileNotFoundError(errno.ENOENT, "No such file", str(path)) from None
    except PermissionError as error:
        raise Damaged(cause_of(error)) from None
    except OSError as error:
        raise DiskFailed(cause_of(error)) from None


def read(path: Path, kind: str) -> dict[str, Any]:
    return decode(read_bytes(path), kind)


def decode(data: bytes, kind: str) -> dict[str, Any]:
    import msgspec

    if not data.strip():
        raise Damaged("it is empty")
    try:
        document = msgspec.json.decode(data.decode(json.detect_encoding(data)))
    except RecursionError:
        raise Damaged("it is nested too deeply") from None
    except (ValueError, msgspec.DecodeError) as error:
        raise Damaged(f"it is cut short or is not JSON ({error})") from None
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


def convert(document: object, shape: type[T]) -> T:
    import msgspec

    try:
        return msgspec.convert(document, shape, str_keys=True)
    except msgspec.ValidationError as error:
        raise Damaged(f"a value is missing or of the wrong type ({error})") from None


def peek(path: Path) -> dict[str, Any]:
    """An unchecked look at a file, for the desktop's start. It is empty if anything is wrong."""
    return _peek(path, stamp) if (stamp := stamp_of(path)) else {}


@lru_cache(maxsize=64)
def _peek(path: Path, stamp: Stamp) -> dict[str, Any]:
    with suppress(FileNotFoundError, Damaged, ValueError, RecursionError):
        if isinstance(document := json.loads(read_bytes(path)), dict):
            return document
    return {}


def encode(kind: str, contents: object) -> bytes:
    """`contents` is a dict or a msgspec Struct."""
    import msgspec

    fields = msgspec.structs.asdict(contents) if isinstance(contents, msgspec.Struct) else contents
    assert isinstance(fields, dict)
    document = {"format": FORMAT, "kind": kind} | fields
    return msgspec.json.format(msgspec.json.encode(document), indent=1) + b"\n"


def write(path: Path, data: bytes, sync: Sync | None) -> None:
    """Replace the file in one step. With no `sync`, it survives a kill but not a power cut."""
    if len(data) > MOST_MEGABYTES << 20:  # It could never be read back.
        raise OSError(errno.EFBIG, "File too large", str(path))
    if os.path.islink(path):
        path = Path(os.path.realpath(path))
    draft = path.with_name(f".{path.name}.tmp")
    try:
        with suppress(FileNotFoundError):
            os.unlink(draft)
        with open(draft, "xb") as file:
            with suppress(FileNotFoundError, PermissionError):  # Not every disk has modes.
                os.chmod(draft, stat.S_IMODE(os.stat(path).st_mode))
            file.write(data)
            if sync:
                file.flush()
                sync(file.fileno())
        os.replace(draft, path)
    except BaseException:
        with suppress(OSError):
            os.unlink(draft)
        raise
    if sync:
        with suppress(OSError):  # Not every system can sync a folder.
            folder = os.open(path.parent, os.O_RDONLY)
            try:
                sync(folder)
            finally:
                os.close(folder)


def check_replaceable(path: Path) -> None:
    """A rename would replace even what the player could not have written to."""
    with suppress(FileNotFoundError):
        mode = os.stat(path).st_mode
        if not stat.S_ISREG(mode):
            raise OSError(f"{path.name} is not an ordinary file")
        if not (mode & 0o222 and os.access(path, os.W_OK)):
            raise OSError(f"{path.name} is read-only")
