"""Means and slopes, each with the half-width of its 95% confidence interval."""

from collections.abc import Sequence
from math import fsum, sqrt
from statistics import fmean, linear_regression

_T = (12.706, 4.303, 3.182, 2.776)


def student(freedom: int) -> float:
    """The 97.5th percentile of Student's t; by its series, to 0.2%, beyond four degrees."""
    if freedom <= len(_T):
        return _T[freedom - 1]
    return 1.96 + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3


def mean(values: Sequence[float]) -> tuple[float | None, float | None]:
    """The mean and its margin, as far as there are values enough."""
    if len(values) < 2:
        return (values[0] if values else None), None
    center, freedom = fmean(values), len(values) - 1
    variance = fsum((value - center) ** 2 for value in values) / freedom
    return center, student(freedom) * sqrt(variance / len(values))


def slope(xs: Sequence[int], ys: Sequence[float]) -> tuple[float | None, float | None]:
    """The least-squares slope and its margin, as far as there are values enough."""
    if len(xs) < 3 or len(set(xs)) < 2:
        return None, None
    rise, base = linear_regression(xs, ys)
    center, freedom = fmean(xs), len(xs) - 2
    residue = fsum((y - base - rise * x) ** 2 for x, y in zip(xs, ys, strict=True)) / freedom
    return rise, student(freedom) * sqrt(residue / fsum((x - center) ** 2 for x in xs))
