"""The drills that a cuber's own export calls for."""

from collections.abc import Iterator
from itertools import chain, zip_longest
from random import Random

from rubik import Cube
from rubik.cube import position_of
from rubik.geometry.rotations import centered

from ...scrambles import Drill, StageDrill, disguised
from ..analysis.advice import Advice
from ..analysis.reports import Export
from .exercises import Exercise

_OF_A_KIND = 10
_STAGES = {"first-pair": "f2l", "pair": "f2l"}


def own_exercises(export: Export, stage: str | None, rng: Random) -> Iterator[Exercise]:
    """For one stage, or taking turns among what the advice found; else the slow short crosses."""
    wanted = stage and _STAGES.get(stage, stage)
    advice = [one for one in export.analysis.advice if wanted in (None, one.stage)][:3]
    groups = {(one.stage, one.case): _for_advice(export, one, rng) for one in advice}
    if not groups:
        return (
            _slow_crosses(export)
            if wanted in (None, "cross")
            else _pauses(export, str(wanted), None, rng)
        )
    return filter(None, chain.from_iterable(zip_longest(*groups.values())))


def _for_advice(export: Export, advice: Advice, rng: Random) -> Iterator[Exercise]:
    color = export.drill_color
    own = (
        list(_slow_crosses(export))
        if advice.stage == "cross" and not export.stage_times.timed
        else []
    )
    yield from own
    count = len(own)
    for exercise in _pauses(export, advice.stage, advice.case, rng):
        count += 1
        yield exercise
    for _ in range(count, _OF_A_KIND):
        if advice.stage == "cross":
            yield Exercise(str(Drill(color).scramble(rng.randint(5, 7), rng).scramble), color)
        else:
            drill = StageDrill(
                "pair" if advice.stage == "f2l" else advice.stage, color, advice.case
            )
            case = rng.choice(drill.cases) if drill.cases else None
            yield Exercise(
                str(drill.scramble(case, rng)[0].scramble), color, stage=drill.stage, case=case
            )


def _slow_crosses(export: Export) -> Iterator[Exercise]:
    return (
        Exercise(one.scramble, one.cross, source="export") for one in export.analysis.worth_a_look
    )


def _pauses(export: Export, stage: str, case: str | None, rng: Random) -> Iterator[Exercise]:
    """The very positions at which the cuber paused longest."""
    for pause in sorted(export.stage_times.pauses[stage], key=lambda one: -one.seconds):
        if case in (None, pause.case):
            start = disguised(centered(position_of(Cube.from_state(pause.colors))), rng)
            name = "pair" if stage == "f2l" else stage
            yield Exercise(
                str(start.scramble), pause.color, source="export", stage=name, case=pause.case
            )
