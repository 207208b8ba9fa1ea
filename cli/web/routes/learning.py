"""What the Learn tab and the painter ask for. A lesson comes whole with each request."""

from rubik import Cube, InputError, StateError
from rubik.reading.legality import spot_name
from rubik.solver.holds import hold_words
from rubik.solver.wording import sentence

from ...actions.finding_slips import fitting, guess_for, guesses, held_like, next_sticker
from ...actions.lessons import Lesson
from ...actions.payloads import Payload
from ...words.lessons import screen, slip_words
from ...words.paintings import BLANK, doubt, is_painting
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


def _lesson(fields: Fields) -> tuple[Lesson, int]:
    check_painting(fields.text("state"))
    lesson = Lesson(fields.start().cube, slips=fields.text("slips", ""))
    return lesson, min(fields.whole("step", _MOST_STEPS), len(lesson.steps))


def post_lesson(request: object) -> Payload:
    """One step: what to find, the hold, the moves, what to see then, and why."""
    lesson, at = _lesson(Fields(request, "state", "slips", "step"))
    title, text, runs, cube, taught = screen(lesson, at)
    moves = lesson.steps[at].moves if runs else ""
    return {
        "step": at,
        "steps": len(lesson.steps),
        "title": title,
        **{name: getattr(taught, name, "") for name in ("terms", "hold", "do", "see", "why")},
        "look": taught.look if taught else text,
        "runs": [run._asdict() | {"turns": turns_payload(run.turns)} for run in runs],
        **playback(cube, [Scene(title, moves, "", taught_pieces(taught))]),
    }


def post_slip(request: object) -> Payload:
    """The next sticker to ask for, or else the `guess`, which is null if no single slip fits.

    `seen` is a painting of the stickers that were named. If it is whole, any hold will do.
    """
    fields = Fields(request, "state", "slips", "step", "seen")
    (lesson, at), painting = _lesson(fields), fields.text("seen")
    if not is_painting(painting):
        raise InputError("the stickers that were named cannot be read; start again")
    possible = guesses(lesson, at)
    seen = {place: letter for place, letter in enumerate(painting) if letter != BLANK}
    if BLANK not in painting:
        check_painting(painting)
        guess = guess_for(Cube.from_state(painting), possible)
    else:
        held = held_like(cube := lesson.cube_before(min(at + 1, len(lesson.steps))), possible)
        if (place := next_sticker(list(held), seen)) is not None:
            return {
                "place": place,
                "question": f"{sentence(spot_name(place))}: what color is it?",
                "hold": f"Hold it with {hold_words(cube)}, and turn no layer.",
                "colors": cube.colors,
            }
        guess = next((held[one] for one in fitting(list(held), seen)), None)
    if not guess:
        return {"guess": None}
    words = guess.slip and slip_words(guess.slip, lesson.steps[guess.step - 1].moves)
    said = f"In step {guess.step}: {words}." if words else f"It is ready for step {guess.step + 1}."
    look = f"With {hold_words(Cube.from_state(guess.colors))}, does your cube look like this?"
    found = {"colors": guess.colors, "slips": guess.slips, "step": guess.step, "words": said}
    return {"question": look, "guess": found}


ROUTES = {"painting": post_painting, "lesson": post_lesson, "slip": post_slip}
