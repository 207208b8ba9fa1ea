"""Whether practice has worked: each stage that was drilled lately, before and after."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from math import hypot
from statistics import fmean

from ...methods.known import CFOP
from ...wording import counted, listing
from ..averages import mean_with_margin
from ..history.attempts import BASICS, CHECKS, LEARN, METRONOME, Attempt

WORKED, TOO_EARLY, NO_CHANGE = "worked", "too early", "no change"
Dated = tuple[float, float]  # Unix seconds, and a time
_LATELY = timedelta(days=28)
_BEFORE = timedelta(weeks=8).total_seconds()  # progress since older solves has other causes
FEWEST_ATTEMPTS, _FEWEST_TIMES, _ENOUGH, _MOST = 8, 5, 50, 100
_FORM = 0.1  # of a time: the margin of a cuber's form from one week to another
_DAYS = 5  # of practice, before it can be said to have changed nothing
_BASELINE = 12  # solves
_DRILLED = 20  # attempts at each end


@dataclass(frozen=True)
class Change:
    """Mean seconds. The margin is that of their difference."""

    before: float
    after: float
    margin: float


@dataclass(frozen=True)
class Effect:
    """`solves` is of the stage's own times if `is_split`, and otherwise of whole solves."""

    stage: str
    attempts: int
    drills: Change | None
    solves: Change | None
    is_split: bool
    verdict: str
    text: str = ""
    needs: str = ""
    """If it is too early: what is still needed."""


def change(before: Sequence[float], after: Sequence[float]) -> Change | None:
    """Its margin allows for good and bad days too, which many solves do not average out."""
    if min(len(before), len(after)) < _FEWEST_TIMES:
        return None
    margins = [mean_with_margin(one)[1] or 0 for one in (before, after)]
    margin = hypot(*margins, _FORM * fmean(before))
    return Change(*(round(one, 2) for one in (fmean(before), fmean(after), margin)))


def _is_faster(one: Change | None) -> bool:
    return one is not None and one.before - one.after > one.margin


def _in_drills(attempts: Sequence[Attempt]) -> Change | None:
    """In the most used of the drills whose times can be compared."""

    def drill(one: Attempt) -> tuple[object, ...]:
        return one.stage, one.kind, not one.solution, one.stage == "cross" and one.level

    timed = [one for one in attempts if one.passed and one.kind not in (LEARN, METRONOME)]
    main = [name for name, _ in Counter(map(drill, timed)).most_common(1)]
    times = [one.seconds for one in timed if drill(one) in main]
    half = min(_DRILLED, len(times) // 2)
    return change(times[:half], times[len(times) - half :])


def effects(
    attempts: Sequence[Attempt], solves: Callable[[str | None], Sequence[Dated]], now: datetime
) -> Iterator[Effect]:
    """`solves` gives the times of a stage in real solves, or with None those of whole solves."""
    dated = [(datetime.fromisoformat(one.time).astimezone(), one) for one in attempts]
    dated = [
        (time, one)
        for time, one in dated
        if now - time < _LATELY and one.kind not in (*CHECKS, *BASICS)
    ]
    for stage in CFOP.stages:
        own = [(time, one) for time, one in dated if one.stage in stage.drills]
        if len(own) < FEWEST_ATTEMPTS:
            continue
        began = own[0][0].timestamp()
        for name in (stage.name, None):
            times = solves(name)
            before = [seconds for time, seconds in times if 0 < began - time < _BEFORE][-_MOST:]
            after = [seconds for time, seconds in times if time >= began][-_MOST:]
            if len(before) < _FEWEST_TIMES:  # the first ones since then stand in
                since = [seconds for time, seconds in times if time >= began]
                before, after = since[:_BASELINE], since[_BASELINE:][-_MOST:]
            if real := change(before, after):
                break
        days = len({time.date() for time, _ in own})
        is_settled = len(after) >= _ENOUGH and days >= _DAYS
        drills = _in_drills([one for _, one in own])
        # Faster whole solves may be another stage's doing, unless this one's drills are faster too.
        has_worked = _is_faster(real) and (name or _is_faster(drills) or len(own) == len(dated))
        is_same = real and is_settled and not _is_faster(real)
        verdict = WORKED if has_worked else NO_CHANGE if is_same else TOO_EARLY
        needs = _needs(len(before), len(after), days) if verdict == TOO_EARLY else ""
        yield Effect(stage.name, len(own), drills, real, bool(name), verdict, needs=needs)


def _needs(before: int, after: int, days: int) -> str:
    missing = _ENOUGH - after + (0 if after else max(0, _BASELINE - before))
    more = [counted(missing, "more solve")] * (missing > 0)
    more += [f"{counted(_DAYS - days, 'more day')} of practice"] * (days < _DAYS)
    return listing(more) if more else "faster drills too, or solves with splits"
