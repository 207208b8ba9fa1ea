"""Loading an export or another history: whole or not at all, and so that it can be undone."""

from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from rubik import InputError
from rubik.files import Progress, Solve, solves_in
from rubik.files.events import ANY
from rubik.files.lines import Read, check_size
from rubik.files.rows import NO_TIME, PLAYED
from rubik.files.tally import Tally

from .attempts import bad_column
from .changes import LOAD, Change, Counts
from .database import MAGIC, History, HistoryError, NewerHistoryError
from .devices import Contents, keyed_attempts, merge_history
from .exports import merge_export
from .merging import Merge
from .rows import SOLVES
from .sessions import SESSIONS, choose_session, most_used
from .settings import CURRENT_SESSION, SETTINGS
from .solves import as_solves, in_sessions


class Loaded(NamedTuple):
    """What a load did, what became of the solves that were here already, and what was left out."""

    counts: Counts
    known: int
    taken: int
    kept: int
    deleted: int
    left_out: Tally
    change: Change | None
    is_export: bool  # and no history
    session: str | None  # to go on in


def load(
    history: History,
    read: Read,
    name: str,
    progress: Progress = None,
    keep: bool = True,
    size: int = 0,
) -> Loaded:
    """Add what an export or another history has and this one lacks; or only say what that is.

    An export whose `size` is known to be too large is refused at once.
    Raises InputError and HistoryError.
    """
    first, left_out = read(), Tally()
    pieces, contents = chain([first], iter(read, b"")), None
    if first.startswith(MAGIC):
        contents = _contents(pieces, left_out)
    else:
        check_size(size)
        solves = left_out.solves(solves_in(lambda: next(pieces, b""), progress), ANY)
        sessions = in_sessions(_timed(solves, left_out))
        if keep and not sessions:
            problem = f"it has {left_out.reasons[NO_TIME]:,} scrambles and no times, so no solves"
            raise InputError("\n  ".join([problem, *left_out.warnings]))
    with history.writing(keep) as database:
        merge = Merge(database)
        if contents:
            merge_history(merge, contents)
            session = _session_of(contents)
        else:
            session = merge_export(merge, sessions)
        if session is not None and merge.counts.added:
            choose_session(merge, session)
        known = merge.known, merge.taken, merge.kept, merge.deleted
        change = merge.finish(LOAD, name)
    return Loaded(merge.counts, *known, left_out, change, not contents, session)


def _timed(solves: Iterable[Solve], left_out: Tally) -> Iterator[Solve]:
    for solve in solves:
        if solve.has_result or solve.moves:
            yield solve
        else:
            left_out.reasons[NO_TIME] += 1


def _session_of(contents: Contents) -> str | None:
    """For a backup that does not say which session was chosen."""
    if any(setting.name == CURRENT_SESSION and setting.value for setting in contents.settings):
        return None
    return most_used(row for row in contents.solves if not row.deleted and row.source not in PLAYED)


def _contents(pieces: Iterator[bytes], left_out: Tally) -> Contents:
    """A history has no limit on its size, since one must load whatever it has grown to."""
    with TemporaryDirectory() as folder:
        other = History(Path(folder, "history"))
        with other.path.open("wb") as file:
            file.writelines(pieces)
        try:
            with other.reading() as database:
                solves, attempts = SOLVES.select(database), keyed_attempts(database)
                sessions, settings = SESSIONS.select(database), SETTINGS.select(database)
                sound = as_solves(other, database, solves)
        except NewerHistoryError:
            raise InputError("that file is from a newer rubik, so nothing was loaded") from None
        except HistoryError:
            raise InputError("that file is not a sound history, so nothing was loaded") from None
    contents = Contents(
        [row for row in solves if row.key in sound],
        [row for row in sessions if not SESSIONS.bad_column(row)],
        [(key, attempt) for key, attempt in attempts if not bad_column(attempt)],
        [row for row in settings if not SETTINGS.bad_column(row)],
    )
    count = len(solves) + len(sessions) + len(attempts) + len(settings)
    if damaged := count - sum(len(rows) for rows in contents):
        left_out.reasons["damaged"] = damaged
    return contents


def history_bytes(history: History) -> bytes:
    """The whole file, as it is between two writes. Raises HistoryError."""
    with history.reading() as database:
        return database.serialize()
