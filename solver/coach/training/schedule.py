"""Drills: what to ask next, and keeping what came of it. No input or output but the history."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from itertools import takewhile
from math import inf
from random import Random
from statistics import median
from typing import NamedTuple

from rubik import Cube

from ...scrambles import Drill, StageDrill
from ..averages import single
from ..history.attempts import Attempt
from ..history.database import History
from .exercises import Exercise, Judgment, judge_answer

HINTS, FREE_HINTS = 3, 1
FIRST_LEVEL = 4
RUN = 3  # attempts that decide on a level, and that pass before a missed one comes back
_REMEMBERED = 500  # attempts of one kind that decide what comes next
_MOST_RETRIES = 2
_SLOW = 1.3  # times the cuber's median for the stage


class Outcome(NamedTuple):
    """An attempt as stored, and its answer; None if it was only timed."""

    attempt: Attempt
    answer: Judgment | None


def step_after(attempts: Sequence[Attempt], level: Callable[[Attempt], object]) -> int:
    """Up after three passes in a row at a level, and down after two misses in three."""
    latest = takewhile(lambda one: level(one) == level(attempts[-1]), reversed(attempts[-RUN:]))
    recent = [one.passed for one in latest]
    return 1 if recent.count(True) == RUN else -1 if recent.count(False) >= 2 else 0


def level_after(attempts: Sequence[Attempt], most: int) -> int:
    """The optimal length of the next cross."""
    if not attempts:
        return FIRST_LEVEL
    return max(1, min(most, attempts[-1].level + step_after(attempts, lambda one: one.level)))


def next_exercise(history: History, drill: Drill, moves: int | None, rng: Random) -> Exercise:
    """A missed cross that is due, or else a new scramble: of `moves`, or of the cuber's level."""
    kind = Exercise("", drill.cross, drill.slot, pairs=drill.pairs)
    past = history.attempts(
        _REMEMBERED, stage="cross", color=drill.cross, slot=drill.slot, pairs=drill.pairs, kind=""
    )
    repeated = {one.repeats for one in past}
    # Never two in a row, so that a bad day does not crowd out new crosses.
    for missed in past[:-RUN] if past and past[-1].source != "missed" else ():
        if not missed.passed and missed.id not in repeated and moves in (None, missed.level):
            again = drill.again(Cube.from_scramble(missed.scramble), rng)
            return kind._replace(scramble=str(again.scramble), source="missed", repeats=missed.id)
    if moves is None:
        moves = level_after([one for one in past if one.source == "new"], drill.most)
    return kind._replace(scramble=str(drill.scramble(moves, rng).scramble))


def next_case(past: Sequence[Attempt], cases: Sequence[str], rng: Random) -> str:
    """Spaced repetition: a case waits twice as long after each attempt that went well.

    Missed and slow cases that are due come first, then new ones, then the most overdue.
    They take at most two drills in three, so that the others are not crowded out.
    """
    usual = median([one.seconds for one in past if one.passed] or [0.0])
    streaks, last = defaultdict[str | None, int](int), dict[str | None, int]()
    retries = 0  # in a row, up to now
    for at, one in enumerate(past):
        retries = retries + 1 if one.case_name in last and not streaks[one.case_name] else 0
        went_well = one.passed and one.seconds <= _SLOW * usual
        streaks[one.case_name] = streaks[one.case_name] + 1 if went_well else 0
        last[one.case_name] = at

    def urgency(case: str) -> tuple[int, float]:
        if case not in last:
            return 1, rng.random()
        overdue = (len(past) - last[case]) / (RUN << min(streaks[case], 10))
        if streaks[case] or overdue < 1:
            return 0, overdue
        return 2 if retries < _MOST_RETRIES else -1, overdue

    return max(cases, key=urgency)


def next_stage_exercise(history: History, drill: StageDrill, rng: Random) -> Exercise:
    """The case that is due; or for pairs a missed one that is due, or else a new one."""
    past = history.attempts(_REMEMBERED, stage=drill.stage)
    repeated, colors = {one.repeats for one in past}, [hold.color for hold in drill.holds]
    for missed in () if drill.cases or (past and past[-1].source == "missed") else past[:-RUN]:
        if not missed.passed and missed.id not in repeated and missed.color in colors:
            return Exercise(missed.scramble, missed.color, None, "missed", missed.id, drill.stage)
    case = next_case(past, drill.cases, rng) if drill.cases else None
    start, color = drill.scramble(case, rng)
    return Exercise(str(start.scramble), color, stage=drill.stage, case=case)


def finish(
    history: History,
    exercise: Exercise,
    moves: str | None,
    hints: int,
    seconds: float,
    key: str = "",
    got_it: bool = True,
) -> Outcome:
    """Judge an attempt and store it. Empty moves are giving up, and None a solve on a real cube.

    Of that, the cuber says whether they `got_it`. It is stored once for each `key`.
    Raises InputError and HistoryError.
    """
    answer = None if moves is None else judge_answer(exercise, moves)
    is_good = got_it if answer is None else answer.is_short
    is_good &= single(seconds) <= (exercise.rung.seconds or inf)
    attempt = Attempt(
        id=None,
        time=datetime.now(UTC).isoformat(timespec="seconds"),
        color=exercise.color,
        slot=exercise.slot,
        level=exercise.level(),
        scramble=exercise.scramble,
        solution=answer.moves if answer else "",
        length=answer.length if answer else None,
        hints=hints,
        seconds=single(seconds),
        passed=is_good and hints <= FREE_HINTS,
        source=exercise.source,
        repeats=exercise.repeats,
        stage=exercise.stage,
        pairs=exercise.pair_count,
        case_name=exercise.case,
        kind=exercise.kind,
    )
    history.add(attempt, key=key)
    return Outcome(attempt, answer)
