"""The report of an analysis."""

from collections.abc import Iterator

from rubik.solver.coach.analysis import Analysis

from ..words.analyses import (
    MARGINS,
    cross_heading,
    mean_text,
    read_line,
    savings,
    session_heading,
    slope_line,
    slow_heading,
)
from ..words.basics import STANDARD_HOLD, counted
from .charts import bar
from .style import bold, wrapped


def analysis_lines(analysis: Analysis) -> Iterator[str]:
    """The whole report for a terminal."""
    yield wrapped(read_line(analysis))
    yield f"Scrambles are applied with {STANDARD_HOLD}."
    yield f"\n{bold(cross_heading(analysis))}"
    most = max(analysis.distribution)
    for length, count in enumerate(analysis.distribution):
        if count:
            share = count / analysis.solves
            yield f"{length:>4} {count:>9,} {share:>6.1%}  {bar(count / most, 40)}".rstrip()
    yield from savings(analysis)
    timed = [session for session in analysis.sessions if session.times]
    for session in timed:
        yield f"\n{bold(session_heading(session))}"
        yield "  cross    solves   DNF  mean time"
        for row in session.times:
            yield f"{row.length:>7} {row.count:>9,} {row.dnfs:>5,}  {mean_text(row)}"
        yield slope_line(session)
    yield f"\n{MARGINS}" if timed else "\nThe file has no times."
    if analysis.worth_a_look:
        yield f"\n{bold('Worth another look: a short cross, a slow time')}"
    for solve in analysis.worth_a_look:
        yield f"  {slow_heading(solve)}\n    {solve.scramble}"
        yield f"    {solve.solution}  // {solve.cross} cross, {counted(solve.length, 'move')}"
