"""What the Practice screen asks for: the next exercise, and what came of an attempt."""

from random import Random

from rubik import Cube, InputError
from rubik.cube import position_of
from rubik.geometry.colors import read_color
from rubik.geometry.rotations import centered
from rubik.solver.cases.stages import (
    AGAINST_PAUSES,
    CHECKS,
    DRILLS,
    GIVEN,
    KINDS,
    SET_NAMES,
)
from rubik.solver.coach.history.database import History
from rubik.solver.coach.training.check_up import begun
from rubik.solver.coach.training.course import practice_due, progress_of
from rubik.solver.coach.training.exercises import Exercise
from rubik.solver.coach.training.ladder import LADDER, RUNGS
from rubik.solver.coach.training.pauses import set_tempo
from rubik.solver.coach.training.planning import rung_due
from rubik.solver.coach.training.practices import CHECKING, Practice, exercise_for
from rubik.solver.coach.training.schedule import (
    HINTS,
    finish,
)
from rubik.solver.coach.training.turned import finish_turned, reached
from rubik.solver.cross.ideas import IDEAS
from rubik.solver.errors import check_choice
from rubik.solver.hands.model import Hands
from rubik.solver.scrambles import Drill, disguised
from rubik.solver.what_next import what_next
from rubik.starts import Start

from ...actions.own import kept_algorithms
from ...actions.payloads import Payload
from ...words.course import milestone, today_line
from ...words.drills import (
    result_words,
)
from ...words.history import damage_line
from ...words.planning import climb_line
from .course import step_in
from .fields import Fields

_CROSSES = ("cross", "x-cross", "xx-cross")  # by their pairs
_LADDER = "ladder"
_GOALS = (_LADDER, *_CROSSES, *DRILLS[1:], "f2l")
EXERCISE = ("scramble", "goal", "cross", "slot", "repeats", "source", "kind")


def _goal(fields: Fields) -> str:
    goal = fields.text("goal", "x-cross" if fields.text("slot", "") else "cross")
    check_choice("the goal", goal, _GOALS)
    return goal


def _practice(fields: Fields, goal: str, history: History) -> Practice:
    level, slot = fields.whole("level", 100) or None, fields.text("slot", "") or None
    if fields.text("course", "") == CHECKING:
        return Practice(CHECKING)
    if step := step_in(fields):
        return practice_due(history, step)
    if goal == _LADDER or goal in _CROSSES:
        ladder, idea = (level or 0) if goal == _LADDER else None, fields.text("idea", "") or None
        pairs = _CROSSES.index(goal) if goal in _CROSSES else 0
        return Practice(ladder=ladder, idea=idea, moves=level, pairs=pairs, slot=slot)
    cases, how = fields.text("cases", "").strip() or None, fields.text("how", "") or None
    return Practice(goal, how, cases, slot=slot)


def post_drill(request: object) -> Payload:
    """The next exercise, in the fields that the other routes take.

    `own` is a position at which the cuber paused, as `white:` and the cube's stickers.
    """
    fields = Fields(
        request, "goal", "cross", "slot", "level", "cases", "own", "idea", "how", "course", "tempo"
    )
    goal, cross, history, rng = _goal(fields), fields.text("cross", "white"), History(), Random()
    history.open()
    if beats := fields.whole("tempo", 10**6):
        set_tempo(history, beats)
    if own := fields.text("own", ""):
        color, _, state = own.partition(":")
        start = disguised(centered(position_of(Cube.from_state(state))), rng)
        one = Exercise(str(start.scramble), color, source="export")
    else:
        practice = _practice(fields, goal, history)
        one = exercise_for(history, practice, cross, rng)
        goal = one.stage if practice.stage == CHECKING else goal
    exercise: Payload = {"scramble": one.scramble, "cross": one.color, "slot": one.slot}
    exercise |= {"source": one.source, "repeats": one.repeats, "kind": one.kind, "goal": goal}
    return {"exercise": exercise, "warning": damage_line(history)}


def exercise_in(fields: Fields) -> Exercise:
    """An exercise that came back through the address, where anything may have been typed."""
    goal, cross, start = _goal(fields), fields.text("cross", "white"), fields.text("scramble")
    scramble, repeats = str(Start.from_scramble(start).scramble), fields.whole("repeats", 10**15)
    source = "export" if fields.text("source", "") == "export" else "missed" if repeats else "new"
    slot, kind = fields.text("slot", "") or None, fields.text("kind", "")
    if kind == GIVEN or (kind in CHECKS and goal == "cross"):
        check_choice("the goal", goal, DRILLS)
        return Exercise(scramble, read_color(cross), stage=goal, kind=kind)
    if goal == _LADDER or (kind and goal in _CROSSES):
        check_choice("the kind of drill", kind or LADDER[0].name, [*RUNGS, *IDEAS])
        return Exercise(scramble, read_color(cross), kind=kind or LADDER[0].name)
    if goal in _CROSSES:
        drill = Drill(cross, _CROSSES.index(goal), slot)
        return Exercise(
            scramble, drill.cross, drill.slot, source, repeats or None, pairs=drill.pairs
        )
    own, stage = kept_algorithms(), "pair" if goal == "f2l" else goal
    advice = what_next(Cube.from_scramble(scramble), cross, Hands())
    one = Exercise(scramble, advice.cross, None, source, repeats or None, stage, own=own)
    if goal in SET_NAMES:
        check_choice("the kind of drill", kind, [*KINDS.values(), *CHECKS])
        slot = advice.slots[0].name if goal == "f2l" and len(advice.slots) == 1 else None
        one = one._replace(slot=slot, kind=kind)
        one = one._replace(case=one.cases.case_of(one.state()))
    elif kind in (*AGAINST_PAUSES, *CHECKS) and goal == "pair":
        one = one._replace(kind=kind)
    if not (one.case if goal in SET_NAMES else advice.stage == "f2l"):
        raise InputError("this scramble is not one for this drill")
    return one


def post_reached(request: object) -> Payload:
    """How many of a smart cube's `turns` did what an exercise asks; null if they have not yet."""
    fields = Fields(request, *EXERCISE, "hints", "turns")
    return {"turns": reached(exercise_in(fields), fields.text("turns"))}


def post_attempt(request: object) -> Payload:
    """Store an attempt, once for each `key`. With no `solution`, it was made on a real cube.

    A smart cube gives its `turns`, and `millis` is then the time before the first.
    """
    names = ("hints", "millis", "solution", "key", "missed", "climbs", "course", "turns")
    fields, history = Fields(request, *EXERCISE, *names), History()
    one, hints, key = exercise_in(fields), fields.whole("hints", HINTS), fields.text("key", "")
    moves, got_it = fields.optional("solution"), not fields.flag("missed")
    step = None if one.kind in CHECKS else step_in(fields)
    before = progress_of(history, step) if step else None
    if turns := fields.text("turns", ""):
        outcome = finish_turned(history, one, turns, hints, fields.seconds(), key[:40])
    else:
        outcome = finish(history, one, moves, hints, fields.seconds(), key[:40], got_it)
    (verdict, detail), passed, remark = result_words(outcome), "", ""
    if fields.flag("climbs"):
        remark = climb_line(one, rung_due(history))
    if before:
        passed = milestone(before, after := progress_of(history, before.step))
        remark = passed or (today_line(after.deck) if after.deck else remark)
    return {
        "solution": outcome.attempt.solution,
        "result": verdict,
        "detail": f"{detail} {remark}".strip(),
        "passed": outcome.attempt.passed,
        "is_over": bool(passed) or (one.kind in CHECKS and not begun(history)),
    }


ROUTES = {
    "drill": post_drill,
    "reached": post_reached,
    "attempt": post_attempt,
}
