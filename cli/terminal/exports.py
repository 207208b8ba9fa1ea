"""Analyze a file that the user named, or else their history."""

from rubik.files import solves_in
from rubik.files.lines import check_size
from rubik.solver.coach.analysis.reports import analyze_solves
from rubik.solver.coach.history.database import History
from rubik.solver.coach.practice.advice import Advised, advised

from ..actions.analyses import analyze_history
from ..actions.own import kept_algorithms
from ..words.history import damage_line
from .inputs import reading
from .style import note


def read_advice(
    path: str | None,
    cross: str | None,
    session: str | None,
    goal: float | None = None,
    event: str | None = None,
) -> Advised:
    """After any warnings have been shown. Raises InputError."""
    if path is None:
        report = analyze_history(history := History(), cross, session, event)
        if history.damaged:
            note(damage_line(history))
    else:
        with reading(path, streams=False) as source:
            check_size(source.size or 0)
            report = analyze_solves(
                solves_in(source.read, source.show),
                cross,
                session,
                own=kept_algorithms(),
                event=event,
            )
    result = advised(report, goal, None if path == "-" else path, session)
    for warning in result.analysis.warnings:
        note(warning)
    return result
