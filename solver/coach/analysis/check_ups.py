"""What a check-up's times say about each stage.

A stage is timed cold, and again once its solution is known: the difference is looking. Given moves
are timed for the speed of turning, and that tells how many moves the known solution had.
"""

from collections.abc import Sequence
from math import hypot, sqrt
from statistics import fmean, pstdev

from ...methods.known import stage_of
from ..averages import mean_with_margin
from ..history.attempts import COLD, GIVEN, KNOWN, Attempt
from ..history.check_ups import LENGTHS, SETUPS
from .profiles import CHECK_UP, CaseTime, Profile, SlowCase, slow_cases
from .typical import Figures

_HANDLING = 0.3  # seconds to pick the cube up, and to reach the key
_LEAST_SPREAD = 0.1  # of a time; a few that agree better do so by luck
_FAR = 2  # times as slow or as fast as the check-up
_DRILLS = 30  # attempts of a stage that are joined to a check-up


def _turning(attempt: Attempt) -> float:
    """The clock's time without the handling; 0 unless the stage was done on a real cube."""
    if not (attempt.passed and attempt.is_turned):
        return 0.0
    if attempt.solution:  # a smart cube timed it
        return attempt.seconds
    return max(attempt.seconds - _HANDLING, attempt.seconds / 2)


def _seconds(attempt: Attempt) -> float:
    """With the look before it, where a smart cube timed that too."""
    return (turning := _turning(attempt)) and turning + (attempt.recognition or 0)


def _spread(values: Sequence[float]) -> float:
    """The standard error of a mean, as a share of it."""
    return max(_LEAST_SPREAD, pstdev(values) / fmean(values)) / sqrt(len(values))


def _waiting(seconds: float, wait: float, moves: float) -> Figures:
    return Figures(seconds, wait, moves, stopped=wait, pause=wait)


def _figures(run: Sequence[Attempt], drills: Sequence[Attempt], times: int) -> Figures | None:
    """From one stage's attempts. A solve has it so many `times`.

    A drill is planned before its clock starts, so it says only how fast the stage is turned.
    """
    cold, known = ([_seconds(one) for one in run if one.kind == kind] for kind in (COLD, KNOWN))
    pairs = [both for both in zip(cold, known, strict=True) if all(both)]
    paces = [_seconds(one) / one.level for one in run if one.kind == GIVEN and _seconds(one)]
    if not (pairs and paces):
        return None
    mean, margin = mean_with_margin([one for one in cold if one])
    first, again = map(fmean, zip(*pairs, strict=True))
    checked = (mean or 0) * min(1, again / first)  # the seconds of turning
    wait, moves = times * ((mean or 0) - checked), times * checked / fmean(paces)
    alike = [_turning(one) for one in drills if one.level in LENGTHS[one.stage]]
    turning = times * fmean([checked] * len(pairs) + alike)
    errors = (
        turning * _spread([one / other for other, one in pairs]),
        turning * hypot(_spread(paces), _spread([one for _, one in pairs])),
        turning * _spread(paces),
    )
    return _waiting(wait + turning, wait, moves)._replace(
        margin=margin and times * margin, errors=errors
    )


def _scaled(figures: Figures, factor: float) -> Figures:
    pause, moves, turning = (one * factor for one in figures.errors)
    wait, margin = figures.wait * factor, figures.margin and figures.margin * factor
    seconds = figures.seconds * factor
    return _waiting(seconds, wait, figures.moves)._replace(
        margin=margin, errors=(pause, moves, turning)
    )


def from_check_up(
    run: Sequence[Attempt],
    attempts: Sequence[Attempt],
    splits: Profile | None,
    average: float | None,
) -> Profile | None:
    """With the drills among the latest `attempts`, and scaled to real solves if there are any.

    None if all of some stage's times were missed.
    """
    stages, cases = {}, list[SlowCase]()
    for drill in SETUPS:
        name, times = stage_of(drill).name, stage_of(drill).times
        drills = [one for one in attempts if (one.stage, one.kind) == (drill, "")]
        drills = [one for one in drills if one.case_name and _seconds(one)]
        own = [one for one in run if one.stage == drill]
        if not (figures := _figures(own, drills[-_DRILLS:], times)):
            return None
        stages[name] = figures
        timed = [CaseTime(str(one.case_name), _seconds(one), one.level) for one in drills]
        cases += slow_cases(name, timed, len(timed) / times)
    total = sum(one.seconds for one in stages.values())
    if average and not 1 / _FAR < average / total < _FAR:
        return Profile(CHECK_UP, len(run), stages, None, cases, is_apart=True)
    for name, one in stages.items():
        if splits:
            real = splits.stages[name]
            stages[name] = _scaled(one, real.seconds / one.seconds)._replace(margin=real.margin)
        else:
            stages[name] = _scaled(one, (average or total) / total)
    return Profile(CHECK_UP, len(run), stages, None, cases)
