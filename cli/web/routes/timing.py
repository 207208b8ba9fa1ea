"""What the Timer tab asks for."""

from datetime import UTC, datetime

from rubik import InputError
from rubik.files.rows import DNF, LONGEST_TIME, PLUS_TWO
from rubik.reading.notation import parse
from rubik.solver.coach.history.averages import rolling
from rubik.solver.coach.history.database import History
from rubik.solver.coach.history.solves import TimedSolve, remove_solve, store_solve, timed_solves

from ...actions.payloads import Payload
from ...words.analyses import solve_time
from .fields import Fields

_LISTED = 12


def post_timed(request: object) -> Payload:
    """Store a solve, once for each key, or change its penalty, or `remove` it."""
    fields = Fields(request, "key", "at", "scramble", "millis", "penalty", "moves", "remove")
    key, moves = fields.text("key")[:40], fields.text("moves", "")
    if fields.flag("remove"):
        remove_solve(History(), key)
        return {}
    parse(moves)
    when = datetime.fromtimestamp(fields.whole("at", 10**13) / 1000, UTC)
    solve = TimedSolve(
        key,
        when.isoformat(timespec="milliseconds"),
        str(fields.start().scramble),
        fields.whole("millis", LONGEST_TIME * 1000),
        fields.text("penalty", ""),
        moves,
    )
    if not solve.is_sound:
        raise InputError(f"a solve needs its date, and a penalty is {PLUS_TWO} or {DNF}")
    store_solve(History(), solve)
    return {}


def post_times(request: object) -> Payload:
    """The timer's latest solves, newest first, and its figures."""
    solves = [one for one in timed_solves(History()) if not one.moves]
    times = [one.seconds for one in solves]
    figures = {f"ao{size}": next(rolling(times[-size:], size), None) for size in (5, 12)}
    figures["best"] = min(times, default=None)
    return {
        "figures": {
            **{name: "-" if one is None else solve_time(one) for name, one in figures.items()},
            "solves": f"{len(solves):,}",
        },
        "solves": [
            {
                "solve": {
                    "key": one.key,
                    "at": round(datetime.fromisoformat(one.time).timestamp() * 1000),
                    "scramble": one.scramble,
                    "millis": one.millis,
                    "penalty": one.penalty,
                },
                "time": solve_time(one.seconds, one.penalty),
            }
            for one in reversed(solves[-_LISTED:])
        ],
    }


ROUTES = {"timed": post_timed, "times": post_times}
