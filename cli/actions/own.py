"""The cuber's own algorithms, for commands that work without a history too."""

from collections.abc import Callable

from rubik.solver.cases.sets import OwnAlgorithms
from rubik.solver.user_files import history_path


def kept_algorithms(warn: Callable[[str], object] = str) -> OwnAlgorithms:
    """A history that cannot be read has none, and `warn` is told why."""
    if not history_path().exists():
        return ()
    from rubik.solver.coach.history.algorithms import own_algorithms
    from rubik.solver.coach.history.database import History, HistoryError

    try:
        return own_algorithms(History(is_checked=True))
    except HistoryError as error:
        warn(f"your own algorithms were left out: {error.cause}")
        return ()
