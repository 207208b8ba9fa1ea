"""`analyze` for the solves of the page. They are read as the export that they make."""

from collections.abc import Sequence
from io import BytesIO

from rubik.solver.coach.analysis.reports import Export, analyze_stream
from rubik.solver.coach.history.solves import PRACTICE, TimedSolve, cstimer_export


def analyze_own(solves: Sequence[TimedSolve], cross: str, session: str | None) -> Export | None:
    """None if there is no whole solve among them. Raises InputError."""
    if not (whole := [one for one in solves if one.session != PRACTICE]):
        return None
    return analyze_stream(BytesIO(cstimer_export(whole)).read, cross, session)
