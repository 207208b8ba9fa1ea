"""One sitting: take the cube, go through the steps, and recover from slips."""

from contextlib import suppress

import click

from rubik import Cube
from rubik.solver.reports.layout import wrapped
from rubik.solver.user_files import history_path

from ...actions.finding_slips import Guess, asking_hold, fitting, guesses, next_sticker, onward
from ...actions.lessons import Lesson
from ...words.basics import ALREADY_SOLVED
from ...words.lessons import MISMATCH, NO_SLIP, finding_line
from ...words.paintings import TOUR
from ..prompt import QUIT_WORDS, lines
from ..style import bold, note
from .faces import ask_cube, emptied
from .place import Place, load, save
from .screens import faces_menu, painting_screen, show, step_screen, sticker_screen

_ONWARD = ("", "n", "next")
_BACK = ("", "b", "back")
_ONWARD_TO_COURSE = "Run `rubik learn` again for another cube, or for the course to full CFOP."
_ASK_FOR_COURSE = "`rubik learn --course` leads on to full CFOP."
_CONFIRM = "Does your cube look like this?   Y yes   N no: type it again   B back"
_GIVE_AGAIN = "N type the cube again   B back"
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
                guess, word = self.find_slip(lesson, at)
                if word in ("q", "n"):
                    return None if word == "q" else Place(emptied(now), lesson.cross)
                if word.isdigit():
                    return Place(emptied(now, list(TOUR)[int(word) - 1]), lesson.cross)
                if guess:
                    state, slips, at = onward(lesson, guess)
                    lesson = Lesson(Cube.from_state(state), lesson.cross, slips)

    def find_slip(self, lesson: Lesson, at: int) -> tuple[Guess | None, str]:
        """What the learner has confirmed, if anything, and the last word that they typed."""
        possible, hold, seen = guesses(lesson, at), asking_hold(lesson, at), dict[int, str]()
        while (place := next_sticker(possible, seen)) is not None:
            word = self.choose(sticker_screen(hold, seen, place), *"wygbro", "u", "n", "")
            if word == "n" and not at:
                return None, self.ask_face(lesson)
            if word in ("q", "n", ""):
                return None, word
            if word != "u":
                seen[place] = word.upper()
            elif seen:
                seen.popitem()
        for guess in fitting(possible, seen):
            shown = painting_screen(guess.colors, finding_line(lesson, guess))
            word = self.choose([*shown, _CONFIRM], "y", "n", *_BACK)
            return guess if word == "y" else None, word
        if at:
            return None, self.choose([bold(MISMATCH), wrapped(NO_SLIP), _GIVE_AGAIN], "n", *_BACK)
        return None, self.ask_face(lesson)

    def ask_face(self, lesson: Lesson) -> str:
        numbers = map(str, range(1, len(TOUR) + 1))
        return self.choose(_typed_screen(lesson.cube.colors), *numbers, "n", *_BACK)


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
    from rubik.solver.coach.history.settings import has_begun

    with suppress(HistoryError):
        return has_begun(History())
    return False


def _typed_screen(painting: str) -> list[str]:
    title = "Which face was typed wrong?"
    return [*painting_screen(painting, title), faces_menu()]
