"""An exercise as the Practice screen shows it."""

from rubik import Cube
from rubik.algorithm import codes_of
from rubik.nodes import CORNERS, EDGES, place_words
from rubik.solver.cases.stages import (
    LEARN,
    METRONOME,
    RECOGNIZE,
    stage_of,
)
from rubik.solver.coach.history.database import History
from rubik.solver.coach.review.inputs import read_replay
from rubik.solver.coach.training.exercises import Exercise, judge_answer
from rubik.solver.coach.training.pauses import tempo
from rubik.solver.coach.training.schedule import (
    FREE_HINTS,
    HINTS,
)
from rubik.solver.coach.training.turned import setup_turns
from rubik.solver.hands.model import Hands
from rubik.solver.holds import cross_holds
from rubik.solver.what_next import what_next
from rubik.solver.wording import counted

from ...actions.cases import exercise_picture
from ...actions.payloads import Payload, letters
from ...words.basics import hold
from ...words.drills import (
    case_title,
    choice_labels,
    cue_line,
    exercise_title,
    hint,
    hint_cost,
    pass_rule,
    self_check,
    setup_of,
)
from ...words.planning import edge_colors, standing, task, tracked_line
from ...words.solutions import EDGE_WORDS
from .cases import case_playback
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
from .training import EXERCISE, exercise_in

_PLACES = [
    [[name, place_words(name)] for name in sorted(names, key=place_words)]
    for names in (CORNERS, [name for name in EDGES if "D" not in name])
]


def post_exercise(request: object) -> Payload:
    """An exercise, with the hints that were asked for, and the review of a `solution`.

    Its cube is held as it is solved, once the color is settled.
    """
    fields = Fields(request, *EXERCISE, "hints", "solution")
    one, hints = exercise_in(fields), fields.whole("hints", HINTS)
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


ROUTES = {"exercise": post_exercise}
