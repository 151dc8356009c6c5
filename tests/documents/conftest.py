import pytest

from retrogames.documents.guessing import guess
from retrogames.documents.tokens import parse


@pytest.fixture(scope="session", autouse=True)
def libraries():
    """They are loaded when first needed, and chardet's models are not on the fake disk."""
    guess("As instruções estão no cartão. Não é possível voltar atrás.".encode("cp850"))
    guess(b"Throw the dice.")
    parse("")
