"""An analysis in words. The terminal and the HTML report share the sentences."""

from collections.abc import Iterator, Sequence
from math import hypot
from statistics import fmean

from rubik.errors import printable
from rubik.files.events import FEWEST_MOVES, MULTI, event_of
from rubik.files.rows import DNF
from rubik.geometry.colors import COLORS

from ..cases.catalog import case_title
from ..coach.analysis.diagnosis import FEWEST_TO_SCALE, Advice
from ..coach.analysis.profiles import CHECK_UP, RECENT, SPLITS, TIMED
from ..coach.analysis.reports import Analysis, PlanStep, Report, SlowSolve
from ..coach.analysis.session_kinds import SessionKind
from ..coach.analysis.sessions import TREND_SOLVES, Session, TimeAtLength
from ..coach.analysis.stage_times import StageTime
from ..coach.averages import DNF_TIME, FIGURES, REPORTED, mean_with_margin, worst_tenth
from ..coach.drills.options import train_command
from ..methods.known import methods, stage_of
from ..wording import counted
from .results import clock, figure

_VISIBLE = 0.005  # seconds
_TELLING, _FEWEST_AT_AN_END, _RECENTLY = 10, 12, 500  # solves
_WORST = 10  # one in so many solves
MARGINS = "± is a 95% confidence interval. A +2 is included in its time; a DNF has none."


def read_line(analysis: Analysis) -> str:
    """How many rows were read, and how many skipped."""
    why = ", ".join(f"{count:,} as {reason}" for reason, count in analysis.skipped_reasons.items())
    skipped = f"skipped {why or 'none'}"
    noun = "solve" if any(session.timed for session in analysis.sessions) else "scramble"
    return f"Read {counted(analysis.solves, noun)}; {skipped}."


def cross_heading(analysis: Analysis) -> str:
    """The title of the distribution."""
    total = sum(length * count for length, count in enumerate(analysis.distribution))
    colors = "best" if analysis.cross == "any" else analysis.cross.replace(",", " or ")
    return f"Optimal {colors} cross: {total / sum(analysis.distribution):.2f} moves on average"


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
    effect = f"{cost:+.2f} ± {margin:.2f} s for each move of the optimal cross"
    if abs(cost) <= margin:
        return f"No clear effect: {effect}."
    return f"{'Longer crosses are slower' if cost > 0 else 'Shorter crosses are slower'}: {effect}."


def slow_heading(solve: SlowSolve) -> str:
    """Which solve, and how slow."""
    session = f"{printable(solve.session)}, " if solve.session else ""
    times = f"{clock(solve.seconds)} where {clock(solve.usual)} was usual"
    return f"{session}solve {solve.number}: {times}"


def main_sessions(analysis: Analysis, most: int) -> list[Session]:
    """The largest of those with times."""
    return sorted((one for one in analysis.sessions if one.timed), key=lambda one: -one.solves)[
        :most
    ]


SESSION_COLUMNS = ("session", "solves", "", "single", *REPORTED, "mean", "trend")
AVERAGES = f"The trend is in seconds per {TREND_SOLVES} solves, if it is clear."


def _averages(session: Session, which: str) -> Iterator[str]:
    """An average that has solves enough and no value is a DNF."""
    for name in REPORTED:
        average = getattr(session, f"{which}_{name}")
        is_due = session.timed >= FIGURES[name] and session.event != MULTI
        yield DNF if average is None and is_due else figure(average, session.event)


def session_rows(sessions: Sequence[Session]) -> Iterator[list[str]]:
    """For each, its best times and below them the current ones."""
    for one in sessions:
        single, mean = figure(one.best, one.event, True), figure(one.mean, one.event)
        best = [single, *_averages(one, "best"), mean]
        is_clear = (
            one.timed >= TREND_SOLVES
            and one.trend is not None
            and abs(one.trend) > max(_VISIBLE, one.trend_margin or 0)
        )
        name, trend = printable(one.name[:14]) or "all", f"{one.trend:+.2f}" if is_clear else "-"
        yield [name, f"{one.solves:,}", "best", *best, trend]
        yield ["", "", "now", "", *_averages(one, "current"), "", ""]


STAGE_COLUMNS = ("stage", "time", "±", "stopped", "moves", "moves/s", "to gain")
CASE_COLUMNS = ("case", "solves", "time", "stopped", "moves", "turns/s")


def _turning(one: StageTime) -> list[str]:
    return [figure(one.stopped), *("-" if n is None else f"{n:.1f}" for n in (one.moves, one.tps))]


def stage_rows(analysis: Analysis) -> list[list[str]]:
    return [
        [
            stage_of(one.stage).heading,
            clock(one.seconds),
            figure(one.margin),
            *_turning(one),
            figure(one.gain),
        ]
        for one in analysis.recent
    ]


def stages_heading(analysis: Analysis) -> str:
    """What the stages are known from."""
    if analysis.basis == CHECK_UP:
        total = sum(stage.seconds for stage in analysis.recent)
        is_apart = abs(total - (analysis.average or total)) > 0.3 * total
        return "Stages, by your check-up" + f", which adds up to {total:.0f} s" * is_apart
    solves = counted(analysis.recent[0].solves, "solve")
    return f"Stages, by the {'splits' if analysis.basis == SPLITS else 'moves'} of {solves}"


def mark(seconds: float) -> str:
    """A goal, as cubers say it."""
    return f"{seconds:g}"


def goal_line(report: Report, reached: float | None = None) -> str:
    """The recent average, the DNFs if they are many, and the goal."""
    analysis, said = report.analysis, []
    if analysis.average:
        is_named = analysis.session and len(analysis.sessions) > 1
        where = f" in session {printable(str(analysis.session)[:40])}" if is_named else ""
        beyond = f", under your goal of {mark(reached)}" if reached else ""
        if analysis.basis == CHECK_UP and len(report.results) < FEWEST_TO_SCALE:
            said.append(f"Your check-up adds up to {clock(analysis.average)}{beyond}.")
        else:
            mean = figure(analysis.average, report.kind.event)
            said.append(f"Lately you average {mean}{where}{beyond * report.kind.is_for_speed}.")
    if _WORST * _dnfs(report) > len(report.latest_times):
        said.append(_dnf_line(report))
    if not report.kind.is_coached:
        said.append(_other_kind_line(report.kind, bool(analysis.recent)))
    elif analysis.average and analysis.goal:
        said.append(f"The {'next ' * bool(reached)}goal is {mark(analysis.goal)} s.")
    if analysis.basis in (TIMED, SPLITS) and (count := analysis.recent[0].solves) < _TELLING:
        said.append(
            f"With stages for only {counted(count, 'solve')}, there are too few to be sure."
        )
    return " ".join(said)


def _other_kind_line(kind: SessionKind, has_stages: bool) -> str:
    if not kind.is_for_speed:
        return f"The coach has no advice for this event: {printable(event_of(kind.event).title)}."
    if kind.method == "layers":
        return "You solve layer by layer, so the course is your quickest way on."
    name = methods()[kind.method].title
    if has_stages:
        return f"This session is {name}; a slice counts as one move, and gains are estimates."
    return f"This session is {name}. To find your stops, the coach needs timed moves."


def progress_note(step: PlanStep) -> str:
    """A step's minutes, and how much of it is done today."""
    count = step.options.get("count")
    done = (
        ""
        if not step.done
        else ", done"
        if step.done == count
        else f", {step.done} of {count} done"
    )
    return f"{step.minutes} min{done}"


def _dnfs(report: Report) -> int:
    return report.latest_times.count(DNF_TIME)


def _dnf_line(report: Report) -> str:
    return f"You lost {_dnfs(report)} of the last {len(report.latest_times)} to a DNF."


def _trend_line(times: Sequence[float], event: str) -> str:
    """The long run, from the first tenth to the last; and then the latest solves."""
    size = max(_FEWEST_AT_AN_END, len(times) // 10)
    run = _clear_change(times[:size], times[-size:], event) if len(times) >= 2 * size else ""
    said = f"From your first {size:,} solves to your last {size:,}, you went {run}." if run else ""
    recent = min(_RECENTLY, len(times) // 4)
    if recent < 4 * _FEWEST_AT_AN_END:
        return said or "Your times show no clear trend yet."
    before = times[-max(size, 2 * recent) : -recent]
    if _clear_change(before, times[-recent:], event):
        means = [figure(fmean(part), event) for part in (times[-recent:], before)]
        return f"{said} Your last {recent:,} average {means[0]}, against {means[1]} before.".strip()
    return f"{said} Lately you hold steady." if run else "Your times show no clear trend."


def _clear_change(before: Sequence[float], after: Sequence[float], event: str) -> str:
    (first, margin), (last, other) = mean_with_margin(before), mean_with_margin(after)
    if not (first and last) or abs(first - last) <= max(_VISIBLE, hypot(margin or 0, other or 0)):
        return ""
    return f"from {figure(first, event)} to {figure(last, event)}"


def times_lines(report: Report, name: str | None = None) -> Iterator[str]:
    """What times alone show of a session, by default of the main one."""
    name = report.analysis.session if name is None else name
    session = next((one for one in report.analysis.sessions if one.name == name), None)
    if not session or session.trend is None:
        return
    times, latest = report.sessions[session.name].seconds, report.latest_times
    yield _trend_line([time for time in times if time != DNF_TIME], session.event)
    if session.event in (FEWEST_MOVES, MULTI):
        return
    if (cost := worst_tenth(times[-RECENT:])) > _VISIBLE:
        yield f"Lately your worst tenth of solves adds {cost:.2f} s to your mean."
    if name == report.analysis.session and 0 < _WORST * _dnfs(report) <= len(
        latest
    ):  # more are named beside the goal
        yield _dnf_line(report)
    cost, margin = session.seconds_per_move or 0, session.margin or 0
    if cost > margin:
        yield f"Each move that a cross needs costs you {cost:.2f} ± {margin:.2f} s."


def case_row(one: StageTime) -> list[str]:
    name = case_title(one.stage, str(one.case))
    return [name, f"{one.solves:,}", clock(one.seconds), *_turning(one)]


def example_line(advice: Advice) -> str:
    """Without its moves."""
    if not (example := advice.example):
        return ""
    what = "a pair" if advice.stage == "f2l" else stage_of(advice.stage).title
    return f"In solve {example.number}, {what} took {example.seconds:.2f} s"


def plan_command(
    path: str | None, cross: str | None, session: str | None, goal: float | None
) -> str:
    given = {"from": path, "session": session, "goal": goal and mark(goal), "cross": cross}
    return train_command({"plan": True} | given)
