"""The report of an analysis. It fits one screen; --html and --json have the rest."""

from collections.abc import Iterator, Sequence
from textwrap import shorten

from click import unstyle

from rubik.solver.coach.analysis.reports import Analysis
from rubik.solver.coach.practice.advice import Advised

from ..words import analyses as words
from .charts import table
from .style import bold, wrapped

_SCREEN, _WIDTH = 23, 79  # lines and columns


def analysis_lines(advised: Advised, plan_command: str) -> Iterator[str]:
    """The plan, and then as many whole parts as there is room for."""
    analysis = advised.analysis
    lines = [*plan_lines(advised, plan_command)]
    parts = [
        *([wrapped(one.text)] for one in analysis.effects),
        [*stage_lines(analysis)],
        [*_example(advised)] or [wrapped(one) for one in words.times_lines(advised.report)],
        [*_averages(advised)],
    ]
    read = (
        wrapped(words.read_line(analysis)) if analysis.solves else "Your history has no solves yet."
    )
    for part in parts:
        if _rows([*lines, *part, read]) <= _SCREEN:
            lines += part
    yield from (*lines, read)


def _rows(lines: Sequence[str]) -> int:
    """A command is never broken, so the terminal may fold it."""
    return sum(1 + len(one) // (_WIDTH + 1) for one in unstyle("\n".join(lines)).split("\n"))


def stage_lines(analysis: Analysis) -> Iterator[str]:
    if analysis.recent:
        yield bold(words.stages_heading(analysis))
        yield from table(words.STAGE_COLUMNS, words.stage_rows(analysis))


def plan_lines(advised: Advised, command: str = "") -> Iterator[str]:
    analysis = advised.analysis
    yield from filter(
        None, [wrapped(words.goal_line(advised.report, advised.coaching.diagnosis.reached))]
    )
    if analysis.plan:
        yield bold("Today's practice") + (f"; run it all with: {command}" if command else "")
    for number, step in enumerate(analysis.plan, 1):
        yield wrapped(f"{step.text} ({words.progress_note(step)})", f"{number}. ")
        if command:
            yield f"   {bold(step.command)}"


def _example(advised: Advised) -> Iterator[str]:
    for advice in advised.analysis.advice[:1]:
        if advice.example:
            yield shorten(
                f"{words.example_line(advice)}: {advice.example.moves}", _WIDTH, placeholder=" ..."
            )


def _averages(advised: Advised) -> Iterator[str]:
    analysis = advised.analysis
    if main := [one for one in analysis.sessions if one.name == analysis.session]:
        yield ""
        yield from table(words.SESSION_COLUMNS, list(words.session_rows(main)))
    elif analysis.solves:
        yield "The file has no times."
