"""Training at a prompt."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from time import monotonic
from typing import TYPE_CHECKING

import click

from rubik import InputError
from rubik.algorithm import codes_of
from rubik.moves import readable, turns_of
from rubik.solver.cases.stages import LEARN, LOOK_AHEAD, METRONOME, RECOGNIZE
from rubik.solver.coach.history.database import History
from rubik.solver.coach.training.exercises import Exercise
from rubik.solver.coach.training.pauses import tempo
from rubik.solver.coach.training.planning import rung_due
from rubik.solver.coach.training.practices import Practice
from rubik.solver.coach.training.schedule import HINTS, Outcome, deck_for, finish
from rubik.solver.cross.explanation import Explanation
from rubik.solver.wording import counted

from ..actions.cases import exercise_picture
from ..words.cases import steps_of
from ..words.drills import (
    case_title,
    choice_labels,
    cue_line,
    exercise_title,
    hint,
    hint_cost,
    pass_rule,
    result_line,
    self_check,
    setup_of,
    way_text,
)
from ..words.planning import climb_line, standing, task, tracked_line
from ..words.solutions import EDGE_WORDS
from .cases import pictured
from .crosses import part_lines
from .metronome import metronome
from .prompt import QUIT_WORDS, complain, lines
from .style import bold, net, wrapped

if TYPE_CHECKING:
    from rubik.solver import Review

_CROSS_HELP = """\
Plan the cross, then type its moves, starting with your rotation: z2 D R' F ...
  Enter   on your own cube: start planning; again, when you have a plan;
          and again, once you have turned it and it stands (or type miss)"""
_STAGE_HELP = """\
With the cross on the bottom, type your moves, or solve on your own cube:
  Enter   start the clock; again, when it is solved (or type miss)"""
_TIMED_HELP = """\
On your own cube: Enter starts the clock, and Enter stops it.
  miss    in place of the second Enter: it went wrong
  Q       stop; every attempt is saved"""
_TRACKING_HELP = "Type the two places, as in UFR BL. On your own cube, press Enter three times."
_NAMING_HELP = "You see the top, the front and the right, as in a solve. Type the case's name."
_NAMING_KEYS = "Or type hint, skip to see the answer, or Q to stop."
_KEYS = """\
  hint    the length or case, then the first move, then all of it
  skip    give up and see a good way
  Q       stop; every attempt is saved"""
_BESIDE_A_DRILL = 8  # lines of help that fit a screen together with a cube
Remark = Callable[[Exercise], str]  # on where an attempt has led


def no_remark(exercise: Exercise) -> str:
    return ""


def remark_for(history: History, practice: Practice, cross: str) -> Remark:
    """Where the ladder has led, or what is left of the day's cases."""
    if practice.ladder == 0:
        return lambda one: climb_line(one, rung_due(history))
    if practice.kind == LEARN:
        from ..words.course import today_line  # another drill does not wait for fsrs

        return lambda _: today_line(deck_for(history, practice.of_cases(history, cross)))
    return no_remark


def _help(exercise: Exercise) -> str:
    if exercise.is_timed_only:
        return _TIMED_HELP
    how = _CROSS_HELP if exercise.is_planned else _STAGE_HELP
    how = _TRACKING_HELP if exercise.kind == LOOK_AHEAD else how
    lines = [_NAMING_HELP, _NAMING_KEYS] if exercise.kind == RECOGNIZE else [how, _KEYS]
    words = [wrapped(EDGE_WORDS)] if exercise.stage == "cross" and exercise.kind else []
    return "\n".join([*lines, wrapped(pass_rule(exercise.stage, exercise.kind)), *words])


def _question(exercise: Exercise) -> Iterator[str]:
    first, moves = setup_of(exercise)
    if exercise.kind == RECOGNIZE:
        labels = [label for _, label in choice_labels(exercise)]
        yield from pictured(exercise_picture(exercise), labels)
        return
    label = "Moves" if exercise.given else "Setup" if exercise.is_setup else "Scramble"
    yield from (wrapped(first), f"{label}: {moves}", "")
    if exercise.is_timed_only:
        yield wrapped(task(exercise))
        return
    if exercise.is_setup:
        yield from pictured(exercise_picture(exercise), [])
    else:
        yield f"{net(exercise.cube)}\n"
    if exercise.kind and not exercise.case:
        hide = " Enter starts the clock, and again hides the cube." * exercise.rung.is_blind
        yield wrapped(task(exercise) + hide)


def _lesson(exercise: Exercise) -> Iterator[str]:
    """A case to follow along with."""
    (first, moves), way = setup_of(exercise), exercise.ways()[0]
    steps = steps_of(exercise.cases, exercise.state(), codes_of(way.moves))
    yield from (wrapped(first), f"Setup: {moves}", "")
    yield from pictured(exercise_picture(exercise), [cue_line(exercise)])
    yield f"\n{bold(way_text(exercise, way))}"
    yield from (wrapped(text, f"  {readable(part):<14}") for part, text in steps if text)
    yield "\nSet it up and follow these moves, a few times. Press Enter to do it from memory."


def _planned(exercise: Exercise, seconds: float) -> str:
    if exercise.rung.is_blind and sys.stdout.isatty():
        click.clear()
    what = "the two places, as in UFR BL" if exercise.rung.tracks else "your moves"
    keys = f"Press Enter if so, or type miss; or type {what}."
    return wrapped(f"Planned in {seconds:.1f} s. {self_check(exercise)} {keys}")


def _attempt(
    history: History, exercise: Exercise, typed: Iterator[str], beat: ExitStack
) -> Outcome | None:
    """Take lines until one is an attempt; None if the cuber stops first."""
    started, hints, presses = monotonic(), 0, 0
    stopped: float | None = None
    for line in typed:
        word, seconds = line.lower(), (stopped or monotonic()) - started
        presses += not word
        if word in QUIT_WORDS:
            break
        if word in ("hint", "?"):
            hints = min(hints + 1, HINTS)
            click.echo(f"{wrapped(hint(exercise, hints))}\n{hint_cost(hints)}")
        elif word == "help":
            click.echo(_help(exercise))
        elif not word and exercise.kind == RECOGNIZE:
            click.echo("Type the case's name, or skip.")
        elif not word and presses == 1:
            started = monotonic()
            when = "you have a plan" if exercise.is_planned else "it is done"
            click.echo(f"The clock runs from now. Press Enter when {when}.")
            if exercise.kind == METRONOME:
                beat.enter_context(metronome(tempo(history)))
        elif not word and presses == 2 and exercise.is_planned:
            stopped = started + seconds
            click.echo(_planned(exercise, seconds))
        elif word in ("", "miss"):
            return finish(history, exercise, None, hints, seconds, got_it=not word)
        elif exercise.is_timed_only and word != "skip":
            click.echo("This one is for your own cube: press Enter, or type miss.")
        else:
            try:
                return finish(history, exercise, "" if word == "skip" else line, hints, seconds)
            except InputError as error:
                complain(error)
    return None


def _verdict(exercise: Exercise, outcome: Outcome) -> Iterator[str]:
    review = outcome.answer.review if outcome.answer else None
    if exercise.rung.tracks:
        yield wrapped(tracked_line(exercise))
    elif exercise.stage != "cross":
        if exercise.case:
            yield wrapped(f"It was {case_title(exercise)}. {cue_line(exercise)}")
        ways = exercise.ways()[: 1 if exercise.case else 2]
        yield from (wrapped(way_text(exercise, way), "A good way: ") for way in ways)
    else:
        yield from _cross_verdict(exercise, review, outcome.attempt.passed)


def _cross_verdict(exercise: Exercise, review: "Review | None", passed: bool) -> Iterator[str]:
    """The cuber's own moves, if they were typed, and then one way explained."""
    way = exercise.ways()[0]
    label, moves, color = "A good way", way.moves, way.cross
    if review and review.length:
        from .reviews import graded_moves  # the first drill does not wait for it

        yield from graded_moves(review, passed)
        if review.grade == "optimal" and passed:
            return
        if review.missed:
            yield wrapped(review.missed.text)
            label, moves, color = "The shortest way", review.best, review.cross
    parts = Explanation(exercise.cube, color, turns_of(moves), exercise.edges).parts()
    yield from (f"{label}: {readable(moves)}", "", *part_lines(parts), "")


def _teach(exercise: Exercise, title: str, typed: Iterator[str]) -> bool:
    """Whether the learner goes on, to do it from memory."""
    click.echo("\n".join([title, *_lesson(exercise)]))
    if next(typed, "q").lower() in QUIT_WORDS:
        return False
    if sys.stdout.isatty():
        click.clear()
    return True


def _goes_on(typed: Iterator[str]) -> bool:
    """Only a terminal waits."""
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        return True
    click.echo("Press Enter to go on.")
    return next(typed, "q").lower() not in QUIT_WORDS


def train(history: History, exercises: Iterable[Exercise], remark: Remark = no_remark) -> bool:
    """Go through exercises. Returns whether they ended before the cuber's patience did."""
    typed, passes = lines("MOVES> ", ("hint", "skip", "miss", "help", "quit")), []
    explained, is_whole = set[str](), False
    for number, exercise in enumerate(exercises, 1):
        again = " (one that you missed)" if exercise.source == "missed" else ""
        title = f"\n{bold(f'{number}. {exercise_title(exercise)}')}{again}"
        if exercise.is_timed_only:
            title = f"\n{bold(exercise_title(exercise))}, {standing(history, exercise)}"
        if exercise.kind == LEARN and not _teach(exercise, title, typed):
            break
        if (help_text := _help(exercise)) not in explained:
            explained.add(help_text)
            click.echo(help_text)
            is_long = help_text.count("\n") > _BESIDE_A_DRILL and not exercise.is_setup
            if is_long and not _goes_on(typed):  # or the cube scrolls it away
                break
        click.echo("\n".join([title, *_question(exercise)]))
        with ExitStack() as beat:
            if not (outcome := _attempt(history, exercise, typed, beat)):
                break
        passes.append(outcome.attempt.passed)
        if exercise.is_timed_only:
            click.echo(result_line(outcome))
            continue
        click.echo("\n".join([*_verdict(exercise, outcome), wrapped(result_line(outcome))]))
        if said := remark(exercise):
            click.echo(bold(wrapped(said)))
        if not _goes_on(typed):  # or the next cube scrolls the review away
            break
    else:
        is_whole = True
    click.echo(f"Passed {sum(passes)} of {counted(len(passes), 'attempt')}. See `rubik stats`.")
    return is_whole
