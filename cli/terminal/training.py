"""Training at a prompt."""

import sys
from collections.abc import Iterable, Iterator
from time import monotonic

import click

from rubik import Cube, InputError
from rubik.solver.coach.history import History
from rubik.solver.coach.training import HINTS, Exercise, Outcome, finish

from ..words.basics import STANDARD_HOLD, counted
from ..words.drills import exercise_title, hint, result_line
from .prompt import QUIT_WORDS, complain, lines
from .reviews import review_lines
from .style import bold, net, wrapped

_HELP = f"""\
Scramble with {STANDARD_HOLD}. Plan the cross, then type
its moves, starting with your rotation: z2 D R' F ...
  Enter   restart the clock once your cube is scrambled; again, to stop it
  hint    the length, then the first move, then all of it
  skip    give up and see the solution
  Q       stop; every attempt is saved"""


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
                click.echo("The clock runs from now. Press Enter when you have a plan.")
            else:
                stopped = stopped or monotonic()
                click.echo(f"Planned in {stopped - started:.1f} s. Type your moves.")
        elif word in ("hint", "?"):
            hints = min(hints + 1, HINTS)
            click.echo(hint(exercise, hints))
        elif word == "help":
            click.echo(_HELP)
        else:
            seconds = (stopped or monotonic()) - started
            try:
                return finish(history, exercise, "" if word == "skip" else line, hints, seconds)
            except InputError as error:
                complain(error)
    return None


def train(history: History, exercises: Iterable[Exercise]) -> None:
    """Go through exercises until they, the input or the cuber's patience end."""
    typed, passes = lines("MOVES> ", ("hint", "skip", "help", "quit")), []
    for number, exercise in enumerate(exercises, 1):
        if number == 1:
            click.echo(_HELP)
        again = " (one that you missed, in a new scramble)" if exercise.source == "missed" else ""
        title = bold(f"{number}. {exercise_title(exercise)}")
        click.echo(f"\n{title}{again}\nScramble: {exercise.scramble}\n")
        click.echo(f"{net(Cube.from_scramble(exercise.scramble))}\n")
        if not (outcome := _attempt(history, exercise, typed)):
            break
        passes.append(outcome.attempt.passed)
        click.echo("\n".join([*review_lines(outcome.review), wrapped(result_line(outcome))]))
        if sys.stdin.isatty() and sys.stdout.isatty():  # or the next cube scrolls the review away
            click.echo("Press Enter to go on.")
            if next(typed, "q").lower() in QUIT_WORDS:
                break
    click.echo(f"Passed {sum(passes)} of {counted(len(passes), 'attempt')}. See `rubik stats`.")
