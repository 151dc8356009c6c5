"""Parts that many games need: a grid, cards, a line editor. `retrogames` exports them."""
