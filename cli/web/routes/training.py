"""What the Practice screen asks for."""

from random import Random

from rubik import Cube, InputError
from rubik.algorithm import codes_of
from rubik.cube import position_of
from rubik.geometry.colors import read_color
from rubik.geometry.rotations import centered
from rubik.nodes import CORNERS, EDGES, place_words
from rubik.solver.cases.stages import (
    AGAINST_PAUSES,
    CHECKS,
    DRILLS,
    GIVEN,
    KINDS,
    LEARN,
    METRONOME,
    RECOGNIZE,
    SET_NAMES,
    stage_of,
)
from rubik.solver.coach.history.database import History
from rubik.solver.coach.review.inputs import read_replay
from rubik.solver.coach.training.check_up import begun
from rubik.solver.coach.training.course import progress_of, step_exercise
from rubik.solver.coach.training.exercises import Exercise, judge_answer
from rubik.solver.coach.training.ladder import LADDER, RUNGS
from rubik.solver.coach.training.pauses import set_tempo, tempo
from rubik.solver.coach.training.planning import rung_due
from rubik.solver.coach.training.practices import CHECKING, Practice, exercise_for
from rubik.solver.coach.training.schedule import (
    FREE_HINTS,
    HINTS,
    finish,
)
from rubik.solver.coach.training.turned import finish_turned, reached, setup_turns
from rubik.solver.cross.ideas import IDEAS
from rubik.solver.errors import check_choice
from rubik.solver.hands.model import Hands
from rubik.solver.holds import cross_holds
from rubik.solver.scrambles import Drill, disguised
from rubik.solver.what_next import what_next
from rubik.solver.wording import counted
from rubik.starts import Start

from ...actions.cases import exercise_picture
from ...actions.own import kept_algorithms
from ...actions.payloads import Payload, letters
from ...words.basics import hold
from ...words.course import milestone, today_line
from ...words.drills import (
    case_title,
    choice_labels,
    cue_line,
    exercise_title,
    hint,
    hint_cost,
    pass_rule,
    result_words,
    self_check,
    setup_of,
)
from ...words.history import damage_line
from ...words.planning import climb_line, edge_colors, standing, task, tracked_line
from ...words.solutions import EDGE_WORDS
from .cases import case_playback
from .course import step_in
from .fields import Fields
from .playbacks import (
    Pieces,
    Scene,
    cross_scenes,
    lit,
    playback,
    stage_pieces,
    way_playback,
    ways_of,
)
from .reviewing import shown_review

_CROSSES = ("cross", "x-cross", "xx-cross")  # by their pairs
_LADDER = "ladder"
_GOALS = (_LADDER, *_CROSSES, *DRILLS[1:], "f2l")
_EXERCISE = ("scramble", "goal", "cross", "slot", "repeats", "source", "kind")
_PLACES = [
    [[name, place_words(name)] for name in sorted(names, key=place_words)]
    for names in (CORNERS, [name for name in EDGES if "D" not in name])
]


def _goal(fields: Fields) -> str:
    goal = fields.text("goal", "x-cross" if fields.text("slot", "") else "cross")
    check_choice("the goal", goal, _GOALS)
    return goal


def post_drill(request: object) -> Payload:
    """The next exercise, in the fields that the other routes take.

    `own` is a position at which the cuber paused, as `white:` and the cube's stickers.
    """
    fields = Fields(
        request, "goal", "cross", "slot", "level", "cases", "own", "idea", "how", "course", "tempo"
    )
    goal, cross, history, rng = _goal(fields), fields.text("cross", "white"), History(), Random()
    level, slot = fields.whole("level", 100) or None, fields.text("slot", "") or None
    history.open()
    if beats := fields.whole("tempo", 10**6):
        set_tempo(history, beats)
    if own := fields.text("own", ""):
        color, _, state = own.partition(":")
        start = disguised(centered(position_of(Cube.from_state(state))), rng)
        one = Exercise(str(start.scramble), color, source="export")
    elif fields.text("course", "") == CHECKING:
        one = exercise_for(history, Practice(CHECKING), cross, rng)
        goal = one.stage
    elif step := step_in(fields):
        one = step_exercise(history, step, cross, rng)
    elif goal == _LADDER or goal in _CROSSES:
        ladder, idea = (level or 0) if goal == _LADDER else None, fields.text("idea", "") or None
        pairs = _CROSSES.index(goal) if goal in _CROSSES else 0
        practice = Practice(ladder=ladder, idea=idea, moves=level, pairs=pairs, slot=slot)
        one = exercise_for(history, practice, cross, rng)
    else:
        cases, how = fields.text("cases", "").strip() or None, fields.text("how", "") or None
        one = exercise_for(history, Practice(goal, how, cases, slot=slot), cross, rng)
    exercise: Payload = {"scramble": one.scramble, "cross": one.color, "slot": one.slot}
    exercise |= {"source": one.source, "repeats": one.repeats, "kind": one.kind, "goal": goal}
    return {"exercise": exercise, "warning": damage_line(history)}


def _exercise(fields: Fields) -> Exercise:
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


def post_exercise(request: object) -> Payload:
    """An exercise, with the hints that were asked for, and the review of a `solution`.

    Its cube is held as it is solved, once the color is settled.
    """
    fields = Fields(request, *_EXERCISE, "hints", "solution")
    one, hints = _exercise(fields), fields.whole("hints", HINTS)
    holds, cube, rung = cross_holds(one.cube, one.color), one.cube, one.rung
    is_settled, (first, moves) = len(holds) == 1, setup_of(one)
    rotation = holds[0].rotation.name if is_settled else ""
    cube.apply(rotation := one.solution().rotation if rung.tracks else rotation)
    how = f"Then {rotation}, to have" if rotation else "Keep"
    is_named = one.kind == RECOGNIZE
    return {
        "title": exercise_title(one)
        + (f", {standing(History(), one)}" if one.is_timed_only else ""),
        "task": task(one),
        "first": first,
        "scramble": moves,
        "rotation": rotation,
        "hold": f"{how} {hold(cube)}." if is_settled and not (one.is_setup or one.given) else "",
        "colors": letters(cube),
        "lit": lit(cube, _pieces(one)) if is_settled else None,
        "picture": exercise_picture(one)._asdict() if one.case else None,
        "lesson": _taught(one) if one.kind == LEARN else None,
        "choices": choice_labels(one) if is_named else None,
        "hints": [f"{hint(one, at + 1).rstrip('.')}. {hint_cost(at + 1)}" for at in range(hints)],
        "more_hints": hints < HINTS,
        "is_setup": one.is_setup,
        "is_planned": one.is_planned,
        "is_timed_only": one.is_timed_only,
        "smart": None if is_named else _for_smart_cube(one),
        "beat": tempo(History()) if one.kind == METRONOME else 0,
        "is_blind": rung.is_blind,
        "places": _PLACES if rung.tracks else None,
        "check": self_check(one),
        "rule": pass_rule(one.stage, one.kind),
        "review": _reviewed(one, fields.text("solution"), hints) if "solution" in fields else None,
    }


def _for_smart_cube(exercise: Exercise) -> Payload:
    """Its colors and its setup as the cube itself has them, and the holds to show them in."""
    moves, cube = setup_turns(exercise), exercise.cube
    then = f" Then turn {exercise.given}." if exercise.given else ""
    return {
        "target": Cube.from_scramble(moves).colors,
        "moves": moves,
        "hold": letters(cube),
        "solving": letters(cube.copy().apply(exercise.hold.rotation.name)),
        "first": f"Set it up with {hold(cube)}.{then}",
    }


def post_reached(request: object) -> Payload:
    """How many of a smart cube's `turns` did what an exercise asks; null if they have not yet."""
    fields = Fields(request, *_EXERCISE, "hints", "turns")
    return {"turns": reached(_exercise(fields), fields.text("turns"))}


def _taught(exercise: Exercise) -> Payload:
    """A case's cue, and its algorithm to watch."""
    cube, rotation = exercise.cube, exercise.hold.rotation
    codes = codes_of(exercise.ways()[0].moves).removeprefix(rotation.codes)
    way = case_playback(cube.apply(rotation.name), exercise.cases, str(exercise.case), codes)
    return way | {"cue": cue_line(exercise)}


def _pieces(exercise: Exercise) -> Pieces | None:
    """What an exercise of one color is about."""
    cube, color = exercise.cube, exercise.color
    if exercise.rung.tracks:
        return stage_pieces(cube, color, "f2l", [exercise.tracked().slot])
    if exercise.pair_count and not exercise.slot:
        return None
    if exercise.kind and exercise.is_planned:
        return [{color, side} for side in edge_colors(exercise)]
    slots = [exercise.slot] if exercise.slot else []
    return stage_pieces(cube, color, stage_of(exercise.stage).name, slots)


def _reviewed(exercise: Exercise, solution: str, hints: int) -> Payload | None:
    """A typed cross is reviewed. Otherwise there are good ways to watch."""
    cube = exercise.cube
    if exercise.case:
        taught = _taught(exercise)
        notes = [f"It was {case_title(exercise)}. {taught['cue']}"]
        return {"notes": notes, "ways": [taught], "colors": taught["colors"], "scenes": []}
    if exercise.kind == METRONOME:
        return None
    if exercise.stage != "cross" and not exercise.rung.tracks:
        cube.apply(exercise.hold.rotation.name)
        advice = what_next(cube, exercise.color, Hands(), exercise.own)
        return {"notes": [], "ways": ways_of(cube, advice)[:2], **playback(cube, [])}
    if exercise.rung.tracks:
        best, pair = exercise.solution(), _pieces(exercise)
        scene = Scene(
            "The cross" if exercise.stage == "cross" else "The pair",
            best.moves,
            "",
            pair,
            follows=pair,
        )
        return {"notes": [tracked_line(exercise)], **playback(cube.apply(best.rotation), [scene])}
    way = exercise.ways()[0]
    scenes = cross_scenes(cube, way.cross, way.moves, way.slots, exercise.edges)
    good = way_playback(cube, "A good way", scenes)
    answer = judge_answer(exercise, solution) if solution else None
    if not answer or not answer.review:
        least = f"The optimum is {counted(exercise.level(), 'move')}."
        notes = ["" if exercise.rung.pairs else least, EDGE_WORDS]
        return {"notes": notes, "ways": [good], **playback(cube, [])}
    replay = read_replay(exercise.scramble, answer.moves)
    shown = shown_review(replay, answer.review, answer.is_short and hints <= FREE_HINTS)
    missed = [answer.review.missed.text] if answer.review.missed else []
    return shown | {"notes": [" ".join([shown["headline"], *missed]), EDGE_WORDS]}


def post_attempt(request: object) -> Payload:
    """Store an attempt, once for each `key`. With no `solution`, it was made on a real cube.

    A smart cube gives its `turns`, and `millis` is then the time before the first.
    """
    names = ("hints", "millis", "solution", "key", "missed", "climbs", "course", "turns")
    fields, history = Fields(request, *_EXERCISE, *names), History()
    one, hints, key = _exercise(fields), fields.whole("hints", HINTS), fields.text("key", "")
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
    "exercise": post_exercise,
    "reached": post_reached,
    "attempt": post_attempt,
}
