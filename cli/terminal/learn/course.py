"""The course at a prompt: its steps, what the chosen one teaches, and its drills."""

from collections.abc import Callable, Iterator
from random import Random

from rubik.algorithm import codes_of
from rubik.solver.cases.catalog import solving_hold
from rubik.solver.cases.triggers import in_triggers
from rubik.solver.coach.history.database import History
from rubik.solver.coach.training import course
from rubik.solver.coach.training.course import COURSE, SKIPPED, Progress
from rubik.solver.coach.training.exercises import Exercise
from rubik.solver.coach.training.planning import rung_due
from rubik.solver.coach.training.practices import exercise_for

from ...actions.cases import solved_by
from ...words import course as words
from ...words.planning import climb_line
from ..cases import pictured
from ..style import bold, wrapped
from ..training import train

Choose = Callable[..., str]  # shows a screen until one of some words is typed
_NUMBERS = [str(number + 1) for number in range(len(COURSE))]
_A_SCREEN = 2  # pictures


def run_course(choose: Choose, cross: str) -> bool:
    """Returns whether the learner asks for a lesson on another cube."""
    history, chosen = History(), None
    course.begin(history)
    while True:
        steps = course.course_of(history)
        shown = course.current(steps) if chosen is None else steps[chosen]
        word = choose(list(_overview(steps, shown)), "", "s", "n", *_NUMBERS)
        if word in ("q", "n") or (word == "" and not shown):
            return word == "n"
        chosen = int(word) - 1 if word in _NUMBERS else None
        if word == "s" and shown:
            course.mark(history, shown.step, "" if shown.state else SKIPPED)
        elif word == "" and shown and not _take(history, shown, cross, choose):
            return False


def _overview(steps: list[Progress], shown: Progress | None) -> Iterator[str]:
    yield f"{bold('From your first solve to full CFOP')}\n"
    for number, one in enumerate(steps, 1):
        line = f"{'>' if one is shown else ' '} {number}. {words.TITLES[one.step.name]:<30}"
        yield (bold if one is shown else str)(line + words.standing(one))
    if shown:
        today = [words.today_line(shown.deck)] if shown.deck else []
        said = (words.saves(shown.step), words.mark_line(shown.step), *today)
        yield from ("", *map(wrapped, said))
        skip = "S do it again" if shown.state else "S skip it"
        yield f"\nEnter start   {skip}   1-{len(steps)} another step   N solve a cube   Q quit"
    else:
        yield f"\n{wrapped(words.FINISHED)} See `rubik analyze`."
        yield f"\n1-{len(steps)} a step   N solve a cube   Q quit"


def _screens(step: course.CourseStep, cross: str) -> Iterator[list[str]]:
    colors, lines, pictures = solving_hold(cross).colors, [bold(words.TITLES[step.name])], 0
    for text, moves, name in words.points(step, colors):
        if pictures == _A_SCREEN and moves:
            yield lines
            lines, pictures = lines[:1], 0
        if moves:
            said = [text, bold(in_triggers(codes_of(moves), name == "f2l"))]
            lines += ["", *pictured(solved_by(name, moves, colors), said)]
        else:
            lines += ["", wrapped(text)]
        pictures += bool(moves)
    yield lines


def _take(history: History, progress: Progress, cross: str, choose: Choose) -> bool:
    """Teach a step, and drill it up to its next milestone. Returns False if the learner quits."""
    step, rng, seen = progress.step, Random(), [progress]
    for screen in _screens(step, cross):
        if choose([*screen, "", "Enter go on   Q quit"], "") == "q":
            return False

    def remark(exercise: Exercise) -> str:
        seen.append(course.progress_of(history, step))
        deck = seen[-1].deck
        usual = words.today_line(deck) if deck else climb_line(exercise, rung_due(history))
        return words.milestone(*seen[-2:]) or usual

    def exercises() -> Iterator[Exercise]:
        while len(seen) < 2 or not words.milestone(*seen[-2:]):
            yield exercise_for(history, course.practice_due(history, step), cross, rng)

    return train(history, exercises(), remark)
