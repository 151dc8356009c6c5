"""One playing of a game: its chance, turns, clocks and history."""
