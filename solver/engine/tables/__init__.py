"""Coordinates and distance tables, derived from the node graph, and the cache that keeps them."""
