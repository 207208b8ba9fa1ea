"""The Timer's lists: a stretch of a session's solves, an average's solves, and pasted scrambles."""

import re
from collections.abc import Sequence
from io import BytesIO

from rubik import InputError
from rubik.files import Row, Solve, read_rows
from rubik.files.dates import unix_time
from rubik.files.events import MULTI, ON_THE_CUBE, USUAL
from rubik.solver.coach.averages import DNF_TIME, FIGURES, result
from rubik.solver.coach.history import listing
from rubik.solver.coach.history.database import History
from rubik.solver.coach.history.sessions import session_events
from rubik.solver.errors import check_choice
from rubik.solver.reports import results as words

from ...actions.payloads import Payload, letters
from .fields import Fields

_STRETCH = 60  # solves
_MOST_SCRAMBLES = 1000
_NUMBER = re.compile(r"^\s*(?:#|E|Extra )?\d+[.):]\s+", re.MULTILINE)
_MINX_LINES = 7
_SHOWN = (
    *("session", "number", "date", "scramble", "millis", "penalty", "dnf"),
    *("comment", "moves", "source", "event"),
)


def listed_solve(solve: Solve, key: str | None = None) -> Payload:
    """All that the page shows of a solve."""
    when = unix_time(solve.date)
    return {
        "key": key,
        "time": words.solve_text(solve),
        "at": round(when * 1000) if when else None,
        "splits": list(map(words.split_text, solve.splits)),
        **{name: getattr(solve, name) for name in _SHOWN},
    }


def solve_rows(
    history: History, session: str, event: str, skip: int, count: int, by_time: bool = False
) -> list[Payload]:
    """Each with the event's usual average and the ao12 that it ended."""
    sizes = max(3, FIGURES[words.usual_average(event)]), 12
    return [
        listed_solve(solve, key) | {"averages": [words.figure(one, event) for one in averages]}
        for key, solve, averages in listing.listed_solves(
            history, session, skip, count, by_time, sizes
        )
    ]


def post_solves(request: object) -> Payload:
    """Some of a `session`, from the newest or `by_time`, after those to `skip`."""
    fields, history = Fields(request, "session", "skip", "by_time"), History(is_checked=True)
    session, skip = fields.text("session"), fields.whole("skip", 10**9)
    event = session_events(history).get(session, USUAL)
    return {"solves": solve_rows(history, session, event, skip, _STRETCH, fields.flag("by_time"))}


def average_payload(solves: Sequence[Solve], is_round: bool = False) -> Payload:
    heading = words.average_line(solves, is_round)
    results = [DNF_TIME if one is None else one for one in map(result, solves)]
    times = words.marked_times(solves, listing.trimmed_marks(results))
    text = "\n".join(words.posted_lines(heading, solves, times))
    return {"heading": heading, "times": times, "text": text}


def post_average(request: object) -> Payload:
    """The solves of a `session`'s best `figure`, or of the `current` one."""
    fields = Fields(request, "session", "figure", "current")
    check_choice("the figure", name := fields.text("figure"), list(FIGURES))
    history, is_best = History(is_checked=True), not fields.flag("current")
    if not (found := listing.solves_of(history, fields.text("session"), name, is_best)):
        return {"average": None, "solves": []}
    return {
        "average": average_payload([one.solve for one in found]),
        "solves": [{"key": one.key, "number": one.solve.number} for one in found],
    }


def post_scrambles(request: object) -> Payload:
    """A pasted list for an `event`. Only the 3x3x3's are checked, and come with their colors."""
    fields = Fields(request, "text", "event")
    text, event = fields.text("text"), fields.text("event")
    found = _of_the_cube(text) if event in ON_THE_CUBE else _of_another(text, event)
    if not 0 < len(found) <= _MOST_SCRAMBLES:
        raise InputError(f"paste from 1 to {_MOST_SCRAMBLES:,} scrambles, each on its own line")
    return {"shuffles": found}


def _of_the_cube(text: str) -> list[Payload]:
    found: list[Payload] = []
    for row in read_rows(BytesIO(text.encode()).read):
        if isinstance(row, Row) and row.start.scramble:
            found.append({"scramble": row.start.scramble, "colors": letters(row.start.cube)})
        elif isinstance(row, Row):
            raise InputError(f"line {row.line} is a state, and the timer needs scrambles")
        elif not row.is_remark:
            raise InputError(f"{row.where} is {row.reason}: {row.detail}")
    return found


def _of_another(text: str, event: str) -> list[Payload]:
    """A multi-blind list is one attempt. Megaminx's scrambles take several lines."""
    lines = [line.strip() for line in _NUMBER.sub("", text).splitlines() if line.strip()]
    if event == MULTI and lines:
        lines = ["\n".join(f"{at}) {line}" for at, line in enumerate(lines, 1))]
    elif event == "minx" and all(line.count("U") == 1 for line in lines):
        starts = range(0, len(lines), _MINX_LINES)
        lines = ["\n".join(lines[at : at + _MINX_LINES]) for at in starts]
    return [{"scramble": line, "colors": ""} for line in lines]
