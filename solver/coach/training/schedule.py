"""Drills: what to ask next, and keeping what came of it. No input or output but the history."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from itertools import takewhile
from math import inf
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from rubik import Cube
from rubik.moves import spell

from ...cases.stages import EXECUTE, LEARN, RECOGNIZE
from ...scrambles import Drill, StageDrill
from ...setups import setup_for
from ...slots import slot_name
from ..averages import single
from ..history.attempts import Attempt
from ..history.database import History
from .exercises import Exercise, Judgment, judge_answer

if TYPE_CHECKING:
    from .cards import Deck

HINTS, FREE_HINTS = 3, 1
FIRST_LEVEL = 4
RUN = 3  # attempts that decide on a level, and that pass before a missed one comes back
_REMEMBERED = 500  # attempts of one kind that decide what comes next


class Outcome(NamedTuple):
    """An attempt as stored, and its answer; None if it was only timed."""

    attempt: Attempt
    answer: Judgment | None
    is_smart: bool = False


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


def next_stage_exercise(history: History, drill: StageDrill, rng: Random) -> Exercise:
    """The case that is due; or for any pair a missed one that is due, or else a new one."""
    if drill.cases:
        return _case_exercise(history, drill, rng)
    past = history.attempts(_REMEMBERED, stage=drill.stage, case_name=None, kind="")
    repeated, colors = {one.repeats for one in past}, [hold.color for hold in drill.holds]
    for missed in () if past and past[-1].source == "missed" else past[:-RUN]:
        if not missed.passed and missed.id not in repeated and missed.color in colors:
            return Exercise(missed.scramble, missed.color, None, "missed", missed.id, drill.stage)
    start, color = drill.scramble(None, rng)
    return Exercise(str(start.scramble), color, stage=drill.stage)


def deck_for(history: History, drill: StageDrill) -> "Deck":
    from .cards import deck_of  # a drill of the cross does not wait for fsrs

    return deck_of(history, drill.stage, drill.cases, drill.kind)


def _case_exercise(history: History, drill: StageDrill, rng: Random) -> Exercise:
    """A learner is shown a case that is new or was just missed, and does the others from memory."""
    deck = deck_for(history, drill)
    case = deck.next_case(rng, in_order=drill.kind == LEARN)
    is_known = drill.kind == LEARN and not deck.needs_teaching(case)
    return case_exercise(drill, case, rng)._replace(kind=EXECUTE if is_known else drill.kind)


def case_exercise(drill: StageDrill, case: str, rng: Random) -> Exercise:
    """Its scramble is the rotation to the solving hold, and then the setup."""
    hold = rng.choice(drill.holds)
    cases = drill.set_for(hold)
    scramble = spell(hold.rotation.codes + setup_for(cases, case, rng))
    slot = slot_name(cases.slot, hold.colors) if drill.stage == "pair" else None
    return Exercise(scramble, hold.color, slot, stage=drill.stage, case=case, own=drill.own)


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

    Of that, the cuber says whether they `got_it`. It is stored once for each `key`. The time
    until a case is named, or its moves are typed, is that of recognition.
    Raises InputError and HistoryError.
    """
    answer = None if moves is None else judge_answer(exercise, moves)
    is_good = got_it if answer is None else answer.is_short
    attempt = attempt_of(exercise, answer, hints, seconds, is_good)
    if exercise.case and (moves or exercise.kind == RECOGNIZE):
        attempt = attempt._replace(recognition=attempt.seconds)
    history.add(attempt, key=key)
    return Outcome(attempt, answer)


def attempt_of(
    exercise: Exercise, answer: Judgment | None, hints: int, seconds: float, is_good: bool
) -> Attempt:
    is_good &= single(seconds) < (exercise.rung.seconds or inf)
    return Attempt(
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
