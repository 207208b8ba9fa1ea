"""The drills that a cuber's own export calls for."""

from collections.abc import Iterator
from itertools import chain, zip_longest
from random import Random

from rubik import Cube
from rubik.cube import position_of
from rubik.geometry.rotations import centered

from ...cases.stages import stage_of
from ...scrambles import Drill, StageDrill, disguised
from ..analysis.advice import Weakness
from ..analysis.reports import Report
from .exercises import Exercise
from .schedule import case_exercise

_OF_A_KIND = 10


def own_exercises(report: Report, stage: str | None, rng: Random) -> Iterator[Exercise]:
    """For one stage, or taking turns among what the advice found; else the slow short crosses."""
    wanted = stage and stage_of(stage).name
    weak = [one for one in report.weaknesses if wanted in (None, one.stage)][:3]
    groups = {(one.stage, one.case): _for_weakness(report, one, rng) for one in weak}
    if not groups:
        return (
            _slow_crosses(report)
            if wanted in (None, "cross")
            else _pauses(report, str(wanted), None, rng)
        )
    return filter(None, chain.from_iterable(zip_longest(*groups.values())))


def _for_weakness(report: Report, weak: Weakness, rng: Random) -> Iterator[Exercise]:
    color = report.color
    own = (
        list(_slow_crosses(report))
        if weak.stage == "cross" and not report.stage_times.timed
        else []
    )
    yield from own
    count = len(own)
    for exercise in _pauses(report, weak.stage, weak.case, rng):
        count += 1
        yield exercise
    for _ in range(count, _OF_A_KIND):
        if weak.stage == "cross":
            yield Exercise(str(Drill(color).scramble(rng.randint(5, 7), rng).scramble), color)
        else:
            drill = StageDrill(stage_of(weak.stage).drills[0], color, weak.case)
            if drill.cases:
                yield case_exercise(drill, rng.choice(drill.cases), rng)
            else:
                yield Exercise(str(drill.scramble(None, rng)[0].scramble), color, stage=drill.stage)


def _slow_crosses(report: Report) -> Iterator[Exercise]:
    return (
        Exercise(one.scramble, one.cross, source="export") for one in report.analysis.worth_a_look
    )


def _pauses(report: Report, stage: str, case: str | None, rng: Random) -> Iterator[Exercise]:
    """The very positions at which the cuber paused longest."""
    for pause in sorted(report.stage_times.pauses[stage], key=lambda one: -one.seconds):
        if case in (None, pause.case):
            start = disguised(centered(position_of(Cube.from_state(pause.colors))), rng)
            name = stage_of(stage).drills[0]
            shown = None if name == "pair" else pause.case  # there, any pair will do
            yield Exercise(
                str(start.scramble), pause.color, source="export", stage=name, case=shown
            )
