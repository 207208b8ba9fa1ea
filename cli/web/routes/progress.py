"""What Progress asks for: the analysis as fields."""

from collections.abc import Iterator
from itertools import islice

from rubik.files import solves_in
from rubik.solver.cases.catalog import case_set, picture, solving_hold
from rubik.solver.cases.stages import KINDS, stage_of
from rubik.solver.coach.analysis.reports import Report, analyze_solves
from rubik.solver.coach.analysis.stage_times import NAMES, StageTime
from rubik.solver.coach.history.database import History
from rubik.solver.coach.history.sessions import session_names
from rubik.solver.coach.training.course import STEPS
from rubik.solver.coach.training.practices import CHECKING, Practice
from rubik.solver.wording import counted, sentence

from ...actions.analyses import analyze_history, trend
from ...actions.cases import case_picture
from ...actions.payloads import Payload
from ...words import analyses as words
from ...words.advice import Advised, advised, example_line
from ...words.drills import TREND, attempts_line, standing_tables
from ...words.history import damage_line
from .course import step_drill
from .fields import Fields
from .keeping import listed_changes, reader
from .timing import listed_solve

_OWN = 10  # positions of long pauses to drill
_ADVICE, _CASES, _LATEST = 5, 2, 24  # to show; of cases, for each set
_POINTS = 120
_FOR_A_TREND = 12  # solves of the current session; with fewer, the largest session's is shown


def _drill(report: Report, practice: Practice) -> Payload:
    """The fields of a drill's address."""
    fields: Payload = {"colors": report.color, "start": "1"}
    if practice.stage == CHECKING:
        return fields | {"goal": "cross", "course": CHECKING}
    if practice.course:
        return fields | step_drill(STEPS[practice.course])
    if practice.ladder is not None:
        return fields | {"goal": "ladder", "level": practice.ladder}
    is_of_cases = practice.cases or practice.kind in KINDS
    goal = "f2l" if practice.stage == "pair" and is_of_cases else practice.stage
    own = _own(report, practice.stage) if practice.is_own else []
    return fields | {
        "goal": goal,
        "cases": practice.cases,
        "how": practice.kind,
        "tempo": practice.tempo,
        "own": ",".join(own[:_OWN]),
    }


def _own(report: Report, stage: str) -> list[str]:
    """The positions of the longest pauses."""
    pauses = report.stage_times.longest_pauses(stage_of(stage).name)
    return [f"{one.color}:{one.colors}" for one in pauses]


def _plan(result: Advised) -> list[Payload]:
    return [
        {
            "text": said.text,
            "minutes": said.minutes,
            "drill": _drill(result.report, step.practice) | {"left": step.count_of_exercises},
        }
        for step, said in zip(result.coaching.plan, result.analysis.plan, strict=True)
    ]


def _advice(result: Advised) -> Iterator[Payload]:
    report, coaching = result
    listed = zip(
        result.analysis.advice, coaching.diagnosis.weaknesses, coaching.remedies, strict=True
    )
    for one, (_, habit), practice in listed:
        yield {
            "gain": f"About {one.seconds:.2f} s a solve",
            "text": one.text,
            "drill": _drill(report, practice),
            "example": example_line(one),
            "solve": listed_solve(report.solves[habit.worst.place].solve) if habit else None,
        }


def _stage(one: StageTime, total: float) -> Payload:
    moves = "" if one.moves is None else f", {one.moves:.0f} moves"
    margin = "" if one.margin is None else f" ± {one.margin:.1f}"
    return {
        "name": words.stage_name(one.stage),
        "text": f"{one.seconds:.1f}{margin} s{moves}",
        "share": one.seconds / total,
        "pause": (one.pause or 0) / total,
        "goal": (one.seconds - (one.gain or 0)) / total,
    }


def _case(report: Report, one: StageTime) -> Payload:
    cases, name = case_set(one.stage), str(one.case)
    shown = picture(cases, name, cases.state_of(name), solving_hold(report.color).colors)
    return {
        "name": cases.title(name),
        "text": f"{one.seconds:.2f} s in {counted(one.solves, 'solve')}",
        "picture": case_picture(cases, shown)._asdict(),
        "drill": _drill(report, Practice(stage_of(one.stage).drills[0], cases=name)),
    }


def _trend(report: Report, name: str) -> Payload | None:
    size, points = trend(report.sessions[name].seconds, _POINTS)
    if len(points) < 2:
        return None
    low, high = min(time for _, time in points), max(time for _, time in points)
    which = f"Average of {size}" if size > 1 else "Times"
    return {
        "title": f"{which}{f' in {name}' if name else ''}: now {words.clock(points[-1][1])}",
        "points": points,
        "low": words.clock(low),
        "high": words.clock(high),
    }


def _report(result: Advised, current: str | None) -> Payload:
    report, analysis = result.report, result.analysis
    total = sum(one.seconds for one in analysis.recent) or 1
    usual = [one for one in analysis.cases if one.solves > 1]
    slowest = [one for stage in NAMES for one in [c for c in usual if c.stage == stage][:_CASES]]
    sessions = words.main_sessions(analysis, len(analysis.sessions))
    names = [one.name for one in sessions]
    has_trend = current in names and len(report.sessions[current].seconds) >= _FOR_A_TREND
    latest = range(len(report.solves))[: -_LATEST - 1 : -1]
    return {
        "summary": " ".join([words.read_line(analysis), *map(sentence, analysis.warnings)]),
        "is_empty": not analysis.solves,
        "goal": words.goal_line(report, result.coaching.diagnosis.reached),
        "plan": _plan(result),
        "effects": [one.text for one in analysis.effects],
        "advice": list(islice(_advice(result), _ADVICE)),
        "times": list(words.times_lines(report)),
        "basis": words.stages_heading(analysis) if analysis.recent else "",
        "trend": _trend(report, str(current) if has_trend else names[0]) if names else None,
        "stages": [_stage(one, total) for one in analysis.recent],
        "cases": [_case(report, one) for one in slowest],
        "averages": list(words.session_rows(sessions)),
        "slow": [
            {"text": words.slow_heading(one), "scramble": one.scramble, "cross": one.cross}
            for one in analysis.worth_a_look
        ],
        "solves": [listed_solve(report.solves[at].solve) for at in latest],
        "sessions": list(report.sessions),
    }


def post_progress(request: object) -> Payload:
    """The report on a `file` or on the history. The trend is of the `current` session."""
    fields = Fields(request, "file", "cross", "session", "current", "goal")
    color, session, history = fields.text("cross", "white"), fields.optional("session"), History()
    cross = None if color == "white" else color  # white is the page's until another is chosen
    goal = fields.number("goal", 0, 10**6) or None
    if "file" in fields:
        report = analyze_solves(solves_in(reader(fields)), cross, session)
        return {"report": _report(advised(report, goal), None)}
    report, attempts = analyze_history(history, cross, session), history.attempts()
    return {
        "report": _report(advised(report, goal), fields.optional("current")),
        "sessions": session_names(history),
        "changes": listed_changes(history),
        "count": len(attempts) + report.analysis.solves,
        "drills": f"{attempts_line(attempts)} {TREND}" if attempts else "",
        "tables": list(standing_tables(attempts)),
        "warning": damage_line(history),
    }


ROUTES = {"progress": post_progress}
