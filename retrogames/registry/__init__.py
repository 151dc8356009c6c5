"""Finding plugins and their games."""
