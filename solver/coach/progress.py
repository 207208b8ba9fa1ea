"""What the training history says."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean, median
from typing import NamedTuple

from rubik.geometry.colors import COLORS

from .history import Attempt

RECENT = 10  # attempts


class Standing(NamedTuple):
    """How one level of one color has gone."""

    cross: str
    pairs: int
    level: int
    attempts: int
    passed: int
    recent: list[bool]  # whether each of the latest attempts passed, oldest first
    extra_moves: float | None  # the mean over the optimum, where the cross was finished
    seconds: float  # the median


def standings(attempts: Sequence[Attempt]) -> list[Standing]:
    """By color, then crosses before x-crosses, then by level."""
    groups = defaultdict(list)
    for one in attempts:
        groups[COLORS.index(one.color), int(one.slot is not None), one.level].append(one)
    rows = []
    for (color, pairs, level), group in sorted(groups.items()):
        passes = [one.passed for one in group]
        extras = [one.length - level for one in group if one.length is not None]
        extra = round(fmean(extras), 2) if extras else None
        seconds = round(median(one.seconds for one in group), 2)
        counts = len(group), sum(passes), passes[-RECENT:]
        rows.append(Standing(COLORS[color], pairs, level, *counts, extra, seconds))
    return rows
