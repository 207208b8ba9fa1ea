"""Training at a prompt."""

import sys
from collections.abc import Iterable, Iterator
from time import monotonic
from typing import TYPE_CHECKING

import click

from rubik import Cube, InputError
from rubik.moves import readable, turns_of
from rubik.solver.coach.history.database import History
from rubik.solver.coach.training.exercises import Exercise
from rubik.solver.coach.training.planning import rung_due
from rubik.solver.coach.training.schedule import HINTS, Outcome, finish
from rubik.solver.cross.explanation import Explanation
from rubik.solver.wording import counted

from ..words.basics import STANDARD_HOLD
from ..words.drills import (
    case_title,
    exercise_title,
    hint,
    hint_cost,
    pass_rule,
    result_line,
    self_check,
)
from ..words.planning import climb_line, task, tracked_line
from .crosses import part_lines
from .prompt import QUIT_WORDS, complain, lines
from .style import bold, net, wrapped

if TYPE_CHECKING:
    from rubik.solver import Review

_CROSS_HELP = """\
Plan the cross, then type its moves, starting with your rotation: z2 D R' F ...
  Enter   on your own cube: start planning; again, when you have a plan;
          and again, once you have turned it and it stands (or type miss)"""
_STAGE_HELP = """\
Turn the cross to the bottom. Then type your moves, or solve on your own cube:
  Enter   start the clock; again, when it is solved"""
_KEYS = """\
  hint    the length or case, then the first move, then all of it
  skip    give up and see a good way
  Q       stop; every attempt is saved"""


def _help(stage: str) -> str:
    how = _CROSS_HELP if stage == "cross" else _STAGE_HELP
    return "\n".join([f"Scramble with {STANDARD_HOLD}.", how, _KEYS, wrapped(pass_rule(stage))])


def _planned(exercise: Exercise, seconds: float) -> str:
    if exercise.rung.is_blind and sys.stdout.isatty():
        click.clear()
    what = "the two places, as in UFR BL" if exercise.rung.tracks else "your moves"
    keys = f"Press Enter if so, or type miss; or type {what}."
    return wrapped(f"Planned in {seconds:.1f} s. {self_check(exercise)} {keys}")


def _attempt(history: History, exercise: Exercise, typed: Iterator[str]) -> Outcome | None:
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
            click.echo(f"{hint(exercise, hints)}\n{hint_cost(hints)}")
        elif word == "help":
            click.echo(_help(exercise.stage))
        elif not word and presses == 1:
            started = monotonic()
            when = "you have a plan" if exercise.stage == "cross" else "it is solved"
            click.echo(f"The clock runs from now. Press Enter when {when}.")
        elif not word and presses == 2 and exercise.stage == "cross":
            stopped = started + seconds
            click.echo(_planned(exercise, seconds))
        elif word in ("", "miss"):
            return finish(history, exercise, None, hints, seconds, got_it=not word)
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
        yield from [f"It was {case_title(exercise)}."] if exercise.case else []
        yield from (f"A good way: {readable(way.moves)}" for way in exercise.ways()[:2])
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


def train(history: History, exercises: Iterable[Exercise], follows_results: bool = False) -> None:
    """Go through exercises until they, the input or the cuber's patience end.

    On a ladder that `follows_results`, each move to another step is announced.
    """
    typed, passes = lines("MOVES> ", ("hint", "skip", "miss", "help", "quit")), []
    explained = set[str]()
    for number, exercise in enumerate(exercises, 1):
        if exercise.stage not in explained:
            explained.add(exercise.stage)
            click.echo(_help(exercise.stage))
        again = " (one that you missed)" if exercise.source == "missed" else ""
        title = bold(f"{number}. {exercise_title(exercise)}")
        click.echo(f"\n{title}{again}\nScramble: {exercise.scramble}\n")
        click.echo(f"{net(Cube.from_scramble(exercise.scramble))}\n")
        if exercise.kind:
            click.echo(wrapped(task(exercise)))
        if not (outcome := _attempt(history, exercise, typed)):
            break
        passes.append(outcome.attempt.passed)
        click.echo("\n".join([*_verdict(exercise, outcome), wrapped(result_line(outcome))]))
        if follows_results and (climbed := climb_line(exercise, rung_due(history))):
            click.echo(bold(climbed))
        if sys.stdin.isatty() and sys.stdout.isatty():  # or the next cube scrolls the review away
            click.echo("Press Enter to go on.")
            if next(typed, "q").lower() in QUIT_WORDS:
                break
    click.echo(f"Passed {sum(passes)} of {counted(len(passes), 'attempt')}. See `rubik stats`.")
