"""The drills that start from a cuber's own solves."""

from collections.abc import Iterator
from heapq import nlargest
from itertools import chain, islice, zip_longest

from ...methods.known import set_of, stage_of
from ...solution import SKIP
from ..analysis.profiles import RECENT
from ..analysis.reports import Report
from ..analysis.typical import PAUSE
from ..breakdown.breakdowns import timed_replay
from ..breakdown.stops import stopped
from ..drills.options import Practice
from .plan import Coaching
from .sitting import position_text, stage_position

_KEPT, _OF_A_KIND, _KINDS = 20, 10, 3  # positions of a stage; exercises and drills of an export
_WORTH = 0.25  # of the first gain


def positions(report: Report, stage: str, case: str | None = None) -> Iterator[str]:
    """The short crosses of slow solves, or the positions at which the cuber stopped longest."""
    name = stage_of(stage).name
    if name == "cross":
        yield from (
            position_text(slow.cross, slow.scramble) for slow in report.analysis.worth_a_look
        )
        return
    times = report.stage_times
    latest = [result.place for result in report.results if result.place in times.solves][-RECENT:]
    splits = (
        (stopped(split, times.gaps[place]), place, split)
        for place in latest
        for split in times.solves[place]
        if split.name == name and split.case != SKIP and case in (None, split.case)
    )
    for _, place, split in nlargest(_KEPT, splits, key=lambda found: found[0]):
        if played := timed_replay(report.solves[place].solve):
            replay, has_case = played[1], set_of(drill := stage_of(name).drill) == drill
            if replay.stands(split.start):
                upright = replay.upright()
                start, end = (at + len(upright.turns) - len(replay.turns) for at in split[1:3])
                yield stage_position(upright, start, end, split.case if has_case else None)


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
