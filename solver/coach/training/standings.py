"""What the training history says."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean, median
from typing import NamedTuple

from rubik.geometry.colors import COLORS

from ...cases.stages import DRILLS
from ..history.attempts import Attempt

RECENT = 10  # attempts


class Standing(NamedTuple):
    """How one level of one cross has gone, or one later stage or case."""

    cross: str
    pairs: int
    level: int
    attempts: int
    passed: int
    recent: list[bool]  # whether each of the latest attempts passed, oldest first
    extra_moves: float | None  # the mean over the optimum, where the cross was finished
    seconds: float  # the median
    stage: str
    case: str | None
    trend: float | None  # the median seconds of the latest attempts, less that of those before


def standings(attempts: Sequence[Attempt]) -> list[Standing]:
    """By stage and color, then crosses before x-crosses, then by level or case."""
    groups = defaultdict(list)
    for one in attempts:
        colors = [COLORS.index(color) for color in one.color.split(",")]
        level = one.level if one.stage == "cross" else 0
        groups[
            DRILLS.index(one.stage),
            tuple(colors),
            one.pairs,
            level,
            (one.case_name or "").rjust(6),
        ].append(one)
    rows = []
    for (_, indexes, pairs, level, _), group in sorted(groups.items()):
        first, passes, times = (
            group[0],
            [one.passed for one in group],
            [one.seconds for one in group],
        )
        extras = [one.length - one.level for one in group if one.length is not None]
        extra, half = round(fmean(extras), 2) if extras else None, min(RECENT, len(group) // 2)
        trend = (
            round(median(times[-half:]) - median(times[-2 * half : -half]), 2) if half > 1 else None
        )
        cross, counts = (
            "any" if len(indexes) == len(COLORS) else first.color,
            (len(group), sum(passes), passes[-RECENT:]),
        )
        rows.append(
            Standing(
                cross,
                pairs,
                level,
                *counts,
                extra,
                round(median(times), 2),
                first.stage,
                first.case_name,
                trend,
            )
        )
    return rows
