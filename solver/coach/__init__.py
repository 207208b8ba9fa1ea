"""Judging a cuber's own solves, and what to practice. Each folder needs only those before it:

breakdown, history, review, analysis, drills, practice.
"""
