"""`analyze` for the solves of the history, and what its charts are drawn from."""

from collections.abc import Collection

from rubik import Cube
from rubik.algorithm import algorithm_of
from rubik.files.by_event import is_of
from rubik.files.rows import SHUFFLE, Solve
from rubik.solver.cases.catalog import case_set, set_with
from rubik.solver.coach.analysis.reports import Report, analyze_solves
from rubik.solver.coach.history.algorithms import own_algorithms
from rubik.solver.coach.history.database import History
from rubik.solver.coach.history.sessions import chosen_methods, current_session
from rubik.solver.coach.history.settings import settings
from rubik.solver.coach.history.solves import latest_solves, live_solves
from rubik.solver.methods.known import CFOP, framed


def timed_solves(history: History) -> dict[str, Solve]:
    """Those that reports are about, by their keys. Raises HistoryError."""
    return {key: one for key, one in live_solves(history).items() if one.source != SHUFFLE}


def analyze_history(
    history: History,
    cross: str | None,
    session: str | None,
    event: str | None = None,
    solves: Collection[Solve] | None = None,
) -> Report:
    """`solves` are the history's, if they have been read. Raises InputError and HistoryError."""
    solves = timed_solves(history).values() if solves is None else solves
    is_empty = session is None and event is None and not any(is_of(one, None) for one in solves)
    usual = chosen if (chosen := settings(history, "method").get("")) in framed() else CFOP.name
    about = own_algorithms(history), chosen_methods(history), str(usual), event
    return analyze_solves(None if is_empty or not solves else solves, cross, session, True, *about)


def case_cube(stage: str, case: str) -> Cube:
    """A case with yellow on top."""
    cases = set_with(stage, case) or case_set(stage)
    return Cube().apply("z2").apply(algorithm_of(cases.algorithms[case][0]).inverse())


def latest_scrambles(history: History, count: int = 200) -> list[str]:
    """Of the session that is timed in. Raises HistoryError."""
    solves = latest_solves(history, current_session(history, None), count).values()
    return [
        one.scramble
        for one in solves
        if one.scramble and one.source != SHUFFLE and is_of(one, None)
    ]
