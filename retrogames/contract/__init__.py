"""What a game and the shell agree on. `retrogames` exports the public part."""
