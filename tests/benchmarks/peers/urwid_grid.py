"""The smallest urwid program that redraws a grid on each key."""

from itertools import count

import urwid

presses = count()


def redraw(_key=None):
    at = next(presses) % 70
    rows = ("".join("#" if (x, y) == (at, 9) else "." for x in range(70)) for y in range(20))
    text.set_text("\n".join([*rows, "ready"]))


text = urwid.Text("")
redraw()
urwid.MainLoop(urwid.Filler(text, "top"), unhandled_input=redraw).run()
