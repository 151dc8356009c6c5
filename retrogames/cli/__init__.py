"""The `retrogames` command."""
