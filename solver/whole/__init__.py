"""Solving the whole cube."""
