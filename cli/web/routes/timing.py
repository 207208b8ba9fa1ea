"""What the Timer asks for: its session, after whatever was changed since it last asked."""

from datetime import UTC, datetime
from functools import partial
from itertools import pairwise
from typing import Any

from rubik import InputError
from rubik.errors import quote
from rubik.files import times
from rubik.files.events import ON_THE_CUBE, USUAL, read_event
from rubik.files.puzzles import session_name
from rubik.files.rows import LONGEST_TIME, SOURCES, TIMER, Solve
from rubik.reading.notation import parse
from rubik.solver.coach.averages import FIGURES
from rubik.solver.coach.history import sessions, solves
from rubik.solver.coach.history.changes import DELETE, MERGE, MOVE, RENAME
from rubik.solver.coach.history.database import History
from rubik.solver.coach.history.formats import session_of
from rubik.solver.coach.history.preferences import PREFERENCES, preferences, set_preference
from rubik.solver.coach.history.rows import MOST_PENALTY
from rubik.solver.coach.history.settings import has_begun
from rubik.solver.errors import check_choice
from rubik.solver.reports.results import figure, outlook_line

from ...actions.payloads import Payload
from ...words.history import damage_line, done_line
from .fields import Fields
from .lists import average_payload, listed_solve, solve_rows

_RECENT = 12  # solves
_LATEST = 10**13  # Unix milliseconds
_LONGEST_SCRAMBLE = 20_000  # characters, of another puzzle's


def _solve(fields: Fields) -> Solve:
    """A solve as the page timed it: `ends` has the milliseconds at which its splits ended."""
    millis, moves = fields.whole("millis", LONGEST_TIME * 1000), fields.text("moves", "")
    parse(moves)
    session, source = fields.text("session").strip(), fields.text("source", TIMER)
    check_choice("the source", source, SOURCES)
    if moves and "source" not in fields:  # it was made on the virtual cube
        session, source = session_of(fields.text("scramble"), moves)
    ends = [one for one in fields.listed("ends") if isinstance(one, int) and 0 <= one <= millis]
    splits = [(b - a) / 1000 for a, b in pairwise([0, *sorted(ends), millis])] if ends else []
    date = datetime.fromtimestamp(fields.whole("at", _LATEST) / 1000, UTC)
    event = read_event(fields.text("event", USUAL))
    scramble = fields.text("scramble")[:_LONGEST_SCRAMBLE]
    if event in ON_THE_CUBE and scramble:
        scramble = fields.start().scramble or ""
    seconds, mark = (
        times.read_typed(fields.text("typed")) if "typed" in fields else (millis / 1000, "")
    )
    solve = Solve(
        session=session_name(session),
        date=date.isoformat(timespec="milliseconds"),
        scramble=scramble,
        seconds=seconds or None,
        splits=tuple(splits),
        moves=moves,
        source=source,
        event=event,
    ).marked(mark)
    if "typed" in fields and not solve.dnf and (solve.millis or 0) <= 0:
        raise InputError(f"{quote(fields.text('typed'))} is too short for a time")
    return solve


def _apply(history: History, change: object) -> None:
    """A `solve` is added unless it is there. Its values, or those of a `key`, are as of `at`.

    Or else a `setting` gets its `value`, and a new session its `event`.
    The same `id` sent again does nothing.
    """
    names = ("id", "solve", "key", "at", "penalty", "dnf", "comment", "deleted", "setting", "value")
    fields = Fields(change, *names, "event")
    request = fields.text("id", "")[:40]
    if "setting" in fields:
        value = session_name(fields.text("value").strip())
        set_preference(
            history, fields.text("setting"), value, request, fields.text("event", "")[:40]
        )
        return
    values: dict[str, Any] = {
        name: int(fields.flag(name)) for name in ("dnf", "deleted") if name in fields
    }
    values |= {"penalty": fields.whole("penalty", MOST_PENALTY)} if "penalty" in fields else {}
    values |= {"comment": fields.text("comment")} if "comment" in fields else {}
    key, at = fields.text("key", ""), fields.whole("at", _LATEST)
    if "solve" in fields:
        timed = ("session", "at", "scramble", "millis", "typed", "ends", "moves", "source")
        solves.add_solve(history, solve := _solve(fields.inner("solve", *timed, "event")))
        key = solves.key_of(solve)
    if values:
        solves.change_solve(history, key, at or None, request, **values)


def post_session(request: object) -> Payload:
    """Apply `changes`, and give a session's figures, its latest solves and one by `key`.

    The session is the one that is named, if it is still there. The browser's `remembered` settings
    count where the history has none. `round` has the times at which a round's solves were made.
    """
    fields = Fields(request, "changes", "session", "remembered", "round", "key", "is_checked")
    history, refused = History(is_checked=fields.flag("is_checked")), []
    for change in fields.listed("changes"):
        try:
            _apply(history, change)
        except InputError as error:  # it would never be taken, and must not hold the others up
            refused.append(f"Not stored: {error.cause}.")
    given = fields.inner("remembered", *PREFERENCES)
    settings = preferences(history, {name: given.text(name, "") for name in PREFERENCES})
    wanted = session_name(fields.text("session").strip()) if "session" in fields else None
    session, events = sessions.current_session(history, wanted), sessions.session_events(history)
    figures, event = solves.session_figures(history, session), events.get(session, USUAL)
    chosen = solves.solve_with(history, key) if (key := fields.text("key", "")) else None
    latest = solve_rows(history, session, event, 0, _RECENT)
    made = [row["key"] for row in latest[::-1] if row["at"] in fields.listed("round")]
    attempts = [one for one in map(partial(solves.solve_with, history), made) if one]
    return {
        "session": session,
        "sessions": list(events.items()),
        "settings": settings | {"course": "begun" if has_begun(history) else ""},
        "count": figures.solves,
        "figures": [
            {
                "name": name,
                "current": figure(figures.current.get(name), event, size == 1),
                "best": figure(figures.best.get(name), event, size == 1),
                "is_new": name in figures.new,
            }
            for name, size in FIGURES.items()
        ],
        "mean": figure(figures.mean, event),
        "outlook": outlook_line(figures.latest, figures.best, event),
        "round": average_payload(attempts, is_round=True) if attempts else None,
        "solves": latest,
        "chosen": chosen and listed_solve(chosen, key),
        "warning": " ".join([*refused, damage_line(history)]).strip(),
    }


def post_arrange(request: object) -> Payload:
    """Rename, merge or delete a `session`, or move the solve of a `key`. `into` is where to."""
    fields, history = Fields(request, "action", "session", "key", "into"), History()
    action, into = fields.text("action"), session_name(fields.text("into", "").strip())
    check_choice("the action", action, (RENAME, MERGE, DELETE, MOVE))
    if action == MOVE:
        change = sessions.move_solve(history, fields.text("key"), into)
    elif action == DELETE:
        change = sessions.delete_session(history, fields.text("session"))
    elif action == MERGE:
        change = sessions.merge_session(history, fields.text("session"), into)
    else:
        change = sessions.rename_session(history, fields.text("session"), into)
    return {"message": done_line(change) if change else "", "undo": change and change.id}
