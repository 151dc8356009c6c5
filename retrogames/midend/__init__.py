"""One open game: its match, clocks, helps, marks, saving, scoring and recovery. No window."""
