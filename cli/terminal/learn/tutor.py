"""One sitting: take the cube, go through the steps, and recover from slips."""

from contextlib import suppress

import click

from rubik import Cube
from rubik.solver.user_files import history_path

from ...actions.lessons import Lesson
from ...words.basics import ALREADY_SOLVED
from ...words.paintings import TOUR
from ..prompt import QUIT_WORDS, lines
from ..style import note
from .faces import ask_cube, emptied
from .place import Place, load, save
from .screens import faces_menu, painting_screen, show, slips_screen, step_screen, turned_screen

_ONWARD = ("", "n", "next")
_BACK = ("", "b", "back")
_ONWARD_TO_COURSE = "Run `rubik learn` again for another cube, or for the course to full CFOP."
_ASK_FOR_COURSE = "`rubik learn --course` leads on to full CFOP."
_RESUME = "Enter go on with it   N start with another   Q quit"


class Tutor:
    """A learner at a prompt. Every change of place is saved at once."""

    def __init__(self, cross: str) -> None:
        self.cross, self.typed = cross, lines("> ")
        self.unsaved: OSError | None = None

    def keep(self, place: Place | None) -> None:
        self.unsaved = save(place)

    def choose(self, screen: list[str], *words: str) -> str:
        """Show a screen until one of these words is typed. Quitting, by any means, gives `q`."""
        while True:
            show(screen)
            word = next(self.typed, "q").lower()
            if word in QUIT_WORDS or word in words:
                return word if word in words else "q"

    def run(self, cube: Cube | None, has_course: bool = False) -> None:
        """Teach this cube; or else the one that was left, a course that has begun, or a new one."""
        if cube is not None and cube.is_solved():
            click.echo(ALREADY_SOLVED)
            return
        blank = Place(emptied(Cube().colors), self.cross)
        place: Place | None = blank
        if cube is not None:
            place = Place(cube.colors, self.cross, now=cube.colors)
        elif not has_course and (left := load()):
            question = painting_screen(left.now or left.painting, "Is this still your cube?")
            choice = self.choose([*question, _RESUME], "", "y", "yes", "n", "no")
            place = None if choice == "q" else blank if choice in ("n", "no") else left
        elif has_course or _has_begun():
            place = self.course()
        while place:
            place = self.teach(place) if place.now else self.ask(place)
        if self.unsaved:
            note(f"your place could not be saved: {self.unsaved}")
        elif load():
            click.echo("Your place is saved. Run `rubik learn` to go on.")

    def course(self) -> Place | None:
        """Returns a painting to fill in, if the learner asks for another cube."""
        from .course import run_course  # a first lesson does not wait for the drills

        is_asked = run_course(self.choose, self.cross or "white")
        return Place(emptied(Cube().colors), self.cross) if is_asked else None

    def ask(self, place: Place) -> Place | None:
        cube = ask_cube(place.painting, self.typed, lambda one: self.keep(Place(one, place.cross)))
        if cube is not None and cube.is_solved():
            click.echo(ALREADY_SOLVED)
            self.keep(None)
            return None
        return Place(cube.colors, place.cross, now=cube.colors) if cube else None

    def teach(self, place: Place) -> Place | None:
        """Returns a new painting to fill in, or None at the end."""
        lesson, at = place.lesson()
        while True:
            now = lesson.cube_before(at).colors
            self.keep(Place(lesson.cube.colors, lesson.cross, lesson.slips, at, now))
            word = self.choose(step_screen(lesson, at), *_ONWARD, "b", "back", "x")
            is_last = at == len(lesson.steps)
            if word == "q" or (is_last and word in _ONWARD):
                if is_last:
                    self.keep(None)
                    click.echo(_ONWARD_TO_COURSE if _begin_course() else _ASK_FOR_COURSE)
                return None
            if word in _ONWARD:
                at += 1
            elif word in ("b", "back"):
                at = max(0, at - 1)
            elif word == "x":
                step, word = self.ask_slip(lesson, at, now)
                if word in ("q", "n"):
                    return None if word == "q" else Place(emptied(now), lesson.cross)
                if word.isdigit() and step < 0:
                    return Place(emptied(now, list(TOUR)[int(word) - 1]), lesson.cross)
                if word.isdigit():
                    slips = lesson.after_slip(step, int(word) - 1)
                    lesson, at = Lesson(lesson.cube, lesson.cross, slips), step + 1

    def ask_slip(self, lesson: Lesson, at: int, now: str) -> tuple[int, str]:
        """The step that went wrong (-1 for the typing), and the answer to how it did."""
        is_last = at == len(lesson.steps)
        word = "n" if is_last else self.choose(turned_screen(at), "y", "n", *_BACK)
        step = at if word == "y" else at - 1
        if word not in ("y", "n"):
            return step, word
        if step < 0:
            screen, count = _typed_screen(now), len(TOUR)
        else:
            screen, count = slips_screen(lesson, step), len(lesson.slips_of(step))
        return step, self.choose(screen, *map(str, range(1, count + 1)), "n", *_BACK)


def _begin_course() -> bool:
    """A history that cannot be used does not stand in the way of a lesson."""
    from rubik.solver.coach.history.database import History, HistoryError
    from rubik.solver.coach.practice.course import begin

    with suppress(HistoryError):
        begin(History())
        return True
    return False


def _has_begun() -> bool:
    if not history_path().exists():
        return False
    from rubik.solver.coach.history.database import History, HistoryError
    from rubik.solver.coach.practice.course import has_begun

    with suppress(HistoryError):
        return has_begun(History())
    return False


def _typed_screen(painting: str) -> list[str]:
    title = "Nothing has been turned yet. Which face was typed wrong?"
    return [*painting_screen(painting, title), faces_menu()]
