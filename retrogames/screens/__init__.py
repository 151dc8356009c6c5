"""The desktop and the programs on it."""
