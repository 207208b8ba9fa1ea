"""A sitting at a prompt."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from random import Random
from time import monotonic

import click

from rubik import InputError
from rubik.moves import readable, turns_of
from rubik.reading.notation import parse
from rubik.solver.coach.drills.drill import Drill
from rubik.solver.coach.drills.kinds import drill_for
from rubik.solver.coach.drills.records import (
    HINTS,
    NAMED,
    PLACED,
    PLANNED,
    TIMED,
    TURNED,
    CaseWay,
    CrossWay,
    Outcome,
    PairWays,
    Question,
    Reply,
)
from rubik.solver.coach.history.database import History
from rubik.solver.coach.practice.sitting import Sitting
from rubik.solver.cross.explanation import Explanation
from rubik.solver.reports.cases import pictured
from rubik.solver.reports.layout import wrapped
from rubik.solver.wording import listing, sentence

from ..words.cases import steps_of
from ..words.drills import hint_cost
from ..words.turns import turn_words
from .crosses import part_lines
from .metronome import metronome
from .prompt import QUIT_WORDS, complain, lines
from .style import bold, cell, net

_KEYS = """
  hint    the length or case, then the first move, then all of it
  skip    give up and see a good way
  Q       stop; every attempt is saved"""
_HELP = {
    PLANNED: f"""\
Plan it, then type its moves, starting with your rotation: z2 D R' F ...
  Enter   on your own cube: start planning; again, when you have a plan;
          and again, once you have turned it and it stands (or type miss){_KEYS}""",
    TURNED: f"""\
With your color on the bottom, type your moves, or solve on your own cube:
  Enter   start the clock; again, when it is solved (or type miss){_KEYS}""",
    TIMED: """\
On your own cube: Enter starts the clock, and Enter stops it.
  miss    in place of the second Enter: it went wrong
  Q       stop; every attempt is saved""",
    PLACED: f"Type the places, as in UFR BL. On your own cube, press Enter three times.{_KEYS}",
    NAMED: """\
Type its name. A case is shown by its top, front and right, as in a solve.
Or type hint, skip to see the answer, or Q to stop.""",
}
_BESIDE_A_DRILL = 8  # lines of help that fit a screen together with a cube


def _help(drill: Drill, question: Question) -> str:
    more = () if drill.form == TIMED else filter(None, (question.rule, question.terms))
    return "\n".join([_HELP[drill.form], *map(wrapped, more)])


def _question(drill: Drill, question: Question) -> Iterator[str]:
    labels = [label for _, label in question.choices]
    if labels and question.turn:
        yield from (
            sentence(turn_words(parse(question.turn)[0])),
            f"Is it {listing(labels)}?".replace(" and ", " or "),
        )
        return
    if not (labels and question.picture):
        yield from (wrapped(question.first), f"{question.label}: {question.moves}", "")
    if question.picture and drill.form != TIMED and (labels or question.is_setup):
        yield from pictured(question.picture, labels, cell)
    elif drill.form != TIMED:
        yield f"{net(drill.cube)}\n"
        yield from [f"Is it {listing(labels)}?".replace(" and ", " or ")] if labels else ()
    if question.task:
        hide = " Enter starts the clock, and again hides the cube." * question.is_blind
        yield from map(wrapped, (question.task + hide).split("\n"))


def _lesson(drill: Drill, question: Question, way: CaseWay) -> Iterator[str]:
    """A case to follow along with."""
    yield from (wrapped(question.first), f"Setup: {question.moves}", "")
    yield from pictured(question.picture, [way.cue], cell) if question.picture else ()
    yield f"\n{bold(way.text)}"
    steps = steps_of(way.cases, drill.state, way.codes)
    yield from (wrapped(text, f"  {readable(part):<14}") for part, text in steps if text)
    yield "\nSet it up and follow these moves, a few times. Press Enter to do it from memory."


def _planned(drill: Drill, question: Question, seconds: float) -> str:
    if question.is_blind and sys.stdout.isatty():
        click.clear()
    what = "the places, as in UFR BL" if drill.form == PLACED else "your moves"
    keys = f"Press Enter if so, or type miss; or type {what}."
    return wrapped(f"Planned in {seconds:.1f} s. {question.check} {keys}")


def _replies(
    drill: Drill, question: Question, typed: Iterator[str], beat: ExitStack
) -> Iterator[Reply]:
    """Each line that is meant as an attempt, until the cuber stops."""
    started, hints, presses = monotonic(), 0, 0
    stopped: float | None = None
    is_planned = drill.form in (PLANNED, PLACED)
    for line in typed:
        word, seconds = line.lower(), (stopped or monotonic()) - started
        presses += not word
        if word in QUIT_WORDS:
            break
        if word in ("hint", "?"):
            hints = min(hints + 1, HINTS)
            click.echo("\n".join([*map(wrapped, drill.hint(hints).split("\n")), hint_cost(hints)]))
        elif word == "help":
            click.echo(_help(drill, question))
        elif not word and drill.form == NAMED:
            click.echo("Type the case's name, or skip.")
        elif not word and presses == 1:
            started, when = monotonic(), "you have a plan" if is_planned else "it is done"
            click.echo(f"The clock runs from now. Press Enter when {when}.")
            if question.beat:
                beat.enter_context(metronome(question.beat))
        elif not word and presses == 2 and is_planned:
            stopped = started + seconds
            click.echo(_planned(drill, question, seconds))
        elif word in ("", "miss"):
            yield Reply(None, seconds, hints, got_it=not word)
        elif drill.form == TIMED and word != "skip":
            click.echo("This one is for your own cube: press Enter, or type miss.")
        else:
            yield Reply("" if word == "skip" else line, seconds, hints)


def _attempt(
    sitting: Sitting, drill: Drill, question: Question, typed: Iterator[str]
) -> tuple[Outcome, str, Sitting] | None:
    with ExitStack() as beat:
        for reply in _replies(drill, question, typed, beat):
            try:
                return sitting.finish(drill, reply)
            except InputError as error:
                complain(error)
    return None


def _answer(drill: Drill, outcome: Outcome) -> Iterator[str]:
    note, shown = drill.answer(outcome.judgment)
    yield from filter(None, [wrapped(note)])
    if isinstance(shown, CaseWay):
        yield wrapped(shown.text, "A good way: ")
    elif isinstance(shown, PairWays):
        yield from (wrapped(readable(way.moves), "A good way: ") for way in shown.ways)
    elif isinstance(shown, CrossWay):
        yield from _cross_answer(drill, shown, outcome.attempt.passed)
    yield wrapped(f"{outcome.verdict} {outcome.detail}".strip())


def _cross_answer(drill: Drill, shown: CrossWay, passed: bool) -> Iterator[str]:
    """The cuber's own moves, if they were typed, and then one way explained."""
    label, moves, color = "A good way", shown.way.moves, shown.way.cross
    if (review := shown.review) and review.length:
        from rubik.solver.reports.reviews import (
            graded_moves,  # the first drill does not wait for it
        )

        yield from graded_moves(review, bold, passed)
        if review.grade == "optimal" and passed:
            return
        if review.missed:
            yield wrapped(review.missed.text)
            label, moves, color = "The shortest way", review.best, review.cross
    parts = Explanation(drill.cube, color, turns_of(moves), shown.edges).parts()
    yield from (f"{label}: {readable(moves)}", "", *part_lines(parts), "")


def _teach(shown: Sequence[str], typed: Iterator[str]) -> bool:
    """Whether the learner goes on, to do it from memory."""
    click.echo("\n".join(shown))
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


def train(history: History, sitting: Sitting, rng: Random, headings: Sequence[str] = ()) -> bool:
    """Returns whether it ended before the cuber's patience did. Each step may have a heading."""
    typed = lines("MOVES> ", ("hint", "skip", "miss", "help", "quit"))
    explained, unsaid = set[str](), list(headings)
    is_whole = False
    while not is_whole:
        if len(unsaid) >= len(sitting.steps):
            click.echo(unsaid.pop(0))
        exercise, sitting = sitting.draw(history, rng)
        question = (drill := drill_for(exercise, history)).question()
        again = " (one that you missed)" if exercise.source == "missed" else ""
        number = "" if drill.form == TIMED else f"{sitting.made + 1}. "
        title = f"\n{bold(number + question.title)}{again}"
        if (way := question.lesson) and not _teach([title, *_lesson(drill, question, way)], typed):
            break
        if (help_text := _help(drill, question)) not in explained:
            explained.add(help_text)
            click.echo(help_text)
            is_long = help_text.count("\n") > _BESIDE_A_DRILL and not question.is_setup
            if is_long and not _goes_on(typed):  # or the cube scrolls it away
                break
        click.echo("\n".join([title, *_question(drill, question)]))
        if not (finished := _attempt(sitting, drill, question, typed)):
            break
        outcome, remark, sitting = finished
        click.echo(
            "\n".join([*_answer(drill, outcome), *([bold(wrapped(remark))] if remark else [])])
        )
        if drill.form != TIMED and not _goes_on(typed):  # or the next cube scrolls the review away
            break
        is_whole = not sitting.steps
    click.echo(f"{sitting.summary} See `rubik stats`.")
    return is_whole
