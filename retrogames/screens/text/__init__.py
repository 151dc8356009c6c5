"""Play by plain lines: for a screen reader, a braille display, a pipe or a script."""
