"""The public JSON API: the commands' inputs by name, and the commands' JSON."""

from rubik import Cube
from rubik.geometry.colors import read_colors
from rubik.reading.notation import is_link
from rubik.solver.coach.reviews import review
from rubik.solver.cross import METHODS, CrossSolver
from rubik.solver.cross_options import CrossOptions
from rubik.solver.hands.model import Hands
from rubik.solver.methods.solve import METHODS as WHOLE
from rubik.solver.methods.solve import WholeSolver
from rubik.solver.styles import read_hands

from ...actions.payloads import Payload, answer_payload, json_data
from ...actions.solving import CrossTask, SolveTask
from ...actions.what_next import next_after
from .fields import Fields

TIMEOUT = 2  # seconds for each color's search
STYLE_FIELDS = ("style", "left_handed")
REVIEW_FIELDS = ("scramble", "state", "solution", "cross")


def hands(fields: Fields) -> Hands | None:
    return read_hands(fields.text("style", "shortest"), None, fields.flag("left_handed"))


def cross_task(fields: Fields, method: str, options: CrossOptions) -> CrossTask:
    """`solve-cross`, within the server's time limit."""
    cross = fields.text("cross", "white")
    seconds = TIMEOUT * len(read_colors(cross))
    return CrossTask(CrossSolver(cross, method, options, hands(fields)), seconds)


def solve_task(fields: Fields, method: str) -> SolveTask:
    """`solve`, within the server's time limit."""
    return SolveTask(
        WholeSolver(fields.text("cross", "white"), method, timeout=TIMEOUT, hands=hands(fields))
    )


def review_texts(fields: Fields) -> tuple[Cube | str, str]:
    """What to review. A link in either place can stand for both."""
    if "state" not in fields and is_link(fields.text("solution", "")):
        return fields.text("scramble", ""), fields.text("solution")
    if "state" in fields or "scramble" not in fields:
        return fields.start().cube, fields.text("solution")
    scramble = fields.text("scramble")
    return scramble, fields.text("solution", "" if is_link(scramble) else None)


def post_solve_cross(request: object) -> Payload:
    fields = Fields(
        request, "scramble", "state", "cross", "method", "pairs", "eo", "pseudo", *STYLE_FIELDS
    )
    options = CrossOptions(
        fields.whole("pairs", 4), eo=fields.flag("eo"), pseudo=fields.flag("pseudo")
    )
    task = cross_task(fields, fields.method(METHODS), options)
    return answer_payload(task.run(fields.start()))


def post_solve(request: object) -> Payload:
    fields = Fields(request, "scramble", "state", "cross", "method", *STYLE_FIELDS)
    return answer_payload(solve_task(fields, fields.method(WHOLE)).run(fields.start()))


def post_next(request: object) -> Payload:
    fields = Fields(request, "scramble", "state", "moves", "cross", "left_handed")
    moves, cross = fields.text("moves", ""), fields.text("cross", "") or None
    _, advice = next_after(fields.start(), moves, cross, Hands("", fields.flag("left_handed")))
    payload: Payload = json_data(advice)
    return payload


def post_review(request: object) -> Payload:
    fields = Fields(request, *REVIEW_FIELDS)
    payload: Payload = json_data(review(*review_texts(fields), fields.text("cross", "any")))
    return payload


ROUTES = {
    "solve-cross": post_solve_cross,
    "solve": post_solve,
    "next": post_next,
    "review": post_review,
}
