"""Analyze a file that the user named."""

from rubik.files.lines import check_size
from rubik.solver.coach.analysis.reports import Export, analyze_stream

from .inputs import reading
from .style import note


def read_export(path: str, cross: str, session: str | None) -> Export:
    """The export, after any warnings have been shown. Raises InputError."""
    with reading(path, streams=False) as source:
        check_size(source.size or 0)
        export = analyze_stream(
            source.read, cross, session, None if path == "-" else path, source.show
        )
    for warning in export.analysis.warnings:
        note(warning)
    return export
