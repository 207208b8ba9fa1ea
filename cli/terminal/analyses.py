"""The report of an analysis. It fits two screens; --html and --json have the rest."""

from collections.abc import Iterator

from rubik.solver.cases.last_layer import SETS
from rubik.solver.coach.analysis.reports import Analysis
from rubik.solver.wording import counted

from ..words import analyses as words
from ..words.basics import STANDARD_HOLD
from .charts import table
from .style import bold, wrapped

_ADVICE, _SESSIONS, _CASES, _SLOW = 3, 4, 3, 2


def analysis_lines(analysis: Analysis) -> Iterator[str]:
    yield wrapped(words.read_line(analysis))
    yield f"\n{bold('What to practice')}"
    for number, advice in enumerate(analysis.advice[:_ADVICE], 1):
        yield wrapped(f"About {advice.seconds:.2f} s a solve. {advice.text}", f"{number:>3}. ")
        yield f"     {bold(advice.command)}"
    if rest := analysis.advice[_ADVICE:]:
        named = (f"{one.case or one.stage} {one.kind} ({one.seconds:.2f} s)" for one in rest[:4])
        yield wrapped(f"And {len(rest)} more, in --html and --json: {', '.join(named)}.")
    yield from map(wrapped, filter(None, [words.more_data(analysis)]))
    yield from _sessions(analysis)
    if analysis.stages:
        solves = counted(analysis.stages[0].solves, "solve")
        yield f"\n{bold('Stages')}, over {solves}; top is a top solver's share"
        yield from table(words.STAGE_COLUMNS, words.stage_rows(analysis))
    usual = [one for one in analysis.cases if one.solves > 1]
    slowest = [
        one for stage in ("f2l", *SETS) for one in [c for c in usual if c.stage == stage][:_CASES]
    ]
    if slowest:
        yield f"\n{bold('Slowest cases')}"
        yield from table(words.CASE_COLUMNS, [words.case_row(one) for one in slowest])
    yield from _crosses(analysis)


def _sessions(analysis: Analysis) -> Iterator[str]:
    if not (sessions := words.main_sessions(analysis, len(analysis.sessions))):
        yield "\nThe file has no times."
        return
    yield ""
    yield from table(words.SESSION_COLUMNS, list(words.session_rows(sessions[:_SESSIONS])))
    if len(sessions) > _SESSIONS:
        yield f"  and {counted(len(sessions) - _SESSIONS, 'smaller session')}; --session picks one"
    yield words.AVERAGES


def _crosses(analysis: Analysis) -> Iterator[str]:
    yield f"\n{bold(words.cross_heading(analysis))}"
    shares = (
        f"{n}: {count / analysis.solves:.1%}"
        for n, count in enumerate(analysis.distribution)
        if count
    )
    yield f"  {'  '.join(shares)}"
    yield from words.savings(analysis)
    for session in words.main_sessions(analysis, 1):
        yield wrapped(f"{words.session_heading(session)}. {words.slope_line(session)}")
    if analysis.worth_a_look:
        yield f"A short cross, a slow time (scrambled with {STANDARD_HOLD}):"
        for solve in analysis.worth_a_look[:_SLOW]:
            yield f"  {words.slow_heading(solve)}\n    {solve.scramble}"
            yield f"    {solve.solution}  // {solve.cross} cross, {counted(solve.length, 'move')}"
        yield "`rubik train --from FILE` drills such solves."
