"""A cuber's time to see and to turn each case, and what it costs them in a solve."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from statistics import fmean, median
from typing import NamedTuple

from rubik.moves import length

from ...cases.catalog import solving_hold
from ...cases.sets import CaseSet
from ...slots import SLOTS, slot_name
from ..history.attempts import Attempt
from .reports import Report

_FEWEST = 8  # times in all, to say what is usual


class Seen(NamedTuple):
    """Once. A drill may time only the look or only the turning. `slot` is None if not known."""

    case: str
    slot: int | None
    see: float | None
    turn: float | None


class OwnTime(NamedTuple):
    """Means. `lost` is in a solve, against the cuber's median pace for so many moves."""

    times: int
    see: float | None
    turn: float | None
    lost: float


def in_solves(report: Report, cases: CaseSet) -> Iterator[Seen]:
    for splits in report.stage_times.solves.values():
        for split in (split for split in splits if split.case in cases.listed):
            yield Seen(str(split.case), split.slot, split.pause, split.seconds - split.pause)


def in_drills(attempts: Iterable[Attempt], cases: CaseSet) -> Iterator[Seen]:
    for attempt in attempts:
        if attempt.passed and attempt.case_name in cases.listed:
            colors = solving_hold(attempt.color).colors
            slot = next((slot for slot in SLOTS if slot_name(slot, colors) == attempt.slot), None)
            turn = attempt.seconds if attempt.is_turned else None
            yield Seen(str(attempt.case_name), slot, attempt.recognition, turn)


def own_times(seen: Iterable[Seen], cases: CaseSet, in_a_solve: int) -> dict[str, OwnTime]:
    """In the set's slot. A smart cube does not tell the slot, so its times count for each."""
    by_case = defaultdict[str, list[Seen]](list)
    for once in (once for once in seen if once.slot in (None, cases.slot)):
        by_case[once.case].append(once)
    every = [once for times in by_case.values() for once in times]
    moves = {case: length(cases.algorithms[case][0]) for case in by_case}
    usual_look = median([once.see for once in every if once.see is not None] or [0])
    pace = median([once.turn / moves[once.case] for once in every if once.turn] or [0])
    found = {}
    for case, times in by_case.items():
        see, turn = (_mean(column) for column in zip(*(once[2:] for once in times), strict=True))
        over = (0 if see is None else see - usual_look) + (turn - pace * moves[case] if turn else 0)
        lost = max(0, over) * in_a_solve * cases.probability(case) * (len(every) >= _FEWEST)
        found[case] = OwnTime(len(times), see, turn, lost)
    return found


def _mean(times: Iterable[float | None]) -> float | None:
    known = [time for time in times if time is not None]
    return fmean(known) if known else None
