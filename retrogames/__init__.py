"""Retrogames: everything that a game needs is imported from here."""

from retrogames.contract.actions import ANY_CHARACTER, Do, Key, MenuItem
from retrogames.contract.canvas import Canvas
from retrogames.contract.chance import Chance
from retrogames.contract.colours import Colour, Vga
from retrogames.contract.errors import BadOption, IllegalMove, NoHint, UnknownGame
from retrogames.contract.game import TICK, Era, Game, Status, Verdict
from retrogames.contract.hooks import hookimpl
from retrogames.contract.options import (
    COMPUTER,
    Choice,
    Flag,
    Number,
    Options,
    Players,
    Preset,
    Text,
)
from retrogames.contract.sprite import Sprite
from retrogames.contract.view import View
from retrogames.display.text import fit, width_of

__version__ = "2.0.0"

__all__ = [
    "ANY_CHARACTER",
    "COMPUTER",
    "TICK",
    "BadOption",
    "Canvas",
    "Chance",
    "Choice",
    "Colour",
    "Do",
    "Era",
    "Flag",
    "Game",
    "IllegalMove",
    "Key",
    "MenuItem",
    "NoHint",
    "Number",
    "Options",
    "Players",
    "Preset",
    "Sprite",
    "Status",
    "Text",
    "UnknownGame",
    "Verdict",
    "Vga",
    "View",
    "fit",
    "hookimpl",
    "width_of",
]
