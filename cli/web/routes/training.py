"""What the Train tab asks for."""

from random import Random

from rubik import Cube, InputError
from rubik.cube import position_of
from rubik.geometry.rotations import centered
from rubik.solver.cases.stages import DRILLS, stage_of
from rubik.solver.coach.history.database import History
from rubik.solver.coach.review.inputs import read_replay
from rubik.solver.coach.training.exercises import Exercise, judge_answer
from rubik.solver.coach.training.schedule import (
    FREE_HINTS,
    HINTS,
    finish,
    next_exercise,
    next_stage_exercise,
)
from rubik.solver.errors import check_choice
from rubik.solver.hands.model import Hands
from rubik.solver.scrambles import Drill, StageDrill, disguised
from rubik.solver.what_next import what_next
from rubik.starts import Start

from ...actions.payloads import Payload, letters
from ...words.drills import exercise_title, hint, hint_cost, result_line
from ...words.history import damage_line
from ...words.what_next import headline
from .fields import Fields
from .playbacks import ways_playback
from .reviewing import shown_review

_CROSSES = ("cross", "x-cross", "xx-cross")  # by their pairs
_GOALS = (*_CROSSES, *DRILLS[1:])
_EXERCISE = ("scramble", "goal", "cross", "slot", "repeats", "source")


def _goal(fields: Fields) -> str:
    goal = fields.text("goal", "x-cross" if fields.text("slot", "") else "cross")
    check_choice("the goal", goal, _GOALS)
    return goal


def post_drill(request: object) -> Payload:
    """The next exercise, in the fields that the other routes take.

    `own` is a position at which the cuber paused, as `white:` and the cube's stickers.
    """
    fields = Fields(request, "goal", "cross", "slot", "level", "cases", "own")
    goal, cross, history, rng = _goal(fields), fields.text("cross", "white"), History(), Random()
    history.open()
    if own := fields.text("own", ""):
        color, _, state = own.partition(":")
        start = disguised(centered(position_of(Cube.from_state(state))), rng)
        one = Exercise(str(start.scramble), color, source="export")
    elif goal in _CROSSES:
        drill = Drill(cross, _CROSSES.index(goal), fields.text("slot", "") or None)
        one = next_exercise(history, drill, fields.whole("level", 100) or None, rng)
    else:
        cases = fields.text("cases", "").strip() or None
        one = next_stage_exercise(history, StageDrill(goal, cross, cases), rng)
    exercise: Payload = {"scramble": one.scramble, "cross": one.color, "slot": one.slot}
    exercise |= {"source": one.source, "repeats": one.repeats}
    return {"exercise": exercise, "warning": damage_line(history)}


def _exercise(fields: Fields) -> Exercise:
    """An exercise that came back through the address, where anything may have been typed."""
    goal, cross, start = _goal(fields), fields.text("cross", "white"), fields.text("scramble")
    scramble, repeats = str(Start.from_scramble(start).scramble), fields.whole("repeats", 10**15)
    source = "export" if fields.text("source", "") == "export" else "missed" if repeats else "new"
    if goal in _CROSSES:
        drill = Drill(cross, _CROSSES.index(goal), fields.text("slot", "") or None)
        return Exercise(
            scramble, drill.cross, drill.slot, source, repeats or None, pairs=drill.pairs
        )
    advice = what_next(Cube.from_scramble(scramble), cross, Hands())
    if advice.stage != stage_of(goal).name:
        raise InputError("this scramble is not one for this drill")
    return Exercise(scramble, advice.cross, None, source, repeats or None, goal, case=advice.case)


def post_exercise(request: object) -> Payload:
    """An exercise to show, with the hints that were asked for, and the review of a `solution`."""
    fields = Fields(request, *_EXERCISE, "hints", "solution")
    one, hints = _exercise(fields), fields.whole("hints", HINTS)
    return {
        "title": exercise_title(one),
        "scramble": one.scramble,
        "colors": letters(one.cube),
        "hints": [f"{hint(one, degree + 1)} {hint_cost(degree + 1)}" for degree in range(hints)],
        "more_hints": hints < HINTS,
        "review": _reviewed(one, fields.text("solution"), hints) if "solution" in fields else None,
    }


def _reviewed(exercise: Exercise, solution: str, hints: int) -> Payload:
    """A cross is reviewed. Whoever gave up, or drilled a later stage, is shown good ways."""
    if exercise.stage != "cross":
        advice = what_next(exercise.cube, exercise.color, Hands())
        said = f"It was {exercise.case}." if exercise.case else headline(advice)
        return {"headline": said, "notes": [], **ways_playback(exercise.cube, advice)}
    moves, _, _, is_short, result = judge_answer(exercise, solution or exercise.ways()[0].moves)
    assert result  # every cross has one
    shown = shown_review(
        read_replay(exercise.scramble, moves), result, is_short and hints <= FREE_HINTS
    )
    return shown if solution else shown | {"headline": f"A good way: {moves}"}


def post_attempt(request: object) -> Payload:
    """Store an attempt, once for each `key`. With no `solution`, it was timed on a real cube."""
    fields = Fields(request, *_EXERCISE, "hints", "millis", "solution", "key")
    one, hints, key = _exercise(fields), fields.whole("hints", HINTS), fields.text("key", "")
    moves = fields.text("solution") if one.stage == "cross" else fields.optional("solution")
    outcome = finish(History(), one, moves, hints, fields.seconds(), key[:40])
    return {"solution": outcome.attempt.solution, "result": result_line(outcome)}


ROUTES = {"drill": post_drill, "exercise": post_exercise, "attempt": post_attempt}
