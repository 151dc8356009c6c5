from importlib import import_module

import pytest

from retrogames.widgets.boxes import MessageBox

# The program imports these when first needed, and pyfakefs would unload them after each test.
for name in ("screens.scores", "screens.game.replay", "screens.game.setup", "widgets.file_dialog"):
    import_module(f"retrogames.{name}")


@pytest.fixture
def boxes(monkeypatch):
    """The text of each message box that has been opened, before it was wrapped."""
    texts, make = [], MessageBox.__init__

    def spy(self, window, title, text, *rest, **named):
        texts.append(text)
        make(self, window, title, text, *rest, **named)

    monkeypatch.setattr(MessageBox, "__init__", spy)
    return texts
