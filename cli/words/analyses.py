"""An analysis in words. The terminal and the HTML report share the sentences."""

from collections.abc import Iterator

from rubik.errors import printable
from rubik.geometry.colors import COLORS
from rubik.solver.coach.analysis import Analysis, Session, SlowSolve, TimeAtLength

from .basics import counted

MARGINS = "± is a 95% confidence interval. A +2 is included in its time; a DNF has none."


def clock(seconds: float) -> str:
    """A time as timers show it."""
    minutes, rest = divmod(round(seconds, 2), 60)
    return f"{minutes:.0f}:{rest:05.2f}" if minutes else f"{rest:.2f}"


def read_line(analysis: Analysis) -> str:
    """How many rows were read, and how many skipped."""
    why = ", ".join(f"{count:,} as {reason}" for reason, count in analysis.skipped_reasons.items())
    skipped = f"skipped {why or 'none'}"
    return f"Read {counted(analysis.solves, 'solve')}; {skipped}."


def cross_heading(analysis: Analysis) -> str:
    """The title of the distribution."""
    total = sum(length * count for length, count in enumerate(analysis.distribution))
    colors = "best" if analysis.cross == "any" else analysis.cross.replace(",", " or ")
    return f"Optimal {colors} cross: {total / analysis.solves:.2f} moves on average"


def savings(analysis: Analysis) -> Iterator[str]:
    """What more colors would have given."""
    own = analysis.cross.split(",")
    if analysis.cross != "any":
        more = [COLORS[COLORS.index(color) ^ 1] for color in own]
        if more := [color for color in more if color not in own]:
            saved = analysis.saved["opposite"]
            yield f"Adding {' and '.join(more)} would have saved {saved:.2f} moves a solve."
        yield f"All six colors would have saved {analysis.saved['any']:.2f} moves a solve."


def session_heading(session: Session) -> str:
    """The title of a session's times."""
    name = f"Session {printable(session.name)}" if session.name else "Times"
    return f"{name}: {counted(session.solves, 'solve')}, {session.dnfs:,} DNF"


def mean_text(row: TimeAtLength) -> str:
    """A mean with its margin."""
    if row.mean is None:
        return "-"
    return clock(row.mean) + ("" if row.margin is None else f" ± {clock(row.margin)}")


def slope_line(session: Session) -> str:
    """What a longer cross costs, without claiming more than the data show."""
    cost, margin = session.seconds_per_move, session.margin
    if cost is None or margin is None:
        return "Too few solves to say what a longer cross costs."
    figure = f"{cost:+.2f} ± {margin:.2f} s for each move of the optimal cross"
    if abs(cost) <= margin:
        return f"No clear effect: {figure}."
    return f"{'Longer crosses are slower' if cost > 0 else 'Shorter crosses are slower'}: {figure}."


def slow_heading(solve: SlowSolve) -> str:
    """Which solve, and how slow."""
    session = f"{printable(solve.session)}, " if solve.session else ""
    times = f"{clock(solve.seconds)} where {clock(solve.usual)} was usual"
    return f"{session}solve {solve.number}: {times}"
