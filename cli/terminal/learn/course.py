"""The course at a prompt: its steps, what the chosen one teaches, and its drills."""

from collections.abc import Callable, Iterator
from random import Random

from rubik.algorithm import codes_of
from rubik.reading.notation import parse
from rubik.solver.cases.catalog import solving_hold
from rubik.solver.cases.pictures import solved_by
from rubik.solver.cases.triggers import in_triggers
from rubik.solver.coach.history.attempts import FINGERS
from rubik.solver.coach.history.database import History
from rubik.solver.coach.practice import course
from rubik.solver.coach.practice.course import COURSE, SKIPPED, Progress
from rubik.solver.coach.practice.sitting import Sitting
from rubik.solver.reports.cases import pictured
from rubik.solver.reports.layout import wrapped

from ...actions.analyses import latest_scrambles
from ...actions.own import kept_algorithms
from ...words import course as words
from ...words.turns import turn_words
from ..style import bold, cell
from ..training import train

Choose = Callable[..., str]  # shows a screen until one of some words is typed
_NUMBERS = [str(number + 1) for number in range(len(COURSE))]
_LISTED = 10  # steps
_A_SCREEN, _FULL = 2, 12  # pictures, and lines


def run_course(choose: Choose, cross: str) -> bool:
    """Returns whether the learner asks for a lesson on another cube."""
    history, chosen = History(), None
    course.begin(history)
    while True:
        steps = course.course_of(history)
        shown = course.current(steps) if chosen is None else steps[chosen]
        word = choose(list(_overview(steps, shown, cross)), "", "s", "n", *_NUMBERS)
        if word in ("q", "n") or (word == "" and not shown):
            return word == "n"
        chosen = int(word) - 1 if word in _NUMBERS else None
        if word == "s" and shown:
            course.mark(history, shown.step, "" if shown.state else SKIPPED)
        elif word == "" and shown and not _take(history, shown.step, cross, choose):
            return False


def _overview(steps: list[Progress], shown: Progress | None, cross: str) -> Iterator[str]:
    yield f"{bold('From your first solve to full CFOP')}\n"
    first = max(0, min(steps.index(shown or steps[-1]) - 3, len(steps) - _LISTED))
    for number, progress in enumerate(steps[first : first + _LISTED], first + 1):
        line = f"{'>' if progress is shown else ' '} {number:>2}. {progress.step.title:<40}"
        yield (bold if progress is shown else str)(line + words.standing(progress))
    if shown:
        today = [shown.deck.today_line] if shown.deck else []
        said = (
            words.saves(shown.step, latest_scrambles(History()), cross),
            words.mark_line(shown.step),
            *today,
        )
        yield from ("", *map(wrapped, said))
        skip = "S do it again" if shown.state else "S skip it"
        yield f"\nEnter start   {skip}   1-{len(steps)} another step   N solve a cube   Q quit"
    else:
        yield f"\n{wrapped(words.FINISHED)} See `rubik analyze`."
        yield f"\n1-{len(steps)} a step   N solve a cube   Q quit"


def _screens(step: course.CourseStep, cross: str) -> Iterator[list[str]]:
    colors, lines, pictures = solving_hold(cross).colors, [bold(step.title)], 0
    for text, moves, name, _ in words.points(step, colors, kept_algorithms()):
        if (pictures >= _A_SCREEN and moves) or "\n".join(lines).count("\n") > _FULL:
            yield lines
            lines, pictures = lines[:1], 0
        if name == words.TURNS:
            turns = parse(moves)
            spelled = [f"  {bold(str(turn).ljust(3))} {turn_words(turn)}" for turn in turns]
            lines += [
                "",
                wrapped(text),
                *([f"  {bold(moves)}"] if step.name == FINGERS else spelled),
            ]
        elif moves:
            said = [text, bold(in_triggers(codes_of(moves), name.endswith("f2l")))]
            lines += ["", *pictured(solved_by(name, moves, colors), said, cell)]
        else:
            lines += ["", wrapped(text)]
        pictures += bool(moves) and name != words.TURNS
    yield lines


def _take(history: History, step: course.CourseStep, cross: str, choose: Choose) -> bool:
    """Teach a step, and drill it up to its next milestone. Returns False if the learner quits."""
    for screen in _screens(step, cross):
        if choose([*screen, "", "Enter go on   Q quit"], "") == "q":
            return False
    return train(history, Sitting((step.practice,), cross), Random())
