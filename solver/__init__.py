"""Finding and judging solutions."""

from .cross import all_crosses, solve_cross
from .solution import Solution, Step

__all__ = ["Solution", "Step", "all_crosses", "solve_cross"]
