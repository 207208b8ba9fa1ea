"""`analyze` for the solves of the history, and what its charts are drawn from."""

from collections.abc import Sequence

from rubik import Cube
from rubik.algorithm import algorithm_of
from rubik.files.rows import SHUFFLE
from rubik.solver.cases.catalog import case_set, set_with
from rubik.solver.coach.analysis.reports import Report, analyze_solves
from rubik.solver.coach.analysis.session_kinds import SessionKind
from rubik.solver.coach.averages import DNF_TIME, rolling
from rubik.solver.coach.history.database import History
from rubik.solver.coach.history.sessions import chosen_kinds, current_session
from rubik.solver.coach.history.settings import own_algorithms, settings
from rubik.solver.coach.history.solves import latest_solves, live_solves
from rubik.solver.methods.known import CFOP, framed


def analyze_history(history: History, cross: str | None, session: str | None) -> Report:
    """Raises InputError and HistoryError."""
    solves = [row.solve for row in live_solves(history) if row.source != SHUFFLE]
    kinds = {name: SessionKind(*kind) for name, kind in chosen_kinds(history).items()}
    usual = chosen if (chosen := settings(history, "method").get("")) in framed() else CFOP.name
    own = own_algorithms(history)
    return analyze_solves(solves or None, cross, session, True, own, kinds, str(usual))


def trend(times: Sequence[float], most: int) -> tuple[int, list[tuple[int, float]]]:
    """The size of average that suits a session, and some of them by their solves' numbers."""
    size = 100 if len(times) >= 400 else 12 if len(times) >= 30 else 5 if len(times) >= 10 else 1
    averages = rolling(times, size) if size > 1 else times
    points = [(at, one) for at, one in enumerate(averages, size) if one != DNF_TIME]
    return size, points[:: -(len(points) // most + 1)][::-1]


def case_cube(stage: str, case: str) -> Cube:
    """A case with yellow on top."""
    cases = set_with(stage, case) or case_set(stage)
    return Cube().apply("z2").apply(algorithm_of(cases.algorithms[case][0]).inverse())


def latest_scrambles(history: History, count: int = 200) -> list[str]:
    """Of the session that is timed in. Raises HistoryError."""
    rows = latest_solves(history, current_session(history, None), count, 0)
    return [row.scramble for row in rows if row.scramble and row.source != SHUFFLE]
