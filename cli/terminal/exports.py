"""Analyze a file that the user named, or else their history."""

import click

from rubik.files import solves_in
from rubik.files.lines import check_size
from rubik.solver.coach.analysis.reports import Report, analyze_solves

from ..words.advice import with_advice
from .inputs import reading
from .style import note


def read_report(path: str | None, cross: str, session: str | None) -> Report:
    """With its advice, and after any warnings have been shown. Raises InputError."""
    if path is None:
        report = _of_history(cross, session)
    else:
        with reading(path, streams=False) as source:
            check_size(source.size or 0)
            report = analyze_solves(solves_in(source.read, source.show), cross, session)
    for warning in report.analysis.warnings:
        note(warning)
    return report._replace(analysis=with_advice(report, None if path == "-" else path, session))


def _of_history(cross: str, session: str | None) -> Report:
    from rubik.solver.coach.history.database import History

    from ..actions.analyses import analyze_history
    from ..words.history import damage_line

    report = analyze_history(history := History(), cross, session)
    if history.damaged:
        note(damage_line(history))
    if not report:
        raise click.UsageError(
            "the history has no solves yet; give a timer's export as FILE, or keep one with "
            "`rubik stats --load FILE`"
        )
    return report
