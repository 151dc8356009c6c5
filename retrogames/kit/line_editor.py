"""One line of text that is being typed."""

from retrogames.contract.actions import ANY_CHARACTER
from retrogames.contract.canvas import Canvas
from retrogames.display.events import typed
from retrogames.display.text import cells, width_of


class LineEditor:
    """Keep one in `view.cursor`. While the text is `selected`, typing replaces it."""

    KEYS = f"{ANY_CHARACTER} left right home end backspace delete"

    def __init__(self, text: str = "", longest: int = 200, *, selected: bool = False) -> None:
        self.longest = longest
        self.set(text, selected=selected)

    def set(self, text: str, *, selected: bool = False) -> None:
        """Replace the text, and put the cursor at its end."""
        self.text, self._at, self.selected = text, len(text), selected

    @property
    def at_end(self) -> bool:
        return self._at == len(self.text)

    def take(self) -> str:
        """Empty the line, and return what was on it."""
        text = self.text
        self.set("")
        return text

    def insert(self, text: str) -> None:
        """Type as much of the text as fits, without its control codes."""
        text = "".join(c for c in text if c >= " " and not "\x7f" <= c <= "\x9f")
        self._replace(self._at, self._at, text)

    def _replace(self, start: int, end: int, text: str) -> None:
        before, after = ("", "") if self.selected else (self.text[:start], self.text[end:])
        self.set(before + text[: max(0, self.longest - len(before) - len(after))])
        self.text += after

    def press(self, key: str) -> bool:
        """Edit the line, if this is a key that does so."""
        at, length = self._at, len(self.text)
        moves = {"left": max(0, at - 1), "right": min(length, at + 1), "home": 0, "end": length}
        cuts = {"backspace": (max(0, at - 1), at), "delete": (at, at + 1), "ctrl+u": (0, length)}
        if typed(key):
            self.insert(typed(key))
        elif key in cuts:
            self._replace(*cuts[key], "")
        elif key in moves:
            self._at, self.selected = moves[key], False
        else:
            return False
        return True

    def draw(self, canvas: Canvas, selection: tuple[int, int] | None = None) -> None:
        """Fill the top row, scrolled to the cursor. `selection` colours text that is selected."""
        line = canvas.part(0, 0, canvas.width, 1).fill()
        inverse = line.bg, line.fg
        fg, bg = (selection or inverse) if self.selected else (line.fg, line.bg)
        column = width_of(self.text[: self._at])
        left = max(0, column - line.width + 2)
        line.text(-left, 0, self.text, fg, bg)
        line.text(column - left, 0, cells(self.text[self._at :] + "  ")[0], *inverse)
        line.part(column - left, 0, 1, 1).focus()
