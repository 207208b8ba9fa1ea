"""What Progress asks for: the analysis as fields."""

from collections.abc import Iterator, Mapping
from itertools import islice

from rubik.files import Solve, solves_in
from rubik.files.by_event import is_of
from rubik.files.events import USUAL, read_event
from rubik.files.times import typed_seconds
from rubik.solver.cases.catalog import case_set, picture, set_with, solving_hold
from rubik.solver.cases.pictures import case_picture
from rubik.solver.coach.analysis.reports import analyze_solves
from rubik.solver.coach.analysis.stage_times import StageTime
from rubik.solver.coach.drills.options import Practice
from rubik.solver.coach.history.database import History
from rubik.solver.coach.history.sessions import choose_kind
from rubik.solver.coach.practice import questions
from rubik.solver.coach.practice.advice import Advised, advised
from rubik.solver.errors import check_choice
from rubik.solver.methods.known import CFOP, methods, stage_of
from rubik.solver.reports import analysis_words as words
from rubik.solver.wording import counted, sentence

from ...actions.analyses import analyze_history, timed_solves
from ...actions.own import kept_algorithms
from ...actions.payloads import Payload
from ...words.drills import TREND, attempts_line, standing_tables
from ...words.history import damage_line
from . import stage_charts, time_charts
from .fields import Fields
from .keeping import listed_changes, reader
from .lists import listed_solve

_ADVICE, _CASES, _LATEST = 4, 2, 24  # to show; of cases, for each set
_FOR_A_TREND = 12  # solves of the current session; with fewer, the main one's is shown


def _drill(result: Advised, *steps: Practice) -> Payload:
    """The fields of the address that drills these steps, or the plan."""
    return {"sitting": result.sitting(*steps).text(), "start": "1"}


def _plan(result: Advised) -> list[Payload]:
    return [
        {
            "text": said.text,
            "minutes": 0 if step.is_done else said.minutes,
            "note": words.progress_note(said),
            "drill": _drill(result, step.rest),
        }
        for step, said in zip(result.coaching.plan, result.analysis.plan, strict=True)
    ]


def _advice(result: Advised) -> Iterator[Payload]:
    report, coaching = result
    listed = zip(
        result.analysis.advice, coaching.diagnosis.weaknesses, coaching.remedies, strict=True
    )
    for advice, (_, habit), practice in listed:
        is_planned = any(step.text == advice.text for step in result.analysis.plan)
        yield {
            "gain": f"About {advice.seconds:.2f} s a solve",
            "text": f"{stage_of(advice.stage).heading}: in today's plan."
            if is_planned
            else advice.text,
            "drill": _drill(result, practice),
            "example": words.example_line(advice),
            "solve": listed_solve(report.solves[habit.place].solve) if habit else None,
        }


def _stage(time: StageTime) -> list[str]:
    margin = "" if time.margin is None else f" ± {time.margin:.1f}"
    more = [] if time.moves is None else [f"{time.stopped:.1f}", f"{time.moves:.0f}"]
    return [stage_of(time.stage).heading, f"{time.seconds:.1f}{margin}", *more]


def _cases(result: Advised) -> Iterator[Payload]:
    """The slowest of each set that came more than once."""
    colors = solving_hold(result.report.color).colors
    for stage in CFOP.stages:
        usual = [
            time for time in result.analysis.cases if time.solves > 1 and time.stage == stage.name
        ]
        for time in usual[:_CASES]:
            cases, name = (
                set_with(time.stage, str(time.case)) or case_set(time.stage),
                str(time.case),
            )
            yield {
                "name": cases.title(name),
                "text": f"{time.seconds:.2f} s in {counted(time.solves, 'solve')}",
                "picture": case_picture(
                    cases, picture(cases, name, cases.state_of(name), colors)
                )._asdict(),
                "drill": _drill(result, Practice.named(cases.name, cases=name)),
            }


def _report(result: Advised, current: str | None, keys: time_charts.Keys) -> Payload:
    report, analysis = result.report, result.analysis
    sessions = words.main_sessions(analysis, len(analysis.sessions))
    names = [one.name for one in sessions]
    has_trend = current in names and len(report.sessions[current].seconds) >= _FOR_A_TREND
    charted = current if has_trend else analysis.session
    latest = [report.solves[at].solve for at in range(len(report.solves))[: -_LATEST - 1 : -1]]
    return {
        "summary": " ".join([words.read_line(analysis), *map(sentence, analysis.warnings)]),
        "is_empty": not analysis.solves,
        "goal": words.goal_line(report, result.coaching.diagnosis.reached),
        "plan": _plan(result),
        "start": _drill(result),
        "effects": [one.text for one in analysis.effects],
        "advice": list(islice(_advice(result), _ADVICE)),
        "times": list(words.times_lines(report, charted)),
        "basis": words.stages_heading(analysis) if analysis.recent else "",
        "trend": None if charted is None else time_charts.trend_chart(report, charted, keys),
        "bests": None if charted is None else time_charts.bests_chart(report, charted, keys),
        "histogram": None if charted is None else time_charts.histogram(report, charted),
        "stages": list(map(_stage, analysis.recent)),
        "bars": stage_charts.average_bars(analysis),
        "latest": stage_charts.latest_solve(report),
        "lines": stage_charts.over_time(report),
        "kind": {"session": analysis.session, **report.kind._asdict()},
        "cases": list(_cases(result)),
        "averages": list(words.session_rows(sessions)),
        "slow": [
            {"text": words.slow_heading(one), "scramble": one.scramble, "cross": one.cross}
            for one in analysis.worth_a_look
        ],
        "solves": [listed_solve(one) for one in latest if is_of(one, None)],
    }


def _shown_event(fields: Fields, events: Mapping[str, str]) -> str | None:
    """The one that was asked for, else the current session's, else the 3x3x3 or any other."""
    asked = events.get(fields.text("session")) if "session" in fields else fields.optional("event")
    current = events.get(fields.text("current")) if "current" in fields else None
    wanted = (asked, current, USUAL, *events.values())
    return next((event for event in wanted if event in events.values()), None)


def post_progress(request: object) -> Payload:
    """The report on one `event` of a `file` or the history. Charts are of the `current` session."""
    fields = Fields(request, "file", "cross", "session", "event", "current", "goal")
    cross, session, history = (
        fields.text("cross", "") or None,
        fields.optional("session"),
        History(),
    )
    goal = typed_seconds(text) if (text := fields.text("goal", "").strip()) else None
    stored = {} if "file" in fields else timed_solves(history)
    rows = list(solves_in(reader(fields)) if "file" in fields else stored.values())
    solves = [row for row in rows if isinstance(row, Solve)]
    event = _shown_event(fields, events := {one.session: one.event for one in solves})
    rows = [row for row in rows if not isinstance(row, Solve) or row.event == event]
    shown: Payload = {"event": event or USUAL, "sessions": list(events.items())}
    if "file" in fields:
        report = analyze_solves(rows, cross, session, own=kept_algorithms(), event=event)
        calendar = time_charts.calendar(solves, ())
        return shown | {"report": _report(advised(report, goal), None, {}), "calendar": calendar}
    keys = {solve: key for key, solve in stored.items() if solve.event == event}
    own = [solve for solve in solves if solve.event == event]
    report, attempts = analyze_history(history, cross, session, event, own), history.attempts()
    advice = advised(report, goal)
    is_asking = questions.are_due(advice, history)
    return shown | {
        "report": _report(advice, fields.optional("current"), keys),
        "calendar": time_charts.calendar(solves, attempts),
        "questions": [
            [text, list(answers)] for text, answers in questions.QUESTIONS.items() if is_asking
        ],
        "changes": listed_changes(history),
        "count": len(attempts) + report.analysis.solves,
        "drills": f"{attempts_line(attempts)} {TREND}" if attempts else "",
        "tables": list(standing_tables(attempts)),
        "warning": damage_line(history),
    }


def post_about(request: object) -> Payload:
    """Keep the `answers` to the questions, or a `session`'s event or method."""
    fields, history = Fields(request, "answers", "session", "event", "method"), History()
    if "answers" in fields:
        questions.answer(history, fields.listed("answers"))
    if "event" in fields:
        choose_kind(history, fields.text("session"), event=read_event(fields.text("event")))
    if "method" in fields:
        check_choice("the method", fields.text("method"), list(methods()))
        choose_kind(history, fields.text("session"), method=fields.text("method"))
    return {}
