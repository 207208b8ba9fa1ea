"""A cube as text and as pictures."""
