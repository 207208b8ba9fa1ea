"""The drills that start from a cuber's own solves."""

from collections.abc import Iterator
from heapq import nlargest
from itertools import chain, islice, zip_longest

from ...methods.known import set_of, stage_of
from ...solution import SKIP
from ..analysis.reports import Report
from ..analysis.typical import PAUSE
from ..breakdown.breakdowns import timed_replay
from ..drills.options import Practice
from .plan import Coaching
from .sitting import position_text

_KEPT, _OF_A_KIND, _KINDS = 20, 10, 3  # positions of a stage; exercises and drills of an export
_WORTH = 0.25  # of the first gain


def positions(report: Report, stage: str, case: str | None = None) -> Iterator[str]:
    """The short crosses of slow solves, or the very positions at which the cuber paused longest."""
    name = stage_of(stage).name
    if name == "cross":
        yield from (
            position_text(slow.cross, slow.scramble) for slow in report.analysis.worth_a_look
        )
        return
    solves = report.stage_times.solves.items()
    paused = (
        (split, at)
        for at, splits in solves
        for split in splits
        if split.name == name and split.case != SKIP
    )
    for split, place in nlargest(_KEPT, paused, key=lambda pair: pair[0].pause):
        if case in (None, split.case) and (played := timed_replay(report.solves[place].solve)):
            replay, has_case = played[1], set_of(drill := stage_of(name).drill) == drill
            if replay.stands(split.start):
                colors = replay.unrotated(split.start).colors
                yield position_text(replay.color, colors, split.case if has_case else None)


def _at(stage: str, found: Iterator[str]) -> list[Practice]:
    return [Practice(stage_of(stage).drill, left=1, positions=position) for position in found]


def own_steps(report: Report, coaching: Coaching, stage: str | None) -> list[Practice]:
    """Taking turns among what the advice found; or for one stage, the cuber's own positions."""
    advised = list(zip(coaching.diagnosis.weaknesses, coaching.remedies, strict=True))
    if stage or not advised:
        more = Practice.named(stage or "cross")
        steps = _at(more.stage, positions(report, more.stage))
        return steps if steps and not stage else [*steps, more]
    groups: dict[Practice, list[Practice]] = {}
    for (gain, _), practice in advised[:_KINDS]:
        if gain.seconds >= _WORTH * advised[0][0].gain.seconds:
            found = (
                positions(report, gain.stage, gain.case)
                if gain.kind == PAUSE or gain.case
                else iter(())
            )
            first = practice._replace(left=1, positions="")
            steps = [*_at(gain.stage, islice(found, _OF_A_KIND)), first]
            groups.setdefault(
                practice, (steps + [first._replace(tempo=None)] * _OF_A_KIND)[:_OF_A_KIND]
            )
    return list(filter(None, chain.from_iterable(zip_longest(*groups.values()))))
