"""The two terminal views of a game."""
