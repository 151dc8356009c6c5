"""What `retrogames read` does with its arguments and its standard input."""

import io
import sys

import pytest

from retrogames.cli.read import read
from retrogames.cli.session import Refusal


def test_an_encoding_goes_by_any_of_its_names(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"\x84\xa0")))
    assert read("-", "IBM866") == 0
    assert capsys.readouterr() == ("Да\n", "")


@pytest.mark.parametrize("name", ["cp9999", "base64", ""])
def test_an_unknown_encoding_is_refused(name):
    with pytest.raises(Refusal, match="no encoding called"):
        read("-", name)


def test_closed_standard_input_is_refused(monkeypatch):
    monkeypatch.setattr(sys, "stdin", None)
    with pytest.raises(Refusal, match="nothing is piped"):
        read("-", None)
