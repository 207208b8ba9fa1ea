"""A game in progress, its keys, and the warm-ups."""
