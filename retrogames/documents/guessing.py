"""Which encoding a file has. chardet decides, from a sample of the lines that can tell."""

import re
from collections.abc import Iterator
from itertools import islice

from retrogames.documents.code_pages import DOS, ENCODINGS
from retrogames.documents.escapes import SEQUENCE

_READ_AS = {"ascii": DOS, "utf-8-sig": "utf-8", "utf-16-le": "utf-16-le", "utf-16-be": "utf-16-be"}
# In a toss-up, which is this share of the best confidence, these win. UTF-8 is only ever in one
# when it is cut in its one accented letter.
_TOSS_UP, _PREFERRED = 0.995, ("utf-8", DOS)
_BLOCK, _MOST_LINES, _SAMPLE = 1 << 16, 1000, 6000
# UTF-16, which is spoilt if it is cut into lines by its bytes.
_WIDE = re.compile(rb"\xff\xfe|\xfe\xff|[\0-\4]?(?:[^\0][\0-\4]){8}")
# Neither of these ends inside a character.
_HEAD = re.compile(rb".{0,128}[\x80-\xff]*", re.DOTALL)
_FROM_HIGH_BYTE = re.compile(rb"[\x80-\xff][^\n]{0,200}[\x80-\xff]*")
# Escapes, overstrikes, padding and the common picture codes would count as signs of a binary
# file. Square bullets and long ruled lines would outweigh the words.
_NO_EVIDENCE = re.compile(
    SEQUENCE.encode() + rb"|(?<=[\r\n])\0{4,}|(?<!\S)\xfe(?![\x80-\xff])|([\x80-\xff])(?=\1{8})"
)
_PICTURES = bytes.maketrans(b"\1\3\4\5\6\7\b\x0e\x0f\x10\x11\x18\x19\x1a\x1b\x1e\x1f", b" " * 17)
_WORDSTAR_LINE_END = b" \x8d\n"


def guess(data: bytes) -> str | None:
    """None for what is not text."""
    from chardet import detect_all

    sample = _sample(data)
    ranking = detect_all(
        sample,
        ignore_threshold=True,
        compat_names=False,
        include_encodings=[*ENCODINGS, *_READ_AS],
    )
    least = ranking[0]["confidence"] * _TOSS_UP
    likely = [entry["encoding"] for entry in ranking if entry["confidence"] >= least]
    if likely[0] is None or _WORDSTAR_LINE_END in sample:
        return None
    best = next((name for name in _PREFERRED if name in likely), likely[0])
    return _READ_AS.get(best, best)


def _sample(data: bytes) -> bytes:
    """The first bytes, where a format shows itself, and then lines that are not ASCII."""
    if _WIDE.match(data):
        return data[:4096]
    end = data.find(b"\x1a")
    if end < 0 or data.find(b"\r\n", 8, end) < 0:  # Ctrl-Z ends a text, but not a file's header.
        end = len(data)
    head = next(_HEAD.finditer(data, 0, end))[0]
    lines = list(dict.fromkeys(islice(_high_lines(data, len(head), end), _MOST_LINES)))
    step = sum(map(len, lines)) // _SAMPLE + 1
    return _NO_EVIDENCE.sub(b"", b"\n".join([head, *lines[::step]])).translate(_PICTURES)


def _high_lines(data: bytes, start: int, end: int) -> Iterator[bytes]:
    while start < end:
        stop = min(end, start + _BLOCK)
        if data[start:stop].isascii():  # Many times quicker than the pattern.
            start = stop
        elif found := _FROM_HIGH_BYTE.search(data, start, end):
            before = data[max(start, found.start() - 80) : found.start()]
            yield before.rpartition(b"\n")[2] + found[0]
            start = found.end()
