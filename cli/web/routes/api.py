"""The public JSON API: the commands' inputs by name, and the commands' JSON."""

from rubik import Cube, InputError
from rubik.geometry.colors import read_colors
from rubik.reading.notation import is_link
from rubik.solver.cases.sets import OwnAlgorithms
from rubik.solver.cases.sheets import algorithms_in
from rubik.solver.coach.review.inputs import read_replay
from rubik.solver.coach.review.reviews import review_replay
from rubik.solver.cross.options import CrossOptions
from rubik.solver.cross.shortest import MAX_EXTRA
from rubik.solver.cross.solving import METHODS, CrossSolver
from rubik.solver.engine import deadline
from rubik.solver.finder import FACES, Finder, asked_goal
from rubik.solver.hands.model import Hands
from rubik.solver.hands.styles import read_hands
from rubik.solver.methods.solve import MAX_EFFORT, WholeSolver
from rubik.solver.methods.solve import METHODS as WHOLE
from rubik.solver.solution import EFFORT, MAX_LENGTH

from ...actions.own import kept_algorithms
from ...actions.payloads import Payload, answer_payload, json_data
from ...actions.solving import CrossTask, FindTask, SolveTask
from ...actions.what_next import next_after
from .fields import Fields

TIMEOUT = 2  # seconds for each color's search, unless the request says otherwise
_MOST_SECONDS = 60
_CUBE = ("scramble", "state")
_STYLE = ("style", "like", "left_handed")
_LISTING = ("all", "extra", "timeout")
REVIEW_FIELDS = (*_CUBE, "solution", "cross", "timeout")


def _contents(fields: Fields, name: str) -> bytes:
    """What a command reads from a file comes as text."""
    return fields.text(name).encode()


def hands(fields: Fields, style: str) -> Hands | None:
    like = _contents(fields, "like") if "like" in fields else None
    return read_hands(style, like, fields.flag("left_handed"))


def _algorithms(fields: Fields) -> OwnAlgorithms:
    return algorithms_in(_contents(fields, "algs"), True).algorithms if "algs" in fields else ()


def _seconds(fields: Fields, colors: str = "white") -> float:
    return fields.number("timeout", TIMEOUT * len(read_colors(colors)), _MOST_SECONDS)


def _extra(fields: Fields) -> int | None:
    return fields.whole("extra", MAX_EXTRA) if fields.flag("all") or "extra" in fields else None


def cross_task(
    fields: Fields, method: str, options: CrossOptions, whose: Hands | None
) -> CrossTask:
    """`solve-cross`, within the server's time limit."""
    cross, extra = fields.text("cross", "white"), _extra(fields)
    if extra is not None and (method != "optimal" or whose):
        raise InputError("all and extra list optimal solutions, in no other method or style")
    solver = CrossSolver(cross, method, options, whose)
    return CrossTask(solver, _seconds(fields, cross), extra, fields.flag("explain"))


def solve_task(fields: Fields, method: str, whose: Hands | None) -> SolveTask:
    """`solve`, within the server's time limit."""
    effort, length = (
        fields.whole("effort", MAX_EFFORT, EFFORT),
        fields.whole("max_length", 99, MAX_LENGTH),
    )
    cross, own = fields.text("cross", "white"), _algorithms(fields)
    return SolveTask(WholeSolver(cross, method, effort, length, _seconds(fields), whose, own))


def review_texts(fields: Fields) -> tuple[Cube | str, str]:
    """What to review. A link in either place can stand for both."""
    if "state" not in fields and is_link(fields.text("solution", "")):
        return fields.text("scramble", ""), fields.text("solution")
    if "state" in fields or "scramble" not in fields:
        return fields.start().cube, fields.text("solution")
    scramble = fields.text("scramble")
    return scramble, fields.text("solution", "" if is_link(scramble) or "\n" in scramble else None)


def post_solve_cross(request: object) -> Payload:
    kinds = ("pairs", "slot", "faces", "eo", "pseudo")
    fields = Fields(request, *_CUBE, "cross", "method", "explain", *kinds, *_STYLE, *_LISTING)
    options = CrossOptions.read(
        fields.whole("pairs", 4),
        fields.optional("slot"),
        fields.optional("faces"),
        fields.flag("eo"),
        fields.flag("pseudo"),
    )
    whose = hands(fields, fields.text("style", "shortest"))
    task = cross_task(fields, fields.method(METHODS), options, whose)
    return answer_payload(task.run(fields.start()))


def post_solve(request: object) -> Payload:
    limits = ("effort", "max_length", "timeout")
    fields = Fields(request, *_CUBE, "cross", "method", *_STYLE, "algs", *limits)
    task = solve_task(fields, fields.method(WHOLE), hands(fields, fields.text("style", "shortest")))
    return answer_payload(task.run(fields.start()))


def post_find(request: object) -> Payload:
    fields = Fields(request, *_CUBE, "goal", "pieces", "orient", "moves", "auf", *_LISTING)
    goal = asked_goal(fields.optional("goal"), fields.optional("pieces"), fields.optional("orient"))
    finder = Finder(goal, fields.text("moves", FACES), fields.flag("auf"))
    task = FindTask(finder, _seconds(fields), _extra(fields))
    return answer_payload(task.run(fields.start()))


def post_next(request: object) -> Payload:
    fields = Fields(request, *_CUBE, "moves", "cross", "like", "left_handed", "algs")
    moves, cross = fields.text("moves", ""), fields.text("cross", "") or None
    whose = hands(fields, "human") or Hands()
    _, advice = next_after(
        fields.start(), moves, cross, whose, _algorithms(fields) + kept_algorithms()
    )
    payload: Payload = json_data(advice)
    return payload


def post_review(request: object) -> Payload:
    fields = Fields(request, *REVIEW_FIELDS)
    seconds = fields.number("timeout", deadline.TIMEOUT, _MOST_SECONDS)
    replay, cross = read_replay(*review_texts(fields)), fields.text("cross", "any")
    result = review_replay(replay, cross, deadline.Deadline(seconds), kept_algorithms())
    payload: Payload = json_data(result)
    return payload
