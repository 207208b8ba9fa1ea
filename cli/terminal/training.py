"""Training at a prompt."""

import sys
from collections.abc import Iterable, Iterator
from time import monotonic

import click

from rubik import Cube, InputError
from rubik.solver.coach.history.database import History
from rubik.solver.coach.training.exercises import Exercise
from rubik.solver.coach.training.schedule import HINTS, Outcome, finish

from ..words.basics import STANDARD_HOLD, counted
from ..words.drills import case_title, exercise_title, hint, hint_cost, pass_rule, result_line
from .prompt import QUIT_WORDS, complain, lines
from .style import bold, net, wrapped

_CROSS_HELP = """\
Plan the cross, then type its moves, starting with your rotation: z2 D R' F ...
  Enter   restart the clock once your cube is scrambled; again, to stop it"""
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


def _attempt(history: History, exercise: Exercise, typed: Iterator[str]) -> Outcome | None:
    """Take lines until one is an attempt; None if the cuber stops first."""
    started, hints, presses = monotonic(), 0, 0
    stopped: float | None = None
    for line in typed:
        word = line.lower()
        if word in QUIT_WORDS:
            break
        if not word:
            presses += 1
            if presses == 1:
                started = monotonic()
                when = "you have a plan" if exercise.stage == "cross" else "it is solved"
                click.echo(f"The clock runs from now. Press Enter when {when}.")
            elif exercise.stage != "cross":
                return finish(history, exercise, None, hints, monotonic() - started)
            else:
                stopped = stopped or monotonic()
                click.echo(f"Planned in {stopped - started:.1f} s. Type your moves.")
        elif word in ("hint", "?"):
            hints = min(hints + 1, HINTS)
            click.echo(f"{hint(exercise, hints)}\n{hint_cost(hints)}")
        elif word == "help":
            click.echo(_help(exercise.stage))
        else:
            seconds = (stopped or monotonic()) - started
            try:
                return finish(history, exercise, "" if word == "skip" else line, hints, seconds)
            except InputError as error:
                complain(error)
    return None


def _verdict(exercise: Exercise, outcome: Outcome) -> Iterator[str]:
    if outcome.answer and outcome.answer.review:
        from .reviews import review_lines  # the first drill does not wait for it

        yield from review_lines(outcome.answer.review, outcome.attempt.passed)
        if outcome.attempt.passed or outcome.answer.review.better:
            return
    yield from [f"It was {case_title(exercise)}."] if exercise.case else []
    yield from (f"A good way: {way.moves}" for way in exercise.ways()[:2])


def train(history: History, exercises: Iterable[Exercise]) -> None:
    """Go through exercises until they, the input or the cuber's patience end."""
    typed, passes = lines("MOVES> ", ("hint", "skip", "help", "quit")), []
    explained = set[str]()
    for number, exercise in enumerate(exercises, 1):
        if exercise.stage not in explained:
            explained.add(exercise.stage)
            click.echo(_help(exercise.stage))
        again = " (one that you missed)" if exercise.source == "missed" else ""
        title = bold(f"{number}. {exercise_title(exercise)}")
        click.echo(f"\n{title}{again}\nScramble: {exercise.scramble}\n")
        click.echo(f"{net(Cube.from_scramble(exercise.scramble))}\n")
        if not (outcome := _attempt(history, exercise, typed)):
            break
        passes.append(outcome.attempt.passed)
        click.echo("\n".join([*_verdict(exercise, outcome), wrapped(result_line(outcome))]))
        if sys.stdin.isatty() and sys.stdout.isatty():  # or the next cube scrolls the review away
            click.echo("Press Enter to go on.")
            if next(typed, "q").lower() in QUIT_WORDS:
                break
    click.echo(f"Passed {sum(passes)} of {counted(len(passes), 'attempt')}. See `rubik stats`.")
