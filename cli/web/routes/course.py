"""What the course asks for."""

from rubik import Algorithm, Cube
from rubik.algorithm import codes_of
from rubik.nodes import sticker
from rubik.solver.cases.catalog import solving_hold
from rubik.solver.cases.pictures import about, solved_by
from rubik.solver.cases.sets import Colors
from rubik.solver.cases.triggers import in_triggers
from rubik.solver.coach.history.database import History
from rubik.solver.coach.history.settings import has_begun
from rubik.solver.coach.practice import course
from rubik.solver.coach.practice.course import SKIPPED, STEPS, CourseStep, Progress
from rubik.solver.errors import check_choice
from rubik.solver.holds import CrossHold
from rubik.solver.methods.known import set_of

from ...actions.analyses import latest_scrambles
from ...actions.own import kept_algorithms
from ...actions.payloads import Payload
from ...words import course as words
from .fields import Fields
from .playbacks import Scene, way_playback

# With the set and the moves of its picture.
_THINGS = (
    ("Plan the cross", "From one edge up to all four", "cross", "F2", {"goal": "ladder"}),
    ("Find a pair", "Any one, with the cross solved", "f2l", "U R U' R'", {"goal": "pair"}),
    (
        "Look ahead",
        "From one pair blind to F2L without a stop",
        "f2l",
        "R U R'",
        {"course": "look-ahead"},
    ),
    ("OLL", "From memory, as cases come due", "oll", "R U R' U R U2 R'", {"goal": "oll"}),
    ("PLL", "From memory, as cases come due", "pll", "M2 U M2 U2 M2 U M2", {"goal": "pll"}),
)
_BY_METHOD = {
    "roux": (
        ("First block", "Plan it all, then turn", "FL", "F'", {"goal": "first-block"}),
        ("Second block", "With R, r, M and U", "f2l", "U R U' R'", {"goal": "second-block"}),
        ("CMLL", "From memory, as cases come due", "cmll", "R U R' U R U2 R'", {"goal": "cmll"}),
        ("Last six edges", "With M and U", "pll", "M2 U M2 U2 M2 U M2", {"goal": "lse"}),
    ),
    "zz": (
        ("EOCross", "Plan it all, then turn", "cross", "F2", {"goal": "eo-cross"}),
        ("F2L", "With R, U and L", "f2l", "U R U' R'", {"goal": "zz-f2l"}),
        ("COLL", "From memory, as cases come due", "coll", "R U R' U R U2 R'", {"goal": "coll"}),
        _THINGS[-1],
    ),
}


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
        "set": set_of(step.stage) if step.practice.has_cases else None,
        "drill": {"course": step.name, "start": "1"},
    }


def _lesson(step: CourseStep, hold: CrossHold) -> Payload | None:
    """Its points that have moves, to watch with only their pieces in color."""
    ways: list[Payload] = []
    for text, moves, name, _ in words.points(step, hold.colors, kept_algorithms()):
        if moves and name != words.TURNS:
            (state, homes), label = about(name, moves), f"Example {len(ways) + 1}"
            cube = Cube().apply(hold.rotation.name).apply(Algorithm(moves).inverse())
            ways.append(way := way_playback(cube, label, [Scene(label, moves, text)]))
            way["scenes"][0]["lit"] = sorted(state[home] for home in homes)
    return {"notes": [], "ways": ways, "colors": ways[0]["colors"], "scenes": []} if ways else None


def post_course(request: object) -> Payload:
    """Every step, after the one that `course` names was skipped or taken up again.

    The lesson is that of the `step`, or of the one that is due.
    """
    fields, history = Fields(request, "cross", "course", "skip", "step"), History()
    colors = (hold := solving_hold(cross := fields.text("cross", "white"))).colors
    scrambles = latest_scrambles(history)
    course.begin(history)
    if step := step_in(fields):
        course.mark(history, step, SKIPPED if fields.flag("skip") else "")
    steps = course.course_of(history)
    now = course.current(steps)
    shown = STEPS.get(fields.text("step", now.step.name if now else ""))
    return {
        "lesson": shown and _lesson(shown, hold),
        "steps": [
            _step(progress, colors, words.saves(progress.step, scrambles, cross))
            for progress in steps
        ],
        "current": now.step.name if now else "",
        "finished": words.FINISHED,
    }


def post_things(request: object) -> Payload:
    """A short list of things to practice, the step of the course that is due first."""
    fields, history = Fields(request, "cross", "method"), History()
    colors, by = solving_hold(fields.text("cross", "white")).colors, fields.text("method", "")
    things = [
        {
            "title": title,
            "text": text,
            "picture": solved_by(name, moves, colors)._asdict(),
            "drill": drill | {"start": "1"},
        }
        for title, text, name, moves, drill in _BY_METHOD.get(by, _THINGS)
    ]
    if (
        by not in _BY_METHOD
        and has_begun(history)
        and (now := course.current(course.course_of(history)))
    ):
        points = (_point(point, colors)["picture"] for point in words.points(now.step, colors))
        due = {
            "title": f"Due: {now.step.in_a_sentence}",
            "text": f"The course: {words.standing(now)}",
        }
        picture = next(filter(None, points), solved_by("FR", "", colors)._asdict())
        things.insert(
            0, due | {"picture": picture, "drill": {"course": now.step.name, "start": "1"}}
        )
    return {"things": things}
