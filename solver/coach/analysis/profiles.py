"""How a cuber's stages go lately, from timed moves or from splits."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from math import exp, log, sqrt
from statistics import fmean, median, pstdev
from typing import NamedTuple

from ...methods.method import Split
from ..averages import student
from ..breakdown.stops import BETWEEN, long_gaps, stopped, stops_in
from .stage_times import NAMES, TimedSolve
from .typical import Figures, Stages

TIMED, SPLITS, CHECK_UP = "moves", "splits", "check-up"  # what a profile is made from
RECENT, _HALF_LIFE = 200, 50  # solves
_BETTER = 4  # one in so many is among a cuber's better solves
_FEWEST_BETTER = 3
_WITH_CROSS = 3  # moves of a pair that are made within an x-cross
_LOOK = 4  # moves' time that a case takes besides its algorithm
_SLOW, _BEYOND_CHANCE = 1.3, 3.2  # of 119 cases, some are three standard errors slow by luck
# Times the solve's quick gap. A cross has no triggers, so its quick turns are slower anyway.
_SLOWLY = dict.fromkeys(NAMES, 1.3) | {"cross": 2}
_FEWEST_TO_COMPARE = 10  # times of a stage's cases


class CaseTime(NamedTuple):
    case: str
    seconds: float
    standard: int  # the moves of its usual algorithm


class SlowCase(NamedTuple):
    stage: str
    case: str
    gain: float  # for a solve
    seconds: float
    usual: float
    times: int


class Profile(NamedTuple):
    """`solves` counts what it is made from. `better` has the stages of the fastest of them."""

    source: str
    solves: int
    stages: Stages
    better: Stages | None = None
    cases: Sequence[SlowCase] = ()
    with_cross: float = 0  # moves of F2L that are made in the cross
    is_apart: bool = False  # a check-up that is too far from the solves to be scaled to them

    @property
    def seconds(self) -> float:
        return sum(one.seconds for one in self.stages.values())


def recent_mean(values: Sequence[float]) -> tuple[float, float]:
    """With its standard error. The last weighs most, and the worst twentieth is capped."""
    cap = sorted(values)[-1 - len(values) // 20]
    pairs = [(0.5 ** (age / _HALF_LIFE), min(one, cap)) for age, one in enumerate(values[::-1])]
    total = sum(weight for weight, _ in pairs)
    mean = sum(weight * one for weight, one in pairs) / total
    return mean, sqrt(sum((weight * (one - mean)) ** 2 for weight, one in pairs)) / total


def _figures(solves: Sequence[Figures]) -> Figures:
    """From one stage of each solve."""
    columns = [recent_mean(column) for column in zip(*(one[:8] for one in solves), strict=True)]
    seconds, wait, moves, looks, search, stopped, pause, stops = (mean for mean, _ in columns)
    means, error = (
        Figures(seconds, wait, moves, looks, search, stopped, pause, stops),
        columns[0][1],
    )
    _, turning = recent_mean([one.moves * (one.pace - means.pace) for one in solves])
    return means._replace(
        margin=student(len(solves) - 1) * error if len(solves) > 1 else None,
        errors=(columns[1][1], columns[2][1] * means.pace, turning if moves else error),
    )


def _profile(source: str, solves: Sequence[Stages]) -> Profile:
    def stages(some: Sequence[Stages]) -> Stages:
        return {name: _figures([one[name] for one in some]) for name in NAMES}

    times = [sum(stage.seconds for stage in one.values()) for one in solves]
    mark = sorted(times)[len(times) // _BETTER]
    better = [one for one, time in zip(solves, times, strict=True) if time < mark]
    return Profile(
        source,
        len(solves),
        stages(solves),
        stages(better) if len(better) >= _FEWEST_BETTER else None,
    )


def from_splits(solves: Sequence[Sequence[float]]) -> Profile:
    """From the seconds of each stage, for the oldest solve first."""
    return _profile(SPLITS, [dict(zip(NAMES, map(Figures, one), strict=True)) for one in solves])


def _summed(splits: Sequence[Split], usual: float, own: float) -> Figures:
    """`own` is the usual gap of this stage, where that is much the longer."""
    waits = [stop for split in splits for stop in stops_in(split, own)]
    looks = sum(stop.seconds for stop in waits if stop.place == BETWEEN)
    return Figures(
        sum(split.seconds for split in splits),
        sum(stop.seconds for stop in waits) - looks,
        sum(split.moves for split in splits),
        looks,
        sum(split.searching for split in splits) * own / 1000,
        sum(stopped(split, usual) for split in splits),
        sum(split.pause for split in splits),
        sum(len(long_gaps(split, usual)) for split in splits),
    )


def _quick_gap(splits: Iterable[Split]) -> float:
    """The first quartile. Slow hands raise it, and many stops do not."""
    gaps = sorted(gap for split in splits for gap in split.gaps if gap > 0)
    return gaps[len(gaps) // 4] if gaps else 1


def from_moves(solves: Sequence[TimedSolve]) -> Profile:
    """Slow turning is told from stops by how each stage's quick turns go."""
    overall = _quick_gap(split for solve in solves for split in solve.splits)
    slowness = {
        name: _quick_gap(split for solve in solves for split in solve.of(name)) / overall
        for name in NAMES
    }
    factors = {name: ratio if ratio > _SLOWLY[name] else 1 for name, ratio in slowness.items()}
    summed = [
        {name: _summed(solve.of(name), solve.gap, solve.gap * factors[name]) for name in NAMES}
        for solve in solves
    ]
    profile = _profile(TIMED, summed)
    cases = list[SlowCase]()
    for name in NAMES[1:]:
        steps = (step for one in solves for step in one.of(name) if step.standard)
        times = [CaseTime(str(one.case), one.seconds, one.standard) for one in steps]
        cases += slow_cases(name, times, len(solves))
    pairs = fmean(solve.splits[0].pairs for solve in solves)
    return profile._replace(cases=cases, with_cross=_WITH_CROSS * pairs)


def _spread(values: Sequence[float]) -> float:
    """A standard deviation that a few long stops do not widen."""
    middle = median(values)
    return min(pstdev(values), 1.5 * median(abs(value - middle) for value in values))


def slow_cases(stage: str, times: Iterable[CaseTime], solves: float) -> Iterator[SlowCase]:
    """Those that are slow for the length of their algorithm, time after time."""
    paces = {one: log(one.seconds / (one.standard + _LOOK)) for one in times if one.seconds > 0}
    if len(paces) < _FEWEST_TO_COMPARE:
        return
    by_case, usual = defaultdict(list), median(paces.values())
    for one in paces:
        by_case[one.case].append(one)
    for case, own in by_case.items():
        others = [pace for one, pace in paces.items() if one.case != case]
        if len(own) < 2 or not others:
            continue
        over = sorted(paces[one] for one in own)[(len(own) - 1) // 2] - usual
        if over > max(log(_SLOW), _BEYOND_CHANCE * _spread(others) / sqrt(len(own))):
            mean, due = fmean(one.seconds for one in own), exp(usual) * (own[0].standard + _LOOK)
            yield SlowCase(stage, case, max(0, mean - due) * len(own) / solves, mean, due, len(own))
