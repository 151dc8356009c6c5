"""What the Control Panel sets."""

from retrogames.contract.options import Choice, Flag, Text
from retrogames.contract.seam import ASCII, BOX, FINE
from retrogames.widgets.schemes import SCHEMES

AUTOMATIC = "auto"

PREFERENCES = (
    Choice(
        "scheme",
        {name: name for name in SCHEMES},
        label="Colour Scheme",
        help="Left and Right try each scheme on the whole desktop.",
    ),
    Choice(
        "glyphs",
        {AUTOMATIC: "Automatic", FINE: "Fine lines", BOX: "Box drawing", ASCII: "ASCII"},
        label="Glyph Set",
        help="Choose a plainer set if your font leaves gaps.",
    ),
    Flag("sound", True, help="Beep at a refused move."),
    Flag("animation", True, help="Tumbling dice, the wheel and flashing arrows."),
    Text("name", label="Your Name", help="For High Scores. Left empty, it is your login name."),
)
