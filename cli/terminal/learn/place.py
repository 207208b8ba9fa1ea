"""Where the learner is, kept in a file between runs."""

import json
import os
from contextlib import suppress
from typing import NamedTuple

from rubik import Cube, InputError
from rubik.solver.user_files import lesson_path, make_folder

from ...actions.lessons import Lesson
from ...words.paintings import has_six_centers, is_painting
from ..style import note


class Place(NamedTuple):
    """A painting in progress, or with `now` a lesson's cube and the step that it has reached."""

    painting: str
    cross: str = ""
    slips: str = ""
    step: int = 0
    now: str = ""  # the learner's cube, from which to go on if a later release teaches otherwise

    def lesson(self) -> tuple[Lesson, int]:
        """The lesson and the step in it. Raises InputError."""
        try:
            lesson = Lesson(Cube.from_state(self.painting), self.cross, self.slips)
            if self.step <= len(lesson.steps) and lesson.cube_before(self.step).colors == self.now:
                return lesson, self.step
        except InputError:
            pass
        return Lesson(Cube.from_state(self.now), self.cross), 0


def load() -> Place | None:
    """The place where the last run stopped, if it did not finish."""
    try:
        place = Place(**json.loads(lesson_path().read_text()))
        if list(map(type, place)) != list(map(type, Place(""))) or place.step < 0:
            raise TypeError
        if not (is_painting(place.painting) and has_six_centers(place.painting)):
            raise ValueError
        if place.now:
            place.lesson()
    except FileNotFoundError:
        return None
    except (OSError, TypeError, ValueError, RecursionError):
        note(f"the saved lesson {lesson_path()} cannot be read, so this is a new one")
        return None
    return place


def save(place: Place | None) -> OSError | None:
    """Keep a place, or with None forget it. Returns what went wrong, since a lesson can go on."""
    path = lesson_path()
    draft = path.with_suffix(f".{os.getpid()}")
    try:
        if place is None:
            path.unlink(missing_ok=True)
        else:
            make_folder(path.parent)
            draft.write_text(json.dumps(place._asdict()))
            draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        return error
    return None
