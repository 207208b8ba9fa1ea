"""The report of an analysis. It fits one screen; --html and --json have the rest."""

from collections.abc import Iterator
from textwrap import shorten

from ..words import analyses as words
from ..words.advice import Advised, example_line
from .charts import table
from .style import bold, wrapped

_SCREEN, _WIDTH = 23, 79  # lines and columns


def analysis_lines(advised: Advised, plan_command: str) -> Iterator[str]:
    """The plan, and then as many whole parts as there is room for."""
    analysis = advised.analysis
    lines = [*plan_lines(advised, plan_command)]
    parts = [
        *([wrapped(one.text)] for one in analysis.effects),
        ["", *table(words.STAGE_COLUMNS, words.stage_rows(analysis))] if analysis.recent else [],
        [*_example(advised)] or [wrapped(one) for one in words.times_lines(advised.report)],
        [*_averages(advised)],
    ]
    read = (
        wrapped(words.read_line(analysis)) if analysis.solves else "Your history has no solves yet."
    )
    for part in parts:
        if "\n".join([*lines, *part, read]).count("\n") < _SCREEN:
            lines += part
    yield from (*lines, read)


def plan_lines(advised: Advised, command: str = "") -> Iterator[str]:
    analysis = advised.analysis
    yield from filter(
        None, [wrapped(words.goal_line(advised.report, advised.coaching.diagnosis.reached))]
    )
    yield bold("Today's practice") + (f"; run it all with: {command}" if command else "")
    for number, step in enumerate(analysis.plan, 1):
        yield wrapped(f"{step.text} ({step.minutes} min)", f"{number}. ")
        if command:
            yield f"   {bold(step.command)}"


def _example(advised: Advised) -> Iterator[str]:
    for advice in advised.analysis.advice[:1]:
        if advice.example:
            yield shorten(
                f"{example_line(advice)}: {advice.example.moves}", _WIDTH, placeholder=" ..."
            )


def _averages(advised: Advised) -> Iterator[str]:
    analysis = advised.analysis
    if main := [one for one in analysis.sessions if one.name == analysis.session]:
        yield ""
        yield from table(words.SESSION_COLUMNS, list(words.session_rows(main)))
    elif analysis.solves:
        yield "The file has no times."
