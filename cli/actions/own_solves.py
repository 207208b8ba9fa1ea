"""`analyze` for the solves of the page's timer. They are read as the export that they make."""

from io import BytesIO

from rubik import InputError
from rubik.solver.coach.analysis import Export, analyze_stream
from rubik.solver.coach.history import History
from rubik.solver.coach.timer import cstimer_export, timed_solves


def analyze_own(cross: str, session: str | None) -> Export:
    """Raises InputError and HistoryError."""
    if not (solves := timed_solves(History())):
        raise InputError("the page's timer has no solves yet; give a timer's export as FILE")
    return analyze_stream(BytesIO(cstimer_export(solves)).read, cross, session)
