"""The manuals, as a package so that they ship in the wheel."""
