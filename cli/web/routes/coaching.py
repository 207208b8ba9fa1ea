"""What the Review and Train tabs ask for."""

from random import Random

from rubik import Cube
from rubik.reading.notation import is_link
from rubik.solver.coach.exercises import Exercise, judge_answer
from rubik.solver.coach.history import History
from rubik.solver.coach.inputs import read_replay
from rubik.solver.coach.progress import standings
from rubik.solver.coach.reviews import Review, review
from rubik.solver.coach.training import HINTS, finish, next_exercise
from rubik.solver.scrambles import Drill
from rubik.starts import Start, looks_like_state

from ...actions.payloads import Payload, json_data, letters
from ...words.drills import damage_line, exercise_title, hint, hint_cost, result_line
from ...words.reviews import costs, ending, needed_at_start, remarks, verdict
from .api import REVIEW_FIELDS, review_texts
from .fields import Fields
from .films import film, review_scenes

_EXERCISE = ("scramble", "cross", "slot", "repeats")


def post_review(request: object) -> Payload:
    fields = Fields(request, *REVIEW_FIELDS)
    scramble, solution = review_texts(fields)
    pasted = isinstance(scramble, str) and looks_like_state(scramble)
    cube = Cube.from_state(str(scramble)) if pasted else scramble
    return _shown(cube, solution, review(cube, solution, fields.text("cross", "any")))


def _shown(scramble: Cube | str, solution: str, result: Review) -> Payload:
    """A review in words, as a film and as a chart, and better solutions to watch."""
    replay = read_replay(scramble, solution).upright(result.cross)
    opening = replay.written.count(0) - 1  # the rotation that a smart cube's solve was given
    is_plain = isinstance(scramble, str) and not (is_link(scramble) or is_link(solution))
    better = {"Watch a better way": result.better} if result.better else {}
    return {
        "headline": verdict(result),
        "notes": [
            *remarks(result),
            *([ending(result)] if len(result.stages) > 1 else []),
            *costs(result),
        ],
        "scramble": scramble if is_plain else replay.cube.colors,
        "cross": result.cross,
        "better": better,
        "needed": needed_at_start(result),
        "moves": [json_data(move) | {"turns": move.turns + opening} for move in result.moves],
        **film(replay.cube, review_scenes(replay.cube, result, replay.turns)),
    }


def post_drill(request: object) -> Payload:
    """The next exercise, in the fields that the other routes take."""
    fields, history = Fields(request, "cross", "pairs", "level"), History()
    drill = Drill(fields.text("cross", "white"), fields.whole("pairs", 1))
    history.open()
    one = next_exercise(history, drill, fields.whole("level", 100) or None, Random())
    return {"scramble": one.scramble, "cross": one.color, "slot": one.slot, "repeats": one.repeats}


def _exercise(fields: Fields) -> Exercise:
    """An exercise that came back through the address, where anything may have been typed."""
    slot = fields.text("slot", "") or None
    drill = Drill(fields.text("cross", "white"), int(slot is not None), slot)
    scramble = str(Start.from_scramble(fields.text("scramble")).scramble)
    repeats = fields.whole("repeats", 10**15) or None
    return Exercise(scramble, drill.cross, drill.slot, "missed" if repeats else "new", repeats)


def post_exercise(request: object) -> Payload:
    """An exercise to show, with the hints that were asked for, and the review of a `solution`."""
    fields = Fields(request, *_EXERCISE, "hints", "solution")
    one, hints = _exercise(fields), fields.whole("hints", HINTS)
    return {
        "title": exercise_title(one),
        "scramble": one.scramble,
        "colors": letters(Cube.from_scramble(one.scramble)),
        "hints": [f"{hint(one, degree + 1)} {hint_cost(degree + 1)}" for degree in range(hints)],
        "more_hints": hints < HINTS,
        "review": _reviewed(one, fields.text("solution")) if "solution" in fields else None,
    }


def _reviewed(exercise: Exercise, solution: str) -> Payload:
    """Whoever gave up is shown the best solution."""
    moves, *_, result = judge_answer(exercise, solution or exercise.ways()[0].moves)
    assert result  # the page drills only crosses
    shown = _shown(exercise.scramble, moves, result)
    return shown if solution else shown | {"headline": f"A good way: {moves}"}


def post_attempt(request: object) -> Payload:
    """Store an attempt."""
    fields = Fields(request, *_EXERCISE, "hints", "millis", "solution")
    one, hints = _exercise(fields), fields.whole("hints", HINTS)
    outcome = finish(History(), one, fields.text("solution"), hints, fields.seconds())
    return {"solution": outcome.attempt.solution, "result": result_line(outcome)}


def post_standings(request: object) -> Payload:
    history = History()
    rows = [row._asdict() for row in standings(history.attempts(stage="cross"))]
    return {"rows": rows, "warning": damage_line(history)}


ROUTES = {
    "review": post_review,
    "drill": post_drill,
    "exercise": post_exercise,
    "attempt": post_attempt,
    "standings": post_standings,
}
