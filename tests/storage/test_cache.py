from pathlib import Path

import pytest

from retrogames.storage.cache import cached

PATH = Path("/cache/dice.md.json")


def refuse(text):
    raise AssertionError("the work was done again")


def test_work_is_done_again_only_when_the_text_changes(fs):
    assert cached(PATH, str.split, "roll on") == ["roll", "on"]
    assert cached(PATH, refuse, "roll on") == ["roll", "on"]
    assert cached(PATH, str.split, "roll off") == ["roll", "off"]


@pytest.mark.parametrize("junk", [b"", b"[[", b"7", b"[1, 2, 3]", b"\xff\xfe\0"])
def test_a_damaged_cache_is_replaced(fs, junk):
    fs.create_file(PATH, contents=junk)
    assert cached(PATH, str.split, "roll on") == cached(PATH, refuse, "roll on") == ["roll", "on"]


def test_a_cache_that_cannot_be_written_is_done_without(fs):
    fs.create_file(PATH.parent)
    assert cached(PATH, str.split, "roll on") == ["roll", "on"]
