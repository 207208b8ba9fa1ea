"""What the training history says."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean, median
from typing import NamedTuple

from rubik.geometry.colors import COLORS

from ...methods.known import drill_stages
from ..history.attempts import CHECKS, RECOGNIZE, Attempt
from .kinds import kind_labels
from .ladder import LADDER, RUNGS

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
    seconds: float  # the median; of a case, its execution if it has one
    stage: str
    case: str | None
    trend: float | None  # the median seconds of the latest attempts, less that of those before
    kind: str
    recognition: float | None = None  # the median seconds to name a case, or to start typing
    execution: float | None = None  # those to turn it on a real cube


def standings(attempts: Sequence[Attempt]) -> list[Standing]:
    """By stage and color, then crosses before x-crosses and planning, then by level or case."""
    groups, kinds, stages = defaultdict(list), kind_labels().keys() - CHECKS, drill_stages()
    for attempt in attempts:
        if attempt.kind in kinds:
            groups[stages.index(attempt.stage), _place(attempt)].append(attempt)
    return [_standing(group) for _, group in sorted(groups.items())]


def _level(attempt: Attempt) -> int:
    """Only a cross that follows the cuber's level is told apart by it."""
    return attempt.level if attempt.stage == "cross" and not attempt.kind else 0


def _kind(attempt: Attempt) -> str:
    """A case has one standing, whatever kinds of drill it had."""
    return "" if attempt.case_name else attempt.kind


def _place(one: Attempt) -> tuple[object, ...]:
    colors = tuple(COLORS.index(color) for color in one.color.split(","))
    rung = LADDER.index(RUNGS[one.kind]) if one.kind in RUNGS else len(LADDER)
    planning = (rung, one.kind) if _kind(one) else ()
    case = (one.case_name or "").rjust(8)
    return colors, planning, one.pairs, _level(one), case


def _standing(group: Sequence[Attempt]) -> Standing:
    first, passes = group[0], [one.passed for one in group]
    looks = [one.recognition for one in group if one.recognition is not None]
    times = [one.seconds for one in group if one.is_turned] or looks
    extras = [
        one.length - one.level for one in group if one.length is not None and one.kind != RECOGNIZE
    ]
    half = min(RECENT, len(times) // 2)
    trend = median(times[-half:]) - median(times[-2 * half : -half]) if half > 1 else None
    return Standing(
        cross="any" if first.color.count(",") == len(COLORS) - 1 else first.color,
        pairs=first.pairs,
        level=_level(first),
        attempts=len(group),
        passed=sum(passes),
        recent=passes[-RECENT:],
        extra_moves=round(fmean(extras), 2) if extras else None,
        seconds=round(median(times), 2),
        stage=first.stage,
        case=first.case_name,
        trend=None if trend is None else round(trend, 2),
        kind=_kind(first),
        execution=round(median(times), 2) if first.case_name and times is not looks else None,
        recognition=round(median(looks), 2) if looks else None,
    )
