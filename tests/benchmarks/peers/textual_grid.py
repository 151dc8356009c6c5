"""The smallest Textual program that redraws a grid on each key."""

from textual.app import App
from textual.widgets import Static


class Grid(App):
    at = 0

    def compose(self):
        yield Static(self.grid(), markup=False)

    def grid(self):
        rows = ("".join(".#"[(x, y) == (self.at % 70, 9)] for x in range(70)) for y in range(20))
        return "\n".join([*rows, "ready"])

    def on_key(self):
        self.at += 1
        self.query_one(Static).update(self.grid())


Grid().run()
