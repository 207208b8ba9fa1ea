"""The report of an analysis. It fits one screen; --html and --json have the rest."""

import os
from collections.abc import Iterable, Iterator, Sequence
from textwrap import shorten

from rubik.files import Skipped, Solve, solves_at
from rubik.files.events import ANY, MULTI, ON_THE_CUBE

from ..cases.sheets import read_algorithms
from ..coach.analysis import reports
from ..coach.practice.advice import Advised, advised
from ..hands.styles import FileName
from . import analysis_words as words
from .drawings import Bar, bars, curve
from .layout import WIDTH, Bold, table, unstyled, wrapped
from .printing import Printed
from .results import clock

_SCREEN = 23  # lines


class Analysis(Printed, reports.Analysis):
    """The fields of `rubik analyze --json`; notes/json.md describes them."""

    _text = _drawing = ""  # they need more than its fields

    def __str__(self) -> str:
        return self._text or repr(self)

    def drawing(self) -> str:
        return self._drawing


def analyze(
    path: str | os.PathLike[str] | Iterable[Solve],
    cross: str | None = None,
    session: str | int | None = None,
    goal: float | None = None,
    *,
    algs: FileName = None,
    event: str | int | None = None,
) -> Analysis:
    """Analyze a timer's export, or some solves of `read_solves`, for the colors that `cross` lists.

    Without `cross`, timed moves tell the colors, or else it is white. `algs` names a sheet of the
    cuber's own algorithms. The advice leads to an average of `goal` seconds, and draws on the
    history's drills too. A file's other puzzles count if `session` or `event` names them.
    Raises InputError if there is no solve to analyze, and OSError if the file cannot be opened.
    """
    own, name = read_algorithms(algs, strict=True).algorithms, None
    if isinstance(path, str | bytes | os.PathLike):
        rows: Iterable[Solve | Skipped] = solves_at(name := os.fsdecode(path))
    else:
        rows, event = _checked(path), ANY if event is None else event
    report = reports.analyze_solves(rows, cross, session, own=own, event=event)
    result = advised(report, goal, name, session)
    analysis, main = Analysis(**vars(result.analysis)), result.analysis.session
    chosen = main if event and session is None else session
    command = words.plan_command(name, cross, None if chosen is None else str(chosen), goal)
    trend = "" if main is None else curve(report.sessions[main].seconds, report.kind.event)
    text = "\n".join(analysis_lines(result, command if name else ""))
    vars(analysis).update(_text=text, _drawing=stage_bars(analysis) + trend)
    return analysis


def _checked(solves: object) -> Iterator[Solve]:
    for solve in solves if isinstance(solves, Iterable) else [solves]:
        if not isinstance(solve, Solve):
            raise TypeError(f"expected a path, or solves of read_solves, not {solve!r:.40}")
        yield solve


def stage_bars(analysis: reports.Analysis) -> str:
    return bars(
        [
            Bar(
                one.stage,
                one.seconds,
                clock(one.seconds),
                one.stopped or 0,
                one.seconds - (one.gain or 0),
            )
            for one in analysis.recent
        ]
    )


def analysis_lines(advised: Advised, plan_command: str, bold: Bold = str) -> Iterator[str]:
    """The plan, and then as many whole parts as there is room for."""
    analysis = advised.analysis
    events = {one.event for one in analysis.sessions}
    is_mixed = len(events) > 1 and not events <= set(ON_THE_CUBE)  # then every session is listed
    lines = [*plan_lines(advised, plan_command, bold)]
    parts = [
        *([wrapped(one.text)] for one in analysis.effects),
        [*stage_lines(analysis, bold)],
        [*_example(advised)] or [wrapped(one) for one in words.times_lines(advised.report)],
        [*_averages(advised)] * (not is_mixed),
    ]
    read = (
        wrapped(words.read_line(analysis)) if analysis.solves else "Your history has no solves yet."
    )
    for part in parts:
        if _rows([*lines, *part, read]) <= _SCREEN:
            lines += part
    if is_mixed:
        rows = words.session_rows(words.main_sessions(analysis, _SCREEN))
        lines += ["", *table(words.SESSION_COLUMNS, list(rows)[::2])]
    yield from (*lines, read)


def _rows(lines: Sequence[str]) -> int:
    """A command is never broken, so the terminal may fold it."""
    return sum(1 + len(one) // (WIDTH + 1) for one in unstyled("\n".join(lines)).split("\n"))


def stage_lines(analysis: reports.Analysis, bold: Bold) -> Iterator[str]:
    if analysis.recent:
        yield bold(words.stages_heading(analysis))
        yield from table(words.STAGE_COLUMNS, words.stage_rows(analysis))


def plan_lines(advised: Advised, command: str | None, bold: Bold) -> Iterator[str]:
    """`command` runs it all. Solves with no file have an empty one, and None shows no commands."""
    analysis = advised.analysis
    yield from filter(
        None, [wrapped(words.goal_line(advised.report, advised.coaching.diagnosis.reached))]
    )
    if analysis.plan:
        yield bold("Today's practice") + (f"; run it all with: {command}" if command else "")
    for number, step in enumerate(analysis.plan, 1):
        yield wrapped(f"{step.text} ({words.progress_note(step)})", f"{number}. ")
        if command or (command == "" and "from" not in step.options):
            yield f"   {bold(step.command)}"


def _example(advised: Advised) -> Iterator[str]:
    for advice in advised.analysis.advice[:1]:
        if advice.example:
            yield shorten(
                f"{words.example_line(advice)}: {advice.example.moves}", WIDTH, placeholder=" ..."
            )


def _averages(advised: Advised) -> Iterator[str]:
    analysis = advised.analysis
    if main := [one for one in analysis.sessions if one.name == analysis.session]:
        yield ""
        yield from table(words.SESSION_COLUMNS, list(words.session_rows(main)))
    elif advised.report.kind.event == MULTI:
        yield "No attempt has a result: that needs its cubes in its comment, as 9/10."
    elif analysis.solves:
        yield "The file has no times."
