"""The cross: what can be asked of one, the shortest, and the one for hands."""
