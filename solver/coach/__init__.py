"""Judging a cuber's own solves: reviews, drills, their history, and timers' exports."""

from .pickles import add_former_modules

add_former_modules()
