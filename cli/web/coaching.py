"""What the Review and Train tabs ask for."""

from random import Random

from flask import Blueprint

from rubik import Cube
from rubik.notation import is_link
from rubik.solver.coach.history import History
from rubik.solver.coach.inputs import read_track
from rubik.solver.coach.progress import standings
from rubik.solver.coach.reviews import Review, review
from rubik.solver.coach.training import HINTS, Exercise, finish, next_exercise, review_attempt
from rubik.solver.scrambles import Drill
from rubik.starts import Start, looks_like_state

from ..coach.reviews import ending, first_loss, needed_at_start, remarks, verdict
from ..coach.session import damage_line, result_line
from ..payloads import Payload, plain
from .api import REVIEW_FIELDS, review_texts
from .body import Body
from .films import film, review_scenes
from .geometry import letters

_EXERCISE = ("scramble", "cross", "slot", "repeats")
routes = Blueprint("coaching", __name__)


@routes.post("/review")
def post_review() -> Payload:
    body = Body(*REVIEW_FIELDS)
    scramble, solution = review_texts(body)
    pasted = isinstance(scramble, str) and looks_like_state(scramble)
    cube = Cube.from_state(str(scramble)) if pasted else scramble
    return _shown(cube, solution, review(cube, solution, body.text("cross", "any")))


def _shown(scramble: Cube | str, solution: str, result: Review) -> Payload:
    """A review in words, as a film and as a chart, and better solutions to watch."""
    track = read_track(scramble, solution)
    is_plain = isinstance(scramble, str) and not (is_link(scramble) or is_link(solution))
    better = {}
    if loss := first_loss(result):
        before = [move.move for move in result.moves[: loss[0]]]
        fixed = " ".join(filter(None, [*before, loss[1], result.continuation]))
        better[f"Watch the best from move {loss[0] + 1}"] = fixed
    if result.method == "cfop" and result.grade != "optimal" and result.best not in better.values():
        better["Watch the best from the start"] = result.best
    return {
        "headline": verdict(result),
        "notes": [*remarks(result), *[ending(result)] * (len(result.stages) > 1)],
        "scramble": scramble if is_plain else track.cube.colors,
        "cross": result.cross,
        "better": better,
        "needed": needed_at_start(result),
        "moves": plain(result.moves),
        **film(track.cube, review_scenes(track.cube, result, track.turns)),
    }


@routes.post("/drill")
def post_drill() -> Payload:
    """The next exercise, in the fields that the other routes take."""
    body, history = Body("cross", "pairs", "level"), History()
    drill = Drill(body.text("cross", "white"), body.whole("pairs", 1))
    history.open()
    one = next_exercise(history, drill, body.whole("level", 100) or None, Random())
    return {"scramble": one.scramble, "cross": one.color, "slot": one.slot, "repeats": one.repeats}


def _exercise(body: Body) -> Exercise:
    """An exercise that came back through the address, where anything may have been typed."""
    slot = body.text("slot", "") or None
    drill = Drill(body.text("cross", "white"), int(slot is not None), slot)
    scramble = str(Start.from_scramble(body.text("scramble")).scramble)
    repeats = body.whole("repeats", 10**15) or None
    return Exercise(scramble, drill.cross, drill.slot, "missed" if repeats else "new", repeats)


@routes.post("/exercise")
def post_exercise() -> Payload:
    """An exercise to show, with the hints that were asked for, and the review of a `solution`."""
    body = Body(*_EXERCISE, "hints", "solution")
    one, hints = _exercise(body), body.whole("hints", HINTS)
    return {
        "title": one.title,
        "scramble": one.scramble,
        "colors": letters(Cube.from_scramble(one.scramble)),
        "hints": [one.hint(degree + 1) for degree in range(hints)],
        "more_hints": hints < HINTS,
        "review": _reviewed(one, body.text("solution")) if "solution" in body else None,
    }


def _reviewed(exercise: Exercise, solution: str) -> Payload:
    """Whoever gave up is shown the best solution."""
    moves, result, _ = review_attempt(exercise, solution or str(exercise.solution()))
    shown = _shown(exercise.scramble, moves, result)
    return shown if solution else shown | {"headline": f"The solution: {moves}"}


@routes.post("/attempt")
def post_attempt() -> Payload:
    """Store an attempt."""
    body = Body(*_EXERCISE, "hints", "millis", "solution")
    one, hints = _exercise(body), body.whole("hints", HINTS)
    outcome = finish(History(), one, body.text("solution"), hints, body.seconds())
    return {"solution": outcome.attempt.solution, "result": result_line(outcome)}


@routes.post("/standings")
def post_standings() -> Payload:
    history = History()
    rows = [row._asdict() for row in standings(history.attempts())]
    return {"rows": rows, "warning": damage_line(history)}
