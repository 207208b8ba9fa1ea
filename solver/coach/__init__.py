"""Judging a cuber's own solves: reviews, drills, their history, and timers' exports."""
