"""Many solves: sessions, stage times and advice."""

from ..pickles import moved

__getattr__ = moved  # earlier releases had a module of this name
