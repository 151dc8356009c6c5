"""Positions written out by hand."""

from retrogames.kit.cards import RANKS, SUITS
from retrogames_freecell import FreeCell
from retrogames_freecell.rules import State


def position(columns, cells="", home=""):
    """Columns have bars between them, and `home` has each suit's last card."""
    piles = [tuple(column.split()) for column in columns.split("|")]
    tops = {card[1]: RANKS.index(card[0]) + 1 for card in home.split()}
    return State(
        tuple((piles + [()] * 8)[:8]),
        tuple((cells.split() + [""] * 4)[:4]),
        tuple(tops.get(suit, 0) for suit in SUITS),
    )


def dealing(state):
    class Arranged(FreeCell):
        def start(self, options, chance):
            return state

    return Arranged()
