"""What the Learn tab and the painter ask for. A lesson comes whole with each request."""

from rubik import StateError

from ...actions.lessons import Lesson
from ...actions.payloads import Payload, letters
from ...words.lessons import screen, slip_words
from ...words.paintings import doubt, is_painting
from .fields import Fields
from .geometry import turns_payload
from .playbacks import Scene, playback, taught_pieces

_MOST_STEPS = 10_000


def check_painting(painting: str) -> None:
    """Raise StateError, in a beginner's words, for color letters that cannot all be right."""
    if is_painting(painting) and (found := doubt(painting)):
        raise StateError(found.text, found.places)


def post_painting(request: object) -> Payload:
    check_painting(Fields(request, "state").text("state"))
    return {}


def post_lesson(request: object) -> Payload:
    """One step, with the slips that may have been made in it and in the one before."""
    fields = Fields(request, "state", "slips", "step")
    check_painting(fields.text("state"))
    lesson = Lesson(fields.start().cube, slips=fields.text("slips", ""))
    at = min(fields.whole("step", _MOST_STEPS), len(lesson.steps))
    title, text, runs, cube = screen(lesson, at)
    moves = lesson.steps[at].moves if runs else ""
    return {
        "step": at,
        "steps": len(lesson.steps),
        "title": title,
        "text": text,
        "runs": [run._asdict() | {"turns": turns_payload(run.turns)} for run in runs],
        "slips": [_slips(lesson, step) for step in (at - 1, at)],
        **playback(
            cube,
            [Scene(title, moves, "", taught_pieces(lesson.steps[at].taught if runs else None))],
        ),
    }


def _slips(lesson: Lesson, step: int) -> list[Payload]:
    before = lesson.cube_before(step)
    return [
        {
            "words": slip_words(slip, lesson.steps[step].moves),
            "colors": letters(before.copy().apply(slip.moves)),
            "slips": lesson.after_slip(step, choice),
            "step": step + 1,
        }
        for choice, slip in enumerate(lesson.slips_of(step))
    ]


ROUTES = {"painting": post_painting, "lesson": post_lesson}
