"""Analyze a file that the user named."""

from rubik.solver.coach.analysis import Analysis, analyze_stream, check_size
from rubik.solver.coach.packed_solves import Solves

from .inputs import reading
from .style import note


def read_analysis(path: str, cross: str, session: str | None) -> tuple[Analysis, Solves]:
    """The analysis and its solves, after any warnings have been shown. Raises InputError."""
    with reading(path, streams=False) as source:
        check_size(source.size or 0)

        def read() -> bytes:
            source.show(source.done)
            return source.read()

        analysis, solves = analyze_stream(read, cross, session)
    for warning in analysis.warnings:
        note(warning)
    return analysis, solves
