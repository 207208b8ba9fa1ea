"""An exercise as the Practice screen shows it."""

from rubik import Cube
from rubik.algorithm import codes_of
from rubik.moves import spell
from rubik.nodes import CORNERS, EDGES, place_words, sticker
from rubik.solver.coach.drills.drill import Drill
from rubik.solver.coach.drills.options import Practice
from rubik.solver.coach.drills.records import (
    FREE_HINTS,
    HINTS,
    NAMED,
    PLACED,
    PLANNED,
    TIMED,
    CaseWay,
    CrossWay,
    Followed,
    Judgment,
    PairWays,
    Question,
)
from rubik.solver.coach.drills.smart import smart_setup
from rubik.solver.coach.review.inputs import read_replay
from rubik.solver.holds import hold_words
from rubik.solver.methods.pieces import stage_pieces
from rubik.solver.what_next import Way
from rubik.solver.wording import EDGE_WORDS, counted, sentence

from ...actions.payloads import Payload, letters
from ...words.drills import hint_cost
from .cases import case_playback
from .fields import Fields
from .playbacks import Scene, cross_scenes, lit, playback, way_playback
from .reviewing import shown_review
from .training import EXERCISE, drill_in, sitting_in

_PLACES = [
    [[name, place_words(name)] for name in sorted(names, key=place_words)]
    for names in (CORNERS, [name for name in EDGES if "D" not in name])
]


def post_exercise(request: object) -> Payload:
    """An exercise, with the hints that were asked for, and the review of a `solution`.

    Its cube is held as it is solved, once the color is settled.
    """
    fields = Fields(request, *EXERCISE, "solution")
    drill, hints = drill_in(fields), fields.whole("hints", HINTS)
    question, solution = drill.question(), fields.optional("solution")
    cube = drill.cube.apply(rotation := question.rotation or "")
    how = f"Then {rotation}, to have" if rotation else "Keep"
    says_hold = question.rotation is not None and question.label == "Scramble"
    return {
        "title": question.title,
        "task": question.task,
        "first": question.first,
        "scramble": question.moves,
        "rotation": rotation,
        "hold": f"{how} {hold_words(cube)}." if says_hold else "",
        "colors": letters(cube),
        "lit": lit(cube, question.pieces),
        "picture": question.picture and question.picture._asdict(),
        "lesson": (way := question.lesson) and _taught(drill, way) | {"cue": way.cue},
        "choices": question.choices or None,
        "hints": [f"{drill.hint(at).rstrip('.')}. {hint_cost(at)}" for at in range(1, hints + 1)],
        "more_hints": hints < HINTS,
        "has_hints": drill.form != TIMED or drill.has_hints,
        "turn": question.turn,
        "finger": sticker(question.sticker) if question.sticker else None,
        "is_setup": question.is_setup,
        "is_planned": drill.form in (PLANNED, PLACED),
        "is_timed_only": drill.form == TIMED,
        "smart": None if drill.form == NAMED else _for_smart_cube(drill, question),
        "beat": question.beat,
        "is_blind": question.is_blind,
        "places": _PLACES[: question.followed] or None,
        "check": question.check,
        "rule": question.rule,
        "leave": _leave(sitting_in(fields).steps[0]),
        "review": None if solution is None else _answer(drill, solution, hints),
    }


def _leave(step: Practice) -> tuple[str, str] | None:
    """The label and the screen of the way out, unless that is to the other drills."""
    if step.check_up:
        return "Stop, and go on later", "progress"
    if step.left and not step.is_chosen:
        return f"{step.left} left in this step", "progress"
    return ("The course", "course") if step.course else None


def _for_smart_cube(drill: Drill, question: Question) -> Payload:
    """Its colors and its setup as the cube itself has them, and the holds to show them in."""
    moves, cube = smart_setup(drill.exercise.scramble), drill.cube
    then = f" Then turn {question.moves}." if question.label == "Moves" else ""
    return {
        "target": Cube.from_scramble(moves).colors,
        "moves": moves,
        "hold": letters(cube),
        "solving": letters(_held(drill)),
        "first": f"Set it up with {hold_words(cube)}.{then}"
        + f" {question.first}" * bool(question.sticker),
    }


def _held(drill: Drill) -> Cube:
    return drill.cube.apply(drill.hold.rotation.name)


def _taught(drill: Drill, way: CaseWay) -> Payload:
    return case_playback(_held(drill), way.cases, way.case, way.codes)


def _answer(drill: Drill, solution: str, hints: int) -> Payload | None:
    """A typed cross is reviewed. Otherwise there are good ways to watch."""
    judgment = drill.judge(solution) if solution and drill.form == PLANNED else None
    note, shown = drill.answer(judgment)
    if isinstance(shown, CaseWay):
        taught = _taught(drill, shown)
        return {"notes": [note], "ways": [taught], "colors": taught["colors"], "scenes": []}
    if isinstance(shown, PairWays):
        cube = _held(drill)
        return {
            "notes": [note],
            "ways": [_pair_way(drill, way) for way in shown.ways],
            **playback(cube, []),
        }
    if isinstance(shown, Followed):
        scene = Scene(shown.title, shown.solution.moves, "", shown.pieces, follows=shown.pieces)
        return {"notes": [note], **playback(drill.cube.apply(shown.solution.rotation), [scene])}
    if shown:
        return _cross_answer(drill, shown, judgment, hints)
    moves = drill.exercise.scramble
    return {"notes": [note], **playback(Cube(), [Scene(moves, moves)])} if note else None


def _pair_way(drill: Drill, way: Way) -> Payload:
    moves = spell(codes_of(way.moves).removeprefix(drill.hold.rotation.codes))
    pieces = stage_pieces(drill.cube, way.cross, "f2l", way.slots)
    text = sentence(f"{way.how or 'it takes'} ({counted(way.length, 'move')})")
    title = sentence(f"{way.slots[0]} pair") if way.slots else "A good way"
    return way_playback(_held(drill), title, [Scene(title, moves, text, pieces)])


def _cross_answer(drill: Drill, shown: CrossWay, judgment: Judgment | None, hints: int) -> Payload:
    (way, edges, review, optimum), cube = shown, drill.cube
    if not (judgment and review):
        good = way_playback(
            cube, "A good way", cross_scenes(cube, way.cross, way.moves, way.slots, edges)
        )
        least = "" if optimum is None else f"The optimum is {counted(optimum, 'move')}."
        return {"notes": [least, EDGE_WORDS], "ways": [good], **playback(cube, [])}
    replay = read_replay(drill.exercise.scramble, judgment.moves)
    reviewed = shown_review(replay, review, judgment.is_short and hints <= FREE_HINTS)
    missed = [review.missed.text] if review.missed else []
    return reviewed | {"notes": [" ".join([reviewed["headline"], *missed]), EDGE_WORDS]}
