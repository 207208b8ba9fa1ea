"""The drills that a cuber's own solves call for."""

from collections.abc import Iterator
from itertools import chain, islice, zip_longest
from random import Random

from rubik import Cube
from rubik.cube import position_of
from rubik.geometry.rotations import centered

from ...cases.stages import stage_of
from ...scrambles import disguised
from ..analysis.reports import Report
from ..analysis.typical import PAUSE
from ..history.database import History
from .exercises import Exercise
from .plan import Coaching
from .practices import Practice, exercises_for

_OF_A_KIND, _KINDS = 10, 3
_WORTH = 0.25  # of the first gain


def own_exercises(
    history: History, report: Report, coaching: Coaching, stage: str | None, rng: Random
) -> Iterator[Exercise]:
    """Taking turns among what the advice found; or for one stage, the cuber's own positions."""
    advised = list(zip(coaching.diagnosis.weaknesses, coaching.remedies, strict=True))
    if stage or not advised:
        name = stage_of(stage or "cross").name
        own = _own_positions(report, name, None, rng)
        more = exercises_for(history, Practice(stage or "cross"), report.color, rng)
        return chain(own, more) if stage or not report.analysis.worth_a_look else own
    groups: dict[Practice, Iterator[Exercise]] = {}
    for (gain, _), practice in advised[:_KINDS]:
        if gain.seconds >= _WORTH * advised[0][0].gain.seconds:
            is_own = gain.kind == PAUSE or gain.case
            own = _own_positions(report, gain.stage, gain.case, rng) if is_own else iter(())
            more = exercises_for(history, practice, report.color, rng)
            groups.setdefault(practice, islice(chain(own, more), _OF_A_KIND))
    return filter(None, chain.from_iterable(zip_longest(*groups.values())))


def _own_positions(report: Report, stage: str, case: str | None, rng: Random) -> Iterator[Exercise]:
    """The short crosses of slow solves, or the very positions at which the cuber paused longest."""
    if stage == "cross":
        for one in report.analysis.worth_a_look:
            yield Exercise(one.scramble, one.cross, source="export")
    for pause in report.stage_times.longest_pauses(stage):
        if case in (None, pause.case):
            start = disguised(centered(position_of(Cube.from_state(pause.colors))), rng)
            name = stage_of(stage).drills[0]
            shown = None if name == "pair" else pause.case  # there, any pair will do
            yield Exercise(
                str(start.scramble), pause.color, source="export", stage=name, case=shown
            )
