"""The public JSON API: the commands' inputs by name, and the commands' JSON."""

from flask import Blueprint

from rubik import Cube
from rubik.colors import read_colors
from rubik.notation import is_link
from rubik.solver.coach.reviews import review
from rubik.solver.cross import METHODS
from rubik.solver.search import Limits
from rubik.solver.whole.methods import METHODS as WHOLE

from ..payloads import Payload, answer_payload, plain
from ..tasks import CrossTask, SolveTask
from .body import Body

TIMEOUT = 2  # seconds for each color's search
REVIEW_FIELDS = ("scramble", "state", "solution", "cross")
routes = Blueprint("api", __name__)


def cross_task(body: Body, method: str, pairs: int) -> CrossTask:
    """`solve-cross`, within the server's time limit."""
    cross = body.text("cross", "white")
    seconds = TIMEOUT * len(read_colors(cross))
    return CrossTask(cross, method, Limits.read(pairs, None, None), seconds)


def solve_task(body: Body, method: str) -> SolveTask:
    """`solve`, within the server's time limit."""
    return SolveTask(body.text("cross", "white"), method, timeout=TIMEOUT)


def review_texts(body: Body) -> tuple[Cube | str, str]:
    """What to review. A link in either place can stand for both."""
    if "state" not in body and is_link(body.text("solution", "")):
        return body.text("scramble", ""), body.text("solution")
    if "state" in body or "scramble" not in body:
        return body.start().cube, body.text("solution")
    scramble = body.text("scramble")
    return scramble, body.text("solution", "" if is_link(scramble) else None)


@routes.post("/solve-cross")
def post_solve_cross() -> Payload:
    body = Body("scramble", "state", "cross", "method", "pairs")
    task = cross_task(body, body.method(METHODS), body.whole("pairs", 2))
    return answer_payload(task.run(body.start()))


@routes.post("/solve")
def post_solve() -> Payload:
    body = Body("scramble", "state", "cross", "method")
    return answer_payload(solve_task(body, body.method(WHOLE)).run(body.start()))


@routes.post("/review")
def post_review() -> Payload:
    body = Body(*REVIEW_FIELDS)
    payload: Payload = plain(review(*review_texts(body), body.text("cross", "any")))
    return payload
