"""The public JSON API: the commands' inputs by name, and the commands' JSON."""

from rubik import Cube
from rubik.geometry.colors import read_colors
from rubik.reading.notation import is_link
from rubik.solver.coach.reviews import review
from rubik.solver.cross import METHODS, CrossSolver
from rubik.solver.cross_options import CrossOptions
from rubik.solver.methods.solve import METHODS as WHOLE

from ...actions.payloads import Payload, answer_payload, json_data
from ...actions.solving import CrossTask, SolveTask
from .fields import Fields

TIMEOUT = 2  # seconds for each color's search
REVIEW_FIELDS = ("scramble", "state", "solution", "cross")


def cross_task(fields: Fields, method: str, options: CrossOptions) -> CrossTask:
    """`solve-cross`, within the server's time limit."""
    cross = fields.text("cross", "white")
    seconds = TIMEOUT * len(read_colors(cross))
    return CrossTask(CrossSolver(cross, method, options), seconds)


def solve_task(fields: Fields, method: str) -> SolveTask:
    """`solve`, within the server's time limit."""
    return SolveTask(fields.text("cross", "white"), method, timeout=TIMEOUT)


def review_texts(fields: Fields) -> tuple[Cube | str, str]:
    """What to review. A link in either place can stand for both."""
    if "state" not in fields and is_link(fields.text("solution", "")):
        return fields.text("scramble", ""), fields.text("solution")
    if "state" in fields or "scramble" not in fields:
        return fields.start().cube, fields.text("solution")
    scramble = fields.text("scramble")
    return scramble, fields.text("solution", "" if is_link(scramble) else None)


def post_solve_cross(request: object) -> Payload:
    fields = Fields(request, "scramble", "state", "cross", "method", "pairs", "eo", "pseudo")
    options = CrossOptions(
        fields.whole("pairs", 4), eo=fields.flag("eo"), pseudo=fields.flag("pseudo")
    )
    task = cross_task(fields, fields.method(METHODS), options)
    return answer_payload(task.run(fields.start()))


def post_solve(request: object) -> Payload:
    fields = Fields(request, "scramble", "state", "cross", "method")
    return answer_payload(solve_task(fields, fields.method(WHOLE)).run(fields.start()))


def post_review(request: object) -> Payload:
    fields = Fields(request, *REVIEW_FIELDS)
    payload: Payload = json_data(review(*review_texts(fields), fields.text("cross", "any")))
    return payload


ROUTES = {"solve-cross": post_solve_cross, "solve": post_solve, "review": post_review}
