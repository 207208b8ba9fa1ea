"""What the Learn tab and the painter ask for. A lesson comes whole with each request."""

from rubik import Cube, InputError, StateError
from rubik.solver.holds import hold_words

from ...actions.finding_slips import asking_hold, fitting, guess_for, guesses, next_sticker, onward
from ...actions.lessons import Lesson
from ...actions.payloads import Payload
from ...words.lessons import NO_SLIP, finding_line, hold_line, screen, sticker_question
from ...words.paintings import BLANK, doubt, is_painting
from ...words.turns import DIRECTIONS
from .fields import Fields
from .playbacks import Scene, playback, taught_pieces
from .turns import turns_payload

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
    """One step: the hold, what to find, the moves, what to see then, and why."""
    lesson, at = _lesson(Fields(request, "state", "slips", "step"))
    title, text, runs, cube, taught = screen(lesson, at)
    moves = lesson.steps[at].moves if runs else ""
    scene = Scene(title, moves, "", taught_pieces(taught))
    return {
        "step": at,
        "steps": len(lesson.steps),
        "title": title,
        "hold": hold_line(cube) if runs else "",
        **{name: getattr(taught, name, "") for name in ("terms", "do", "see", "why")},
        "look": taught.look
        if taught
        else text.removeprefix(hold_line(cube)).removesuffix(DIRECTIONS).strip(),
        "runs": [run._asdict() | {"turns": turns_payload(run.turns)} for run in runs],
        **playback(cube, [scene]),
    }


def post_slip(request: object) -> Payload:
    """The next sticker to ask for, or else the `guess`, which is null if no single slip fits.

    `seen` is a painting of the stickers that were named. If it is whole, any hold will do.
    """
    fields = Fields(request, "state", "slips", "step", "seen")
    (lesson, at), painting = _lesson(fields), fields.text("seen")
    if not is_painting(painting):
        raise InputError("the stickers that were named cannot be read; start again")
    seen = {place: letter for place, letter in enumerate(painting) if letter != BLANK}
    if BLANK not in painting:
        check_painting(painting)
        guess = guess_for(lesson, at, Cube.from_state(painting))
    else:
        possible, cube = guesses(lesson, at), asking_hold(lesson, at)
        if (place := next_sticker(possible, seen)) is not None:
            asked = {"place": place, "question": sticker_question(place)}
            return asked | {"hold": f"{hold_line(cube)} Turn no layer.", "colors": cube.colors}
        guess = next(iter(fitting(possible, seen)), None)
    if not guess:
        return {"guess": None, "question": NO_SLIP}
    look = f"With {hold_words(Cube.from_state(guess.colors))}, does your cube look like this?"
    found = {"colors": guess.colors, "words": finding_line(lesson, guess)}
    return {"question": look, "guess": found | onward(lesson, guess)._asdict()}
