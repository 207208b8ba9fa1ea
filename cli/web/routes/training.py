"""What the Practice screen asks for."""

from random import Random

from rubik import Cube, InputError
from rubik.cube import position_of
from rubik.geometry.rotations import centered
from rubik.solver.cases.stages import DRILLS, STAGES, stage_of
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
from rubik.solver.holds import cross_holds
from rubik.solver.scrambles import Drill, StageDrill, disguised
from rubik.solver.what_next import what_next
from rubik.starts import Start

from ...actions.payloads import Payload, letters
from ...words.basics import counted, hold
from ...words.drills import case_title, exercise_title, hint, hint_cost, result_words
from ...words.history import damage_line
from .fields import Fields
from .playbacks import lit, playback, stage_pieces, way_playback, ways_of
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
    """An exercise, with the hints that were asked for, and the review of a `solution`.

    Its cube is held as it is solved, once the color is settled.
    """
    fields = Fields(request, *_EXERCISE, "hints", "solution")
    one, hints = _exercise(fields), fields.whole("hints", HINTS)
    holds, cube, stage = cross_holds(one.cube, one.color), one.cube, stage_of(one.stage).name
    is_settled = len(holds) == 1
    cube.apply(rotation := holds[0].rotation.name if is_settled else "")
    how = f"Then {rotation}, to have" if rotation else "Keep"
    pieces = (
        stage_pieces(cube, one.color, stage, [one.slot] if one.slot else []) if is_settled else None
    )
    return {
        "title": exercise_title(one),
        "scramble": one.scramble,
        "rotation": rotation,
        "hold": f"{how} {hold(cube)}." if is_settled else "",
        "colors": letters(cube),
        "lit": None if one.pairs and not one.slot else lit(cube, pieces),
        "hints": [f"{hint(one, at + 1).rstrip('.')}. {hint_cost(at + 1)}" for at in range(hints)],
        "more_hints": hints < HINTS,
        "ends_solved": one.stage == STAGES[-1].name,
        "review": _reviewed(one, fields.text("solution"), hints) if "solution" in fields else None,
    }


def _reviewed(exercise: Exercise, solution: str, hints: int) -> Payload:
    """A typed cross is reviewed. Otherwise there are good ways to watch."""
    cube = exercise.cube
    if exercise.stage != "cross":
        cube.apply(cross_holds(cube, exercise.color)[0].rotation.name)
        advice = what_next(cube, exercise.color, Hands())
        notes = [f"It was {case_title(exercise)}."] if exercise.case else []
        return {"notes": notes, "ways": ways_of(cube, advice)[:2], **playback(cube, [])}
    if not solution:
        way = exercise.ways()[0]
        best = way_playback(
            cube, "A good way", way.moves, way.cross, [exercise.slot] if exercise.slot else []
        )
        notes = [f"The optimum is {counted(exercise.level(), 'move')}."]
        return {"notes": notes, "ways": [best], **playback(cube, [])}
    answer = judge_answer(exercise, solution)
    assert answer.review  # every cross has one
    replay = read_replay(exercise.scramble, answer.moves)
    shown = shown_review(replay, answer.review, answer.is_short and hints <= FREE_HINTS)
    return shown | {"notes": [shown["headline"]]}


def post_attempt(request: object) -> Payload:
    """Store an attempt, once for each `key`. With no `solution`, it was made on a real cube."""
    fields = Fields(request, *_EXERCISE, "hints", "millis", "solution", "key", "missed")
    one, hints, key = _exercise(fields), fields.whole("hints", HINTS), fields.text("key", "")
    moves, got_it = fields.optional("solution"), not fields.flag("missed")
    outcome = finish(History(), one, moves, hints, fields.seconds(), key[:40], got_it)
    verdict, detail = result_words(outcome)
    passed, solution = outcome.attempt.passed, outcome.attempt.solution
    return {"solution": solution, "result": verdict, "detail": detail, "passed": passed}


ROUTES = {"drill": post_drill, "exercise": post_exercise, "attempt": post_attempt}
