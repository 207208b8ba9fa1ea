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

from ...actions.analyses import latest_scrambles
from ...actions.own import kept_algorithms
from ...actions.payloads import Payload
from ...words import course as words
from .fields import Fields

# With the set and the moves of its picture.
_THINGS = (
    ("Plan the cross", "From one edge up to all four", "cross", "F2", {"goal": "ladder"}),
    ("Find a pair", "Any one, with the cross solved", "f2l", "U R U' R'", {"goal": "pair"}),
    (
        "Look ahead",
        "F2L to a beat, without a stop",
        "f2l",
        "R U R'",
        {"goal": "pair", "how": "metronome"},
    ),
    ("OLL", "From memory, as cases come due", "oll", "R U R' U R U2 R'", {"goal": "oll"}),
    ("PLL", "From memory, as cases come due", "pll", "M2 U M2 U2 M2 U M2", {"goal": "pll"}),
)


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
        "moves": in_triggers(codes_of(moves), name.endswith("f2l")) if is_case else moves,
        "picture": solved_by(name, moves, colors)._asdict() if is_case else None,
        "finger": sticker(place) if place else None,
    }


def _step(progress: Progress, colors: Colors, saves: str) -> Payload:
    step = progress.step
    return {
        "name": step.name,
        "title": step.title,
        "state": progress.state,
        "standing": words.standing(progress),
        "saves": saves,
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
    colors = solving_hold(cross := fields.text("cross", "white")).colors
    scrambles = latest_scrambles(history)
    course.begin(history)
    if step := step_in(fields):
        course.mark(history, step, SKIPPED if fields.flag("skip") else "")
    steps = course.course_of(history)
    now = course.current(steps)
    return {
        "steps": [
            _step(progress, colors, words.saves(progress.step, scrambles, cross))
            for progress in steps
        ],
        "current": now.step.name if now else "",
        "finished": words.FINISHED,
    }


def post_things(request: object) -> Payload:
    """A short list of things to practice, the step of the course that is due first."""
    colors, history = (
        solving_hold(Fields(request, "cross").text("cross", "white")).colors,
        History(),
    )
    things = [
        {
            "title": title,
            "text": text,
            "picture": solved_by(name, moves, colors)._asdict(),
            "drill": drill | {"start": "1"},
        }
        for title, text, name, moves, drill in _THINGS
    ]
    if course.has_begun(history) and (now := course.current(course.course_of(history))):
        points = (_point(point, colors)["picture"] for point in words.points(now.step, colors))
        due = {
            "title": f"Due: {now.step.in_a_sentence}",
            "text": f"The course: {words.standing(now)}",
        }
        picture = next(filter(None, points), things[0]["picture"])
        things.insert(
            0, due | {"picture": picture, "drill": {"course": now.step.name, "start": "1"}}
        )
    return {"things": things}


ROUTES = {"course": post_course, "things": post_things}
