"""A game in progress, its keys, and the are_built-ups."""
