"""What the course asks for."""

from rubik.algorithm import codes_of
from rubik.nodes import sticker
from rubik.solver.cases.catalog import solving_hold
from rubik.solver.cases.pictures import solved_by
from rubik.solver.cases.sets import Colors
from rubik.solver.cases.triggers import in_triggers
from rubik.solver.coach.history.database import History
from rubik.solver.coach.practice import course
from rubik.solver.coach.practice.course import SKIPPED, STEPS, CourseStep, Progress
from rubik.solver.errors import check_choice
from rubik.solver.methods.known import set_of

from ...actions.own import kept_algorithms
from ...actions.payloads import Payload
from ...words import course as words
from .fields import Fields


def step_in(fields: Fields) -> CourseStep | None:
    """The step that a request's `course` names."""
    if not (name := fields.text("course", "")):
        return None
    check_choice("the step of the course", name, list(STEPS))
    return STEPS[name]


def _point(point: words.Point, colors: Colors) -> Payload:
    text, moves, name, place = point
    is_case = moves and name != words.TURNS
    return {
        "text": text,
        "moves": in_triggers(codes_of(moves), name == "f2l") if is_case else moves,
        "picture": solved_by(name, moves, colors)._asdict() if is_case else None,
        "finger": sticker(place) if place else None,
    }


def _step(progress: Progress, colors: Colors) -> Payload:
    step = progress.step
    return {
        "name": step.name,
        "title": step.title,
        "state": progress.state,
        "standing": words.standing(progress),
        "saves": words.saves(step),
        "mark": words.mark_line(step),
        "today": progress.deck.today_line if progress.deck else "",
        "points": [
            _point(point, colors) for point in words.points(step, colors, kept_algorithms())
        ],
        "set": None if step.stage == "cross" else set_of(step.stage),
        "drill": {"course": step.name, "start": "1"},
    }


def post_course(request: object) -> Payload:
    """Every step, after the one that `course` names was skipped or taken up again."""
    fields, history = Fields(request, "cross", "course", "skip"), History()
    colors = solving_hold(fields.text("cross", "white")).colors
    course.begin(history)
    if step := step_in(fields):
        course.mark(history, step, SKIPPED if fields.flag("skip") else "")
    steps = course.course_of(history)
    now = course.current(steps)
    return {
        "steps": [_step(progress, colors) for progress in steps],
        "current": now.step.name if now else "",
        "finished": words.FINISHED,
    }


ROUTES = {"course": post_course}
