"""The only code that touches curses, signals or the clock, or differs between systems."""
